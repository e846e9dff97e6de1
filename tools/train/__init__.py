"""Trains the Classic coach. Run `python -m tools.train`; it needs only a C++20 compiler."""
