"""The games of two decks. They are Fourteen Out, but for searches that may run out of time."""
