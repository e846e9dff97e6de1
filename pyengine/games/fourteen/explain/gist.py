"""The gist of a long proof: the ranks that run short most often, and what keeps them back."""

from collections import Counter
from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.core.search import Search
from pyengine.games.fourteen.explain.facts import Table, tables
from pyengine.games.fourteen.explain.proof import Cards, Deadlock, Play, Proof, Safe
from pyengine.games.fourteen.rules import PARTNER_RANK, Position

MOST_BLOCKS = 3


class Pile(NamedTuple):
    place: int
    cards: Cards
    blocker: Card  # lies on them all; or, backwards, under them


class Block(NamedTuple):
    """A card that needs a rank, and where every card of that rank lies."""

    needy: Card
    place: int
    piles: tuple[Pile, ...]
    free: Cards  # uncovered; or, backwards, the deepest of their columns
    beside: Cards  # in the needy card's column


class Gist(NamedTuple):
    backwards: bool  # whether most of the trouble is at the finish
    scarce: list[str]  # the ranks that are most often lacking
    blocks: list[Block]


def find_gist(position: Position, proof: Proof) -> Search[Gist]:
    blamed: dict[bool, Counter[Card]] = {False: Counter(), True: Counter()}
    for part, _ in tables(proof, Table(position)):
        yield
        if isinstance(part, Deadlock):
            blamed[part.backwards].update(part.gates)
    backwards = blamed[True].total() > blamed[False].total()
    if not blamed[backwards]:  # Every case just runs out of moves.
        return Gist(isinstance(proof, Play | Safe) and proof.backwards, [], [])
    blame = blamed[backwards]
    lacking = Counter(PARTNER_RANK[gate[0]] for gate in blame.elements())
    worst = {PARTNER_RANK[gate[0]]: gate for gate, _ in reversed(blame.most_common())}
    facing = position.upside_down() if backwards else position
    blocks = [_block(facing, worst[rank], blame) for rank, _ in lacking.most_common()]
    # A rank with cards to spare is no reason, however often it comes up.
    blocks = [block for block in blocks if block.piles and len(block.free) <= 1][:MOST_BLOCKS]
    return Gist(backwards, [rank for rank, _ in lacking.most_common(MOST_BLOCKS)], blocks)


def _block(position: Position, needy: Card, blame: Counter[Card]) -> Block:
    own, partners = position.place_of(needy), position.partners_of(needy)
    piles: list[Pile] = []
    free: list[Card] = []
    for place, column in enumerate(position.columns):
        if place == own:
            continue
        free += [card for card in column[-1:] if card in partners]
        if cards := tuple(card for card in column[:-1] if card in partners):
            covers = column[column.index(cards[-1]) + 1 :]
            piles.append(Pile(place, cards, max(covers, key=blame.__getitem__)))
    beside = tuple(card for card in position.columns[own] if card in partners)
    return Block(needy, own, tuple(piles), tuple(free), beside)
