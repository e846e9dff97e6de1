"""The Classic coach: the expected final score of each cell, and what is built on that."""
