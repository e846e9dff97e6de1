"""What the page shows of the Poker Puzzle."""
