"""Whether a position can be won, and how."""
