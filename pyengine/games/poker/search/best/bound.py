"""The most that the open lines of one direction can add, judged by ranks alone.

Suits are forgotten, so thousands of positions ask the same few questions, and answers are kept.
A long question is cut short with an answer that errs high, so that the search can give way.
Asked again, it gets further.
"""

from pyengine.games.poker.search.best.cores import COUNT_BITS, Cores, CoreSet, Shape
from pyengine.games.poker.search.best.side import GridSide

_COUNT = (1 << COUNT_BITS) - 1
# One question may try this many shapes, which takes about a millisecond.
_TRIES = 600
# Freeing more than this at once would hold up the page.
_ANSWERS_KEPT = 12_000


class Bound:
    """The best packing of shapes into parallel lines, for one set of cards."""

    def __init__(self, cores: Cores) -> None:
        self._cores = cores
        # Item n has the shapes that take no more than n cards of the rank.
        within = [list(map(self._shapes_of, cores.at_most(rank))) for rank in cores.ranks.values()]
        self._ranks_in = {
            counts: [
                (COUNT_BITS * place, shapes)
                for place, shapes in enumerate(within)
                if counts >> COUNT_BITS * place & _COUNT
            ]
            for counts in {shape.rank_counts for shape in cores.shape_of}
        }
        # A packing's points, or a ceiling on them, and whether they are exact.
        self._known: dict[tuple[CoreSet, int, int], tuple[int, bool]] = {}
        self._tries_left = 0

    def of(self, side: GridSide, floor: int) -> int:
        """The most that the side's open lines can add, or `floor` if that is more."""
        shapes = self._shapes_of(side.candidates)
        return self._ask(shapes, side.open_lines, side.rank_counts, floor)

    def beside(self, shape: Shape, side: GridSide, floor: int) -> int:
        """The same for the other open lines, once one has taken this shape."""
        shapes = self._shapes_of(side.candidates)
        left = side.rank_counts - shape.rank_counts
        for shift, within in self._ranks_in[shape.rank_counts]:
            shapes &= within[left >> shift & _COUNT]
        return self._ask(shapes, side.open_lines - 1, left, floor)

    def _ask(self, shapes: CoreSet, lines: int, rank_counts: int, floor: int) -> int:
        if len(self._known) >= _ANSWERS_KEPT:
            self._known.clear()
        self._tries_left = _TRIES
        return self._pack(shapes, lines, rank_counts, floor)

    def _shapes_of(self, candidates: CoreSet) -> CoreSet:
        # Any candidate makes the sum carry out of its shape's run, into the shape's own bit.
        return (candidates + self._cores.all) & self._cores.shapes

    def _pack(self, shapes: CoreSet, lines: int, rank_counts: int, floor: int) -> int:
        """A floor spares the work of telling apart packings that are all too poor to matter."""
        shape_of = self._cores.shape_of
        if not shapes or not lines:
            return max(floor, 0)
        if lines == 1:
            return max(floor, shape_of[shapes.bit_length() - 1].points)
        question = shapes, lines, rank_counts
        known = self._known.get(question)
        if known and (known[1] or known[0] <= floor):
            return max(floor, known[0])
        best = floor
        while shapes:
            top = shapes.bit_length() - 1
            points, taken, _, _, _ = shape_of[top]
            if points * lines <= best:
                break
            self._tries_left -= 1
            if self._tries_left < 0:
                return points * lines
            left = rank_counts - taken
            rest = shapes
            for shift, within in self._ranks_in[taken]:
                rest &= within[left >> shift & _COUNT]
            best = points + self._pack(rest, lines - 1, left, best - points)
            shapes ^= 1 << top
        self._known[question] = best, best > floor and self._tries_left >= 0
        return best
