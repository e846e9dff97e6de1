"""The one reader of deals and links, for the page, the command line and the API."""
