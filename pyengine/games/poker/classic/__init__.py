"""Poker Classic: place each card as it comes."""
