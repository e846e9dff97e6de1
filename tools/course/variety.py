"""Choosing from candidates so that they get harder, and no two neighbours are alike."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

KINDS = 3  # at least, in a pool

Candidate = TypeVar("Candidate")


def varied(
    candidates: Iterator[Candidate],
    wanted: int,
    kind: Callable[[Candidate], object],
    hardness: Callable[[Candidate], Any],
) -> list[Candidate]:
    """Easiest first, and evenly spread over a pool in which no kind has more than a third."""
    pool: list[Candidate] = []
    counts = Counter[object]()
    while len(pool) < KINDS * wanted:
        counts[its_kind := kind(candidate := next(candidates))] += 1
        if counts[its_kind] <= wanted:
            pool.append(candidate)
    pool.sort(key=hardness)
    kinds = list(map(kind, pool))
    # The best choice so far that ends at each candidate: how far it strays, and its places.
    choices: list[tuple[float, tuple[int, ...]]] = [(at, (at,)) for at in range(len(kinds))]
    for place in range(1, wanted):
        choices = [
            min(ways)
            for at in range(len(kinds))
            if (
                ways := [
                    (strayed + abs(at - place * KINDS), (*places, at))
                    for strayed, places in choices
                    if places[-1] < at and kinds[places[-1]] != kinds[at]
                ]
            )
        ]
    return [pool[at] for at in min(choices)[1]]
