"""Searches over the grids that 25 known cards can make."""
