"""The Short Puzzle: the Poker Puzzle with two or three swaps to make the most there is."""
