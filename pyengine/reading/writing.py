"""Positions and grids as text that reads back as the same cards."""

from pyengine.games.fourteen.rules import Position
from pyengine.games.poker.grid import ROWS, Grid


def position_text(position: Position) -> str:
    """One column a line, uncovered card last. An empty column is a colon."""
    return "\n".join(" ".join(column) or ":" for column in position.columns)


def grid_text(grid: Grid) -> str:
    """Five lines of five."""
    return "\n".join(" ".join(grid[cell] for cell in row) for row in ROWS)
