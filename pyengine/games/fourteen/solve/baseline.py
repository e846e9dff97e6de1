"""The plain solver that the fast one is checked and timed against.

It searches depth first over column heights, remembers dead positions and tries the tallest
columns first. A pair is forced when all remaining cards of its two ranks are uncovered.
"""

from pyengine.core.cards import rank_of
from pyengine.games.fourteen.rules import PAIR_SUM, Move, Position

HEIGHT_BITS = 4


def baseline_line(position: Position) -> list[Move] | None:
    """Moves that clear the position, or None when none do."""
    columns = position.columns
    ranks = [[rank_of(card) for card in column] for column in columns]
    heights = [len(column) for column in columns]
    steps = [1 << HEIGHT_BITS * column for column in range(len(columns))]
    left = [sum(column.count(rank) for column in ranks) for rank in range(PAIR_SUM)]
    dead: set[int] = set()
    line: list[Move] = []

    def moves() -> list[tuple[int, int, int]]:
        """Each move as the lower rank and two columns, tallest first."""
        showing: list[list[int]] = [[] for _ in range(PAIR_SUM)]
        for column, height in enumerate(heights):
            if height:
                showing[ranks[column][height - 1]].append(column)
        found = []
        for rank in range(1, PAIR_SUM // 2 + 1):
            lows, highs = showing[rank], showing[PAIR_SUM - rank]
            if lows and highs:
                pairs = [(rank, a, b) for a in lows for b in highs if lows is not highs or a < b]
                if len(lows) == len(highs) == left[rank]:
                    return pairs[:1]
                found += pairs
        found.sort(key=lambda move: -heights[move[1]] - heights[move[2]])
        return found

    def clears(key: int) -> bool:
        if not key:
            return True
        for rank, first, second in moves():
            after = key - steps[first] - steps[second]
            if after in dead:
                continue
            heights[first] -= 1
            heights[second] -= 1
            left[rank] -= 1
            left[PAIR_SUM - rank] -= 1
            if clears(after):
                line.append((columns[first][heights[first]], columns[second][heights[second]]))
            heights[first] += 1
            heights[second] += 1
            left[rank] += 1
            left[PAIR_SUM - rank] += 1
            if line:
                return True
        dead.add(key)
        return False

    start = sum(height * step for height, step in zip(heights, steps, strict=True))
    return line[::-1] if clears(start) else None
