"""The rules of Fourteen Out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations

from pyengine.core.cards import RANKS, SUITS, Card, rank_of
from pyengine.core.rules import Rules
from pyengine.errors import IllegalMoveError
from pyengine.games.fourteen import words
from pyengine.text.tokens import GRID_WORD, card_of

PAIR_SUM = 14

Column = tuple[Card, ...]
Move = tuple[Card, Card]

PARTNER_RANK = dict(zip(RANKS, reversed(RANKS), strict=True))
# A family is two ranks that pair with each other, or the sevens. It is named by its lower rank.
FAMILY = {rank: min(rank, partner, key=RANKS.index) for rank, partner in PARTNER_RANK.items()}


def are_partners(first: Card, second: Card) -> bool:
    return first != second and PARTNER_RANK[first[0]] == second[0]


def exceed_a_deck(cards: Sequence[Card]) -> bool:
    """Whether some rank has more cards than one deck gives it. Then a search may be very long."""
    ranks = [card[0] for card in cards]
    return any(ranks.count(rank) > len(SUITS) for rank in RANKS)


@dataclass(frozen=True)
class Position:
    """Columns of cards, each with its uncovered card last."""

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
        return not self.won and not self.legal_places()

    def legal_places(self) -> list[tuple[int, int]]:
        """Every two columns whose uncovered cards can be removed now, the leftmost first."""
        ranks = [(place, column[-1][0]) for place, column in enumerate(self.columns) if column]
        return [
            (left, right)
            for (left, one), (right, other) in combinations(ranks, 2)
            if PARTNER_RANK[one] == other
        ]

    def family_of(self, card: Card) -> list[Card]:
        return [other for other in self.cards if FAMILY[other[0]] == FAMILY[card[0]]]

    def partners_of(self, card: Card) -> list[Card]:
        """Every card that adds to 14 with this one, wherever it lies."""
        return [other for other in self.cards if are_partners(card, other)]

    def partners_elsewhere(self, card: Card) -> list[Card]:
        """Those that it could pair with, since two cards of one column never meet."""
        column = self.columns[self.place_of(card)]
        return [other for other in self.partners_of(card) if other not in column]

    def covered_by(self, card: Card) -> Column:
        column = self.columns[self.place_of(card)]
        return column[: column.index(card)]

    def place_of(self, card: Card) -> int:
        return next(place for place, column in enumerate(self.columns) if card in column)

    def upside_down(self) -> "Position":
        return Position(tuple(column[::-1] for column in self.columns))

    def only(self, kept: Collection[Card]) -> "Position":
        return Position(tuple(tuple(c for c in column if c in kept) for column in self.columns))

    def safe_moves(self) -> list[Move]:
        """The moves whose whole family is uncovered. None of them can spoil a game."""
        covered = {FAMILY[card[0]] for column in self.columns for card in column[:-1]}
        return [move for move in self.legal_moves() if FAMILY[move[0][0]] not in covered]

    def legal_moves(self) -> list[Move]:
        """Every pair that can be removed now, each with its leftmost card first."""
        return list(map(self.pair_at, self.legal_places()))

    def play(self, move: Sequence[Card]) -> "Position":
        """The position after removing two cards, given in either order."""
        return self.play_at(self.places_of(move))

    def play_at(self, places: Sequence[int]) -> "Position":
        """The position after removing the uncovered cards of two columns."""
        first, second = self.pair_at(places)
        if places[0] == places[1]:
            raise IllegalMoveError(words.pairs_with_itself(first))
        if PARTNER_RANK[first[0]] != second[0]:
            total = rank_of(first) + rank_of(second)
            raise IllegalMoveError(words.wrong_sum(first, second, total))
        columns = list(self.columns)
        for place in places:
            columns[place] = columns[place][:-1]
        return Position(tuple(columns))

    def pair_at(self, places: Sequence[int]) -> Move:
        """The uncovered cards of two columns."""
        for place in places:
            if not (0 <= place < len(self.columns) and self.columns[place]):
                raise IllegalMoveError(words.empty_column(place))
        return self.columns[places[0]][-1], self.columns[places[1]][-1]

    def places_of(self, move: Sequence[Card]) -> tuple[int, int]:
        """The columns of two uncovered cards. A face that is named twice means two copies.

        >>> Position((("6S",), ("8H",))).places_of("8h, 6♠")
        (1, 0)
        """
        ends = [column[-1] if column else None for column in self.columns]
        named = GRID_WORD.findall(move) if isinstance(move, str) else list(move)
        if len(named) != 2:
            raise IllegalMoveError(f"a move is two cards, such as ('6S', '8H'), not {move!r:.40}")
        first, second = cards = [one if one in ends else card_of(str(one)) or one for one in named]
        for card in cards:
            if card not in ends:
                raise IllegalMoveError(f"{card} is not an uncovered card")
        return ends.index(first), len(ends) - 1 - ends[::-1].index(second)


RULES: Rules[Position] = Rules(
    places_per_move=2,
    legal_moves=lambda position: list(map(list, position.legal_places())),
    play=Position.play_at,
    progress=lambda dealt, position: dealt.cards_left - position.cards_left,
)
