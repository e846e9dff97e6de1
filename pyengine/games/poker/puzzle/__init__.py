"""The Poker Puzzle: swap any two cards."""
