"""The claims that an explanation is made of, apart from their wording, so they can be checked."""

from typing import NamedTuple

from pyengine.core.cards import Card

Cards = tuple[Card, ...]


class Step(NamedTuple):
    """One or two sentences, and the cards that they speak of."""

    text: str
    cards: Cards


class Crowd(NamedTuple):
    """Cards of one rank in one column, with too few partners in the other columns."""

    cards: Cards
    beside: Cards
    """Partners in the same column, which are of no use."""
    outside: Cards


class Wait(NamedTuple):
    """Why one gate of a deadlock cannot be the first of its gates to leave."""

    gate: Card
    cards: Cards
    """The gate, and the cards of its rank that lie on it. Each needs a partner by then."""
    free: Cards
    """The partners that no gate holds back. They are too few."""
    held: tuple[tuple[Card, Cards], ...]
    """Gates, each with the partners that lie under it."""
    beside: Cards
    """Partners that lie on the gate itself."""


class Deadlock(NamedTuple):
    """Cards, called gates, of which none can be the first to leave."""

    waits: tuple[Wait, ...]
    backwards: bool
    """If set, read "last" for "first", and swap "on" and "under"."""

    def reasons(self) -> list[list[Wait]]:
        """The waits, with those that have no free partner for the same reason put together."""
        alike: dict[object, list[Wait]] = {}
        for wait in self.waits:
            alike.setdefault(wait.gate if wait.free else (wait.held, wait.beside), []).append(wait)
        return list(alike.values())


class Case(NamedTuple):
    """What follows if a card pairs with the first of `mates`. The others would fare the same."""

    mates: Cards
    proof: "Proof"


class Split(NamedTuple):
    """Every partner that a card could have, each refuted."""

    card: Card
    cases: tuple[Case, ...]
    beside: Cards
    """Partners in the card's own column, which need no case."""


class Standstill(NamedTuple):
    """No two of the top cards are partners; or, backwards, no two of the bottom cards."""

    cards: Cards
    backwards: bool


Proof = Crowd | Deadlock | Split | Standstill


class Pile(NamedTuple):
    """Cards of one rank in one column, and some of the cards that lie on them all."""

    cards: Cards
    covers: Cards


class Block(NamedTuple):
    """One link of a chain: cards that need a rank, and where cards of that rank are buried."""

    needy: Cards
    piles: tuple[Pile, ...]
