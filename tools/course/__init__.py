"""Choosing the course's deals. It is seeded, so it chooses the same ones every time."""
