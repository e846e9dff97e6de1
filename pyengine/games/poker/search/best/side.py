"""One side of a grid in the making: what is settled about its rows, or about its columns."""

from dataclasses import dataclass

from pyengine.games.poker.grid import SIDE
from pyengine.games.poker.search.best.cores import CardSet, Cores, CoreSet, Shape

# A suit's cards, and how many lines are plain flushes in it. Which cards they take is left open.
Flushes = tuple[tuple[CardSet, int], ...]


@dataclass(slots=True)
class GridSide:
    """Five parallel lines: flushes, lines that have their cores, and open lines."""

    flushes: Flushes
    chosen: tuple[CardSet, ...]
    points: int
    open_lines: int
    # The cards that no chosen core takes, and how many there are of each rank.
    free: CardSet
    rank_counts: int
    # The cores that an open line may yet take.
    candidates: CoreSet

    def taking(self, core: CardSet, shape: Shape, candidates: CoreSet) -> "GridSide":
        return GridSide(
            self.flushes,
            (*self.chosen, core),
            self.points + shape.points,
            self.open_lines - 1,
            self.free ^ core,
            self.rank_counts - shape.rank_counts,
            candidates,
        )

    def limited_to(self, candidates: CoreSet) -> "GridSide":
        return GridSide(
            self.flushes,
            self.chosen,
            self.points,
            self.open_lines,
            self.free,
            self.rank_counts,
            candidates,
        )


def ceiling(side: GridSide, cores: Cores) -> int:
    """The points of the highest hand that an open line may yet take."""
    return cores.shape_of[side.candidates.bit_length() - 1].points if side.candidates else 0


def narrow(side: GridSide, across: GridSide, cores: Cores) -> None:
    """Drop the side's candidates that cannot lie beside its flushes, or cross the other side."""
    if not side.open_lines:
        side.candidates = 0
        return
    side.candidates &= _sparing_flushes(side, across, cores)
    side.candidates ^= side.candidates & _unable_to_cross(across, cores)


def _sparing_flushes(side: GridSide, across: GridSide, cores: Cores) -> CoreSet:
    """The cores that leave each flush the cards that it needs."""
    sparing = cores.all
    for suit, count in side.flushes:
        free = suit & side.free
        surplus = free.bit_count() - SIDE * count
        if surplus < SIDE:
            sparing &= cores.at_most(free)[surplus]
        # A full crossing line with just enough of the suit must give it all to the flushes.
        for core in across.chosen:
            if (core & free).bit_count() == count and core.bit_count() == SIDE:
                sparing &= cores.at_most(core & free)[0]
    # Every other open line must still meet each flush that crosses it.
    for suit, count in across.flushes:
        free = suit & side.free
        surplus = free.bit_count() - count * (side.open_lines - 1)
        if surplus < SIDE:
            sparing &= cores.at_most(free)[surplus] if surplus >= 0 else 0
    return sparing


def _unable_to_cross(across: GridSide, cores: Cores) -> CoreSet:
    """A line takes a card from each full line that it crosses: into its core, or a spare place."""
    misses = [cores.at_most(core)[0] for core in across.chosen if core.bit_count() == SIDE]
    for suit, count in across.flushes:
        misses += cores.at_most(suit & across.free)[:count]
    # Each miss uses up a spare place, and moves the core one set nearer to `unable`.
    unable = 0
    no_spare, one_spare, two_spare, three_spare = cores.cramped
    for missing in misses:
        unable |= no_spare & missing
        no_spare |= one_spare & missing
        one_spare |= two_spare & missing
        two_spare |= three_spare & missing
    return unable
