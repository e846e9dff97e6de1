"""A coach that learns any table of points by playing alone. The site does not ship it."""
