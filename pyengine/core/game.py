"""A game, which is a record of four small parts, and a deal of one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, reduce
from itertools import product
from typing import Any, Generic, NamedTuple

from pyengine.core.about import About
from pyengine.core.attempt import Attempt
from pyengine.core.deals import Deals, Source
from pyengine.core.rules import Rules, State
from pyengine.core.scoring import Figures, Scoring
from pyengine.core.view import View
from pyengine.language import Text


@dataclass(frozen=True)
class Game(Generic[State, Figures]):
    """A variant, a lesson or a drill is the same record with some parts replaced.

    Two games are equal if a link and a heading would name them alike.
    """

    id: str  # its name in links and in the list of games
    about: About = field(compare=False, repr=False)
    rules: Rules[State] = field(compare=False, repr=False)
    deals: Deals[State] = field(compare=False, repr=False)
    scoring: Scoring[State, Figures] = field(compare=False, repr=False)
    view: View[State, Figures] = field(compare=False, repr=False)
    parameters: Mapping[str, str] = field(default_factory=dict, hash=False)  # in its links
    variant_name: Text | None = None  # follows a deal's name
    read_variant: Callable[[Mapping[str, str]], "Game[State, Figures]"] | None = field(
        default=None, compare=False, repr=False
    )

    def variant(self, parameters: Mapping[str, str]) -> "Game[State, Figures]":
        """The variant that a link's parameters, or the choices for a new game, ask for."""
        return self.read_variant(parameters) if self.read_variant else self

    @property
    def is_apart(self) -> bool:
        """Whether it is a variant that no daily has, and that has statistics of its own."""
        chosen = (choice["id"] in self.parameters for choice in self.about["choices"])
        return self.about.get("variants_apart", False) and any(chosen)

    def variants(self) -> "list[Game[State, Figures]]":
        """All that New game offers."""
        linked = [choice for choice in self.about["choices"] if choice["in_link"]]
        options = ([(choice["id"], value) for value in choice["labels"]] for choice in linked)
        return [self.variant(dict(chosen)) for chosen in product(*options)]


AnyGame = Game[Any, Any]


@dataclass(frozen=True)
class Deal(Generic[State]):
    """Which game, and which cards."""

    game: Game[State, Any]
    source: Source

    def __post_init__(self) -> None:
        if isinstance(self.source, date) and self.game.is_apart:
            object.__setattr__(self, "game", self.game.variant({}))

    @cached_property
    def dealt(self) -> State:
        return self.game.deals.deal(self.source)

    def begin(self) -> Attempt[State]:
        return Attempt.begin(self.game.rules, self.source, self.dealt)

    def after(self, moves: Iterable[str]) -> State:
        return reduce(self.game.rules.after, moves, self.dealt)


class Link(NamedTuple):
    """A deal, the moves that can be played on it, and what stopped any others."""

    deal: Deal[Any]
    moves: tuple[str, ...] = ()
    problem: Text | None = None
