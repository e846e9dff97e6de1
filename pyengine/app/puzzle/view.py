"""The state of a Puzzle attempt, as the page shows it."""

from collections.abc import Iterator
from typing import Any

from pyengine.app.attempt import Attempt
from pyengine.app.display import (
    GUIDE_MOVES,
    SHARE_RESULT,
    SKIP_GUIDE,
    Json,
    Note,
    Options,
    Presenter,
    action,
    note,
)
from pyengine.app.poker_board import line_squares
from pyengine.app.puzzle import advice, board, goals, tours
from pyengine.app.records import Summary
from pyengine.core.memory import Fact
from pyengine.games.poker.puzzle.goals import star_scores, target_for
from pyengine.reading.writing import grid_text

COMPARE = action("Compare with the best", "report")
NUDGE = action("Gentle nudge", "advise:nudge")
GUIDE = (
    "Tap one card and then another to swap them, or drag one across.",
    "Every row and column is a poker hand. Its points show at the end of the line.",
    "Reach the target for three stars. Your highest score counts, so try anything.",
)


def needs(attempt: Attempt) -> Iterator[Fact[Any]]:
    yield goals.engine_grid(attempt.deal)
    yield goals.best(attempt.deal)


def summary(attempt: Attempt, earlier: Summary) -> Summary:
    result = earlier.copy()
    result["score"] = attempt.peak
    result["unaided"] = attempt.unaided_peak
    if annealed := goals.engine_grid(attempt.deal).answer:
        result["annealed"] = annealed.score
    if (best := goals.best(attempt.deal).answer) and best.proven:
        result["best"] = best.score
    return result


def finished(result: Summary) -> bool:
    return goals.stars_of(result) == 3


def view(attempt: Attempt, result: Summary, options: Options) -> Json:
    grid = goals.grid_of(attempt.state)
    target = target_for(result["annealed"]) if "annealed" in result else None
    shows_best = options["best"] or finished(result)
    menu = [NUDGE, action("Show the engine's grid", "tour:engine"), COMPARE]
    if not shows_best:
        menu.insert(1, action("Show the best score", "show-best"))
    return {
        "status": {
            "peak": result["score"],
            "target": target,
            "stars": goals.stars_of(result),
            "star_scores": star_scores(target) if target else [],
            "best": _best_status(attempt, result) if shows_best else None,
        },
        "note": _note(attempt, result, options),
        "menu": menu,
        "milestone": _milestone(result),
        "result": _result_text(result, line_squares(grid)),
        "cards_text": grid_text(grid),
    }


def _best_status(attempt: Attempt, result: Summary) -> Json:
    if "best" in result:
        return {"score": result["best"], "proven": True}
    found = goals.best(attempt.deal).answer
    return {"score": found and max(found.score, result["score"]), "proven": False}


def _milestone(result: Summary) -> str | None:
    if goals.is_perfect(result):
        return goals.PERFECT
    if goals.beat_engine(result):
        return "Engine beaten"
    return "Target made" if finished(result) else None


def _note(attempt: Attempt, result: Summary, options: Options) -> Note:
    if finished(result):
        helped = ", with help" if attempt.helped else ""
        text = f"{_milestone(result)}{helped}! {_what_is_left(result)}"
        return note(text.strip(), SHARE_RESULT, COMPARE, tone="good")
    if options["guide"] and len(attempt.moves) < GUIDE_MOVES:
        return note(GUIDE[len(attempt.moves)], SKIP_GUIDE)
    if "annealed" not in result:
        return note("Finding the target. You can start swapping.")
    goal = goals.star_goals(result["annealed"])[goals.stars_of(result)]
    return note(f"Reach {goal.score} for {goal.name}.", NUDGE)


def _what_is_left(result: Summary) -> str:
    if "best" not in result:
        return "Play on for a higher score."
    best, annealed = result["best"], result["annealed"]
    if goals.is_perfect(result):
        return f"No grid of these cards beats {best}."
    if result["score"] <= annealed < best:
        return f"Next, beat the engine's {annealed}. Perfect is {best}."
    return f"Play on: Perfect is {best}."


def _result_text(result: Summary, squares: str) -> str:
    stars = goals.stars_of(result)
    badge = " 💎" if goals.is_perfect(result) else " 🏆" if goals.beat_engine(result) else ""
    details = " · ".join(filter(None, (f"{result['score']} points", _milestone(result))))
    return f"{'⭐' * stars}{'☆' * (3 - stars)}{badge} {details}\n{squares}"


PRESENTER = Presenter(
    board=board.board,
    say_move=board.say_move,
    say_state=board.say_state,
    needs=needs,
    summary=summary,
    finished=finished,
    view=view,
    advice={"hint": advice.hint, "nudge": advice.nudge},
    tours={"engine": tours.to_engine_grid, "best": tours.to_best_grid},
    report=tours.report,
)
