"""What is said and offered under the Puzzle's board."""

from pyengine.core.showing import Scene, Showing
from pyengine.core.views import Action, Finale, action, asking, figure, grouped, note, shortened
from pyengine.games.poker.grid import Grid
from pyengine.games.poker.puzzle import results, words
from pyengine.games.poker.puzzle.board import shows_best
from pyengine.games.poker.puzzle.goals import star_goals
from pyengine.games.poker.puzzle.results import Milestone, Reached
from pyengine.games.poker.words import OF_PERFECT
from pyengine.text.buttons import SKIP_GUIDE

COMPARE = shortened(asking(words.COMPARE, "compare"), words.COMPARE_SHORT)
NUDGE = asking(words.NUDGE, "nudge")


def menu(scene: Scene[Grid, Reached]) -> list[Action]:
    peek = [] if shows_best(scene) else [action(words.SHOW_BEST_SCORE, {"do": "peek"})]
    tours = [asking(words.WATCH_PAR, "par"), asking(words.SHOW_ENGINE_GRID, "engine")]
    answers = grouped(words.ANSWERS, NUDGE, *peek, *tours, COMPARE)
    return [*answers, asking(words.WATCH_SEARCH, "search")]


def show(scene: Scene[Grid, Reached]) -> Showing:
    attempt, summary = scene.attempt, scene.summary
    reached = results.milestone(summary)
    if reached and not attempt.best.moves:
        return Showing(note(f"{words.ALREADY_MADE} {_what_is_left(summary)}", COMPARE))
    if reached:
        cheer = headline = words.MILESTONES[reached - Milestone.TARGET][attempt.helped]
        if (over := results.over_par(summary)) is not None:
            par = words.against_par(over, summary["to_target"], len(attempt.line.moves))
            cheer = f"{cheer} {par}"
        said = note(f"{cheer} {_what_is_left(summary)}", COMPARE, tone="good")
        return Showing(said, reached, _finale(headline, summary))
    if scene.guide_step is not None:
        return Showing(note(words.GUIDE[scene.guide_step], SKIP_GUIDE))
    if "annealed" not in summary:
        return Showing(note(words.FINDING_TARGET))
    goal = star_goals(summary["annealed"])[results.stars_of(summary)]
    return Showing(note(words.reach(goal.score, goal.id), NUDGE))


def _finale(headline: str, summary: Reached) -> Finale:
    figures = [figure(words.SWAPS, summary["swaps"])]
    if (share := results.share_of_perfect(summary, summary["score"])) is not None:
        figures.append(figure(OF_PERFECT, f"{share}%"))
    return {"headline": headline, "figures": figures}


def _what_is_left(summary: Reached) -> str:
    if "best" not in summary or "annealed" not in summary:
        return words.PLAY_ON
    best, annealed = summary["best"], summary["annealed"]
    if results.is_perfect(summary):
        return words.nothing_beats(best)
    if summary["score"] <= annealed < best:
        return words.beat_engine_next(annealed)
    return words.play_on_to(best)
