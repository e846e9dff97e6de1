"""Poker Solitaire: scoring, deals, targets, the best grid and the Classic coach."""
