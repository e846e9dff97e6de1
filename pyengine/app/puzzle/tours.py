"""The ways from the player's grid to the engine's and to the best, and how they compare."""

from pyengine.app.attempt import Attempt
from pyengine.app.display import SHARE_RESULT, Json, Stop, Tour, action, figure, go_to, note
from pyengine.app.moves import move_text
from pyengine.app.poker_board import cell_marks, grid_view
from pyengine.app.puzzle import goals
from pyengine.app.puzzle.board import swap_name
from pyengine.app.words import counted
from pyengine.core.search import Search
from pyengine.games.poker.grid import Grid, swapped
from pyengine.games.poker.search.best import Best
from pyengine.games.poker.search.hints import swaps_to


def best_title(best: Best) -> str:
    return "The best grid" if best.proven else "The highest found"


def to_engine_grid(attempt: Attempt) -> Search[Tour]:
    annealed = yield from goals.engine_grid(attempt.deal).find()
    tour = _swap_tour("The engine's grid", attempt, annealed.grid, annealed.score)
    return tour._replace(first=len(tour.stops) - 1)


def to_best_grid(attempt: Attempt) -> Search[Tour]:
    best = yield from goals.best(attempt.deal).find()
    return _swap_tour(best_title(best), attempt, best.grid, best.score)._replace(plays=True)


def _swap_tour(title: str, attempt: Attempt, goal: Grid, score: int) -> Tour:
    grid = goals.grid_of(attempt.state)
    swaps = swaps_to(grid, goal)
    moves = [*attempt.moves, *map(move_text, swaps)]
    stops = []
    for made, swap in enumerate(swaps, len(attempt.moves)):
        text = f"Swap {swap_name(grid, swap)}."
        play_on = go_to("Play from here", moves[:made])
        stops.append(Stop(made, note(text, play_on, marks=cell_marks(swap, "hint"), helps=True)))
        grid = swapped(grid, swap)
    end = f"{title} scores {score}, and is {counted(len(swaps), 'swap')} from yours."
    stops.append(Stop(len(moves), note(end, go_to("Play from here", moves), helps=True)))
    return Tour(title, moves, stops)


def report(attempt: Attempt) -> Search[Json]:
    annealed = yield from goals.engine_grid(attempt.deal).find()
    best = yield from goals.best(attempt.deal).find()
    mine = nearest = goals.grid_of(attempt.state)
    yours = grid_view(mine)
    # A grid that ties with the best is a best grid itself.
    swaps = swaps_to(mine, best.grid) if yours["score"] < best.score else []
    for swap in swaps:
        nearest = swapped(nearest, swap)
    if not best.proven:
        text = "The search ran out of time, so a higher grid may exist."
    elif swaps:
        text = (
            f"No grid of these cards beats {best.score}. It is {counted(len(swaps), 'swap')} away."
        )
    else:
        text = "No grid of these cards scores more than yours."
    return {
        "title": "Your grid and the best" if best.proven else "Your grid and the highest found",
        "text": text,
        "figures": [
            figure("You", yours["score"]),
            figure("Engine", annealed.score),
            figure("Best" if best.proven else "Found", best.score),
        ],
        "grids": [yours | {"title": "Yours"}, grid_view(nearest) | {"title": best_title(best)}],
        "actions": [*[action("Play the swaps", "tour:best")] * bool(swaps), SHARE_RESULT],
        "helps": True,
    }
