"""Reading and writing text: tokens, names, links and English. It knows no game."""
