"""The annealing run behind the target, as a tour."""

from pyengine.core.attempt import Attempt
from pyengine.core.moves import move_text
from pyengine.core.search import Search
from pyengine.core.showing import Stop, Tour
from pyengine.core.views import note
from pyengine.games.poker.deals import daily_puzzle, named_deal
from pyengine.games.poker.grid import Grid, swapped
from pyengine.games.poker.puzzle import facts, words
from pyengine.games.poker.puzzle.strategy import STUDY
from pyengine.games.poker.search.anneal import Moment, moments
from pyengine.games.poker.words import SCORE

ONE_MOMENT_IN = 3
# The run has 60 stops. With the time that each takes to draw, it lasts about ten seconds.
PAUSE_MS = 140


def search_tour(attempt: Attempt[Grid]) -> Search[Tour]:
    deal = attempt.deal
    annealed = yield from facts.engine_grid(deal).find()
    best = yield from facts.best(deal).find()
    seen = (yield from moments(named_deal(deal.source, daily_puzzle)))[::ONE_MOMENT_IN]
    said = [words.HOW_IT_SEARCHES] * len(seen)
    seen.append(Moment(*annealed, heat=0))
    said.append(words.search_ended(annealed.score, best.score if best.proven else None, STUDY))
    stops = []
    for moment, text in zip(seen, said, strict=True):
        stops.append(Stop(0, note(text), _moves_between(deal.dealt, moment.grid)))
        yield
    return Tour(
        words.THE_SEARCH,
        (),
        stops,
        plays=True,
        pause=PAUSE_MS,
        traces=[
            {"label": SCORE, "values": [moment.score for moment in seen]},
            {"label": words.HEAT, "values": [round(moment.heat, 1) for moment in seen]},
        ],
    )


def _moves_between(grid: Grid, goal: Grid) -> list[str]:
    moves = []
    for cell, card in enumerate(goal):
        if grid[cell] != card:
            swap = cell, grid.index(card)
            moves.append(move_text(swap))
            grid = swapped(grid, swap)
    return moves
