"""A chain of blocks in plain sentences."""

from collections.abc import Iterator, Sequence

from pyengine.games.fourteen.explain.facts import Block, Cards, Pile, Step
from pyengine.games.fourteen.explain.phrases import (
    NUMBERS,
    agreeing,
    by_rank,
    by_rank_alone,
    column_of,
    every,
    named,
    of_rank,
    plural,
    shared_out,
    step,
    tally,
)
from pyengine.games.fourteen.rules import PARTNER_RANK, Position


def tell_chain(position: Position, blocks: Sequence[Block], knot: Cards) -> Iterator[Step]:
    """A step for each block, then one that owns up to what is left out."""
    for block in blocks:
        yield _block(position, block)
    yield step(
        knot,
        f"blocks like these tie {len(knot)} cards into one knot",
        "the full proof is too long to tell here, but a complete search finds no way to undo it",
    )


def _block(position: Position, block: Block) -> Step:
    needy, piles = block
    rank, need = needy[0][0], PARTNER_RANK[needy[0][0]]
    if rank == need:
        wants = "the sevens need each other"
    elif len(needy) > 1:
        wants = f"the {plural(rank)} need {plural(need)}"
    else:
        wants = f"{named(needy)} needs {of_rank(1, need)}"

    buried = sum(len(pile.cards) for pile in piles)
    total = sum(card[0] == need for card in position.cards)
    some = f"{NUMBERS[buried]} of the {plural(need)}"
    subject = f"but {every(total, need)}" if buried == total else f"and {some}"

    places = _places(position, piles)
    if len(places) == 1:
        where = f"{agreeing(buried, 'lies', 'lie')} {places[0][1]}"
    else:
        where = f"are buried: {shared_out(places)}"
    spoken = [*needy, *(card for pile in piles for card in pile.cards + pile.covers)]
    return step(spoken, f"{wants}, {subject} {where}")


def _places(position: Position, piles: Sequence[Pile]) -> list[tuple[int, str]]:
    """How many cards lie where. Piles under one card each are counted together by its rank."""
    under = {pile.covers[0]: len(pile.cards) for pile in piles if len(pile.covers) == 1}
    shallow = [
        (sum(under[cover] for cover in alike), f"under {by_rank_alone(alike)}")
        for alike in by_rank(under)
    ]
    deep = [
        (len(cards), f"in {column_of(position, cards[0])} under {tally(covers)}")
        for cards, covers in piles
        if len(covers) > 1
    ]
    return shallow + deep
