"""A grade for the points that a game gave up. `docs/playing.md` has the scale."""

from bisect import bisect_left

from pyengine.games.poker.hands import Table

GRADES = ("A+", "A", "B", "C", "D", "E")
# The most that each grade but the last may give up. The English table is on a smaller scale.
LIMITS: dict[Table, tuple[int, ...]] = {
    "american": (3, 12, 25, 40, 60),
    "english": (1, 5, 10, 17, 25),
}


def grade_of(given_up: float, table: Table) -> str:
    """
    >>> grade_of(3.0, "american"), grade_of(3.1, "american"), grade_of(30, "english")
    ('A+', 'A', 'E')
    """
    return GRADES[bisect_left(LIMITS[table], given_up)]
