"""The rules of Fourteen Out."""

from dataclasses import dataclass
from itertools import combinations

from pyengine.core.cards import RANKS, Card, card_name, rank_of
from pyengine.errors import IllegalMoveError

COLUMNS = 12
TALLEST = 5
PAIR_SUM = 14

Column = tuple[Card, ...]
Move = tuple[Card, Card]

PARTNER_RANK = dict(zip(RANKS, reversed(RANKS), strict=True))
# A family is two ranks that pair with each other, or the sevens. It is named by its lower rank.
FAMILY = {rank: min(rank, partner, key=RANKS.index) for rank, partner in PARTNER_RANK.items()}


def are_partners(first: Card, second: Card) -> bool:
    return first != second and rank_of(first) + rank_of(second) == PAIR_SUM


@dataclass(frozen=True)
class Position:
    """Twelve columns of cards, each with its uncovered card last."""

    columns: tuple[Column, ...]

    @property
    def cards(self) -> list[Card]:
        """Every card, column by column."""
        return [card for column in self.columns for card in column]

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def uncovered(self) -> list[Card]:
        return [column[-1] for column in self.columns if column]

    @property
    def won(self) -> bool:
        return not any(self.columns)

    @property
    def stuck(self) -> bool:
        """Whether cards remain and no move does."""
        return not self.won and not self.legal_moves()

    def legal_moves(self) -> list[Move]:
        """Every pair that can be removed now, each with its leftmost card first."""
        return [pair for pair in combinations(self.uncovered, 2) if are_partners(*pair)]

    def play(self, move: Move) -> "Position":
        """The position after removing two cards, given in either order."""
        first, second = move
        uncovered = self.uncovered
        for card in move:
            if card not in uncovered:
                raise IllegalMoveError(f"{card} is not an uncovered card")
        if first == second:
            raise IllegalMoveError(f"the {card_name(first)} cannot pair with itself")
        if not are_partners(first, second):
            raise IllegalMoveError(
                f"the {card_name(first)} and the {card_name(second)} "
                f"make {rank_of(first) + rank_of(second)}, not {PAIR_SUM}"
            )
        return Position(
            tuple(
                column[:-1] if column and column[-1] in move else column for column in self.columns
            )
        )
