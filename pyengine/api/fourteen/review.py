"""The move that lost a game, and what it cost."""

from functools import partial
from typing import NamedTuple

from pyengine.api.drawing import Drawing, drawn
from pyengine.api.fourteen.answers import DEFAULT_SECONDS, in_time
from pyengine.api.fourteen.reading import game_for
from pyengine.api.messages import read_one
from pyengine.core.cards import Card
from pyengine.core.game import Link
from pyengine.games.fourteen.explain import loss_words
from pyengine.games.fourteen.explain.cost import find_cost
from pyengine.games.fourteen.rules import Move
from pyengine.games.fourteen.searches import pairs_played
from pyengine.games.fourteen.solve.review import last_winnable
from pyengine.games.fourteen.symbols import resolved


@drawn
class Mistake(NamedTuple):
    """Every win paired `card` with one of `needed_by`, until the move used it up."""

    number: int
    move: Move
    card: Card
    needed_by: list[Card]
    text: str

    def _drawing(self) -> Drawing:
        return Drawing(f"Move {self.number} lost the game. {self.text}")


def mistake(link: str, *, seconds: float = DEFAULT_SECONDS) -> Mistake | None:
    """The one of a link's moves that lost a game of Fourteen Out, or None if none did."""
    return mistake_among(read_one(link, game_for(None)), seconds)


def mistake_among(link: Link, seconds: float) -> Mistake | None:
    attempt = link.deal.begin().after(link.moves)
    moves, positions = pairs_played(attempt), attempt.line.states
    made = in_time(partial(last_winnable, moves=moves), positions[0], seconds)
    if made is None or made == len(moves):
        return None
    before, move = positions[made], moves[made]
    cost = in_time(partial(find_cost, move=move, patient=True), before, seconds)
    text = resolved(loss_words.what_it_cost(cost), before.columns, before.cards)
    return Mistake(made + 1, move, cost.card, list(cost.needed_by), str(text))
