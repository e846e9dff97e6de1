"""How a game's cards are typed, and packed into a link."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from pyengine.core.cards import Card, Layout
from pyengine.language import Text


class Word(NamedTuple):
    """A piece of typed text, its place, and the card that it spells."""

    text: str
    line: int
    start: int
    card: Card | None

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Mistake(NamedTuple):
    """What is wrong with text[start:end]. The message does not repeat the line number."""

    line: int
    start: int
    end: int
    message: Text


class ParsedCards(NamedTuple):
    """The cards understood so far, with all that is wrong with them."""

    piles: list[list[Card]]
    mistakes: list[Mistake]
    missing: Text | None
    placed: Sequence[Sequence[Word]] = ()  # each pile as it was typed, with its gaps and mistakes
    doubt: Text | None = None  # how the text was read, if it could also mean another deal

    @property
    def layout(self) -> Layout:
        return tuple(map(tuple, self.piles))

    def after(self, mistakes: Sequence[Mistake]) -> "ParsedCards":
        """The same cards, with these mistakes ahead of its own."""
        return self._replace(mistakes=[*mistakes, *self.mistakes])


class Notation(Protocol):
    """Games whose notations have one title can open each other's links."""

    @property
    def title(self) -> Text:
        """What a refusal calls the games that are written this way."""

    @property
    def slots(self) -> Sequence[int]:
        """How many cards each line of a whole deal holds."""

    @property
    def in_columns(self) -> bool:
        """Whether each line is a column, which may be short. Otherwise the cards are one run."""

    @property
    def decks(self) -> int:
        """How many copies of a face a deal may have."""

    def parse(self, text: str) -> ParsedCards:
        """Read typed cards. Never raises."""

    def unpack(self, text: str) -> ParsedCards:
        """Read the cards of a link. Raises UnreadableError if they are not cards at all."""

    def remark(self, layout: Layout) -> Text | None:
        """A sentence or two on how a layout that reads is short of a deal, or of another shape."""
