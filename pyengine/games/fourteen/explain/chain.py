"""The chain of blocks in a knot too large to argue in full.

It starts from the rank that is buried worst, and follows the cards on top to what they need.
"""

from pyengine.core.cards import RANKS, Card
from pyengine.games.fourteen.explain.facts import Block, Cards, Pile
from pyengine.games.fourteen.rules import PARTNER_RANK, Position

FEWEST_LINKS = 3
MOST_LINKS = 5


def chain(position: Position, knot: Cards) -> list[Block]:
    """The worst blocks in a knot, each following from those before it where one does."""
    piles = {rank: _piles(position, knot, rank) for rank in RANKS}
    worst_first = sorted(RANKS, key=lambda rank: _reach(position, rank, piles[rank]))
    blocks: list[Block] = []
    told: list[str] = []
    in_the_way: list[Card] = []

    def familiarity(cover: Card) -> int:
        """Naming a cover whose need is already told closes the loop, and keeps the chain short."""
        return [*told, *worst_first].index(PARTNER_RANK[cover[0]])

    while len(blocks) < MOST_LINKS:
        untold = [rank for rank in worst_first if piles[rank] and rank not in told]
        needed = [rank for rank in untold if _needing(rank, in_the_way)]
        if not untold or (not needed and len(blocks) >= FEWEST_LINKS):
            break
        rank = (needed or untold)[0]
        told.append(rank)
        # A lone card is named with just one of its covers.
        brief = (
            pile if len(pile.cards) > 1 else Pile(pile.cards, (min(pile.covers, key=familiarity),))
            for pile in piles[rank]
        )
        needy = _needing(rank, in_the_way) or _needing(rank, position.cards)
        blocks.append(Block(needy, tuple(brief)))
        covers = (card for block in blocks for pile in block.piles for card in pile.covers)
        in_the_way = list(dict.fromkeys(covers))
    return blocks


def _needing(rank: str, cards: list[Card]) -> Cards:
    return tuple(card for card in cards if card[0] == PARTNER_RANK[rank])


def _piles(position: Position, knot: Cards, rank: str) -> list[Pile]:
    """Where the knot's cards of a rank lie under its cards of other ranks."""
    piles = []
    for column in position.columns:
        tied = [card for card in column if card in knot]
        while tied and tied[-1][0] == rank:
            tied.pop()
        if cards := tuple(card for card in tied if card[0] == rank):
            piles.append(Pile(cards, tuple(tied[tied.index(cards[-1]) + 1 :])))
    return piles


def _reach(position: Position, rank: str, piles: list[Pile]) -> tuple[int, int, int]:
    """Lowest for a rank with few cards unburied, many under their own partners, and few piles."""
    total = sum(card[0] == rank for card in position.cards)
    buried = sum(len(pile.cards) for pile in piles)
    crossed = sum(card[0] == PARTNER_RANK[rank] for pile in piles for card in pile.covers)
    return total - buried, -crossed, len(piles)
