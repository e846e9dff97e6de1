"""The state of a Fourteen Out attempt, as the page shows it."""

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
from pyengine.app.fourteen import advice, board, facts, tours
from pyengine.app.records import Summary
from pyengine.app.words import counted
from pyengine.core.memory import Fact
from pyengine.games.fourteen.rules import PAIR_SUM
from pyengine.reading.writing import position_text

REVIEW = action("Review", "tour:review")
NEW_GAME = action("New game", "new")
GUIDE = (
    f"Tap two uncovered cards that add to {PAIR_SUM}, like the marked ones, or drag one onto "
    "the other.",
    "An ace counts 1, a jack 11, a queen 12 and a king 13. Clear every card to win.",
    "Nothing is hidden, so look at what each pair uncovers. Undo is always free.",
)


def needs(attempt: Attempt) -> Iterator[Fact[Any]]:
    dealt = facts.dealt(attempt)
    verdict = facts.winning_line(dealt)
    yield verdict
    here = facts.winning_line(facts.position_of(attempt.state))
    yield here
    yield facts.level_of(dealt)
    if verdict.answer is None:
        yield facts.furthest_line(dealt)
    elif here.answer is None:
        yield facts.last_winnable(attempt)


def summary(attempt: Attempt, earlier: Summary) -> Summary:
    dealt = facts.dealt(attempt)
    result = earlier.copy()
    if not finished(earlier):
        result["takebacks"] = attempt.takebacks
    result["score"] = attempt.peak
    result["unaided"] = attempt.unaided_peak
    result["cards"] = dealt.cards_left
    verdict = facts.winning_line(dealt)
    if verdict.known and verdict.answer is None:
        result["level"] = "impossible"
        if (line := facts.furthest_line(dealt).answer) is not None:
            result["best"] = 2 * len(line)
    elif level := facts.level_of(dealt).answer:
        result["level"] = level.level
    return result


def finished(result: Summary) -> bool:
    """Won, or as far as an impossible deal goes."""
    return result["score"] == result.get("best", result.get("cards"))


def view(attempt: Attempt, result: Summary, options: Options) -> Json:
    position = facts.position_of(attempt.state)
    heights = [len(column) for column in facts.dealt(attempt).columns]
    impossible = result.get("level") == "impossible"
    menu = [
        action("Watch the furthest line" if impossible else "Watch the solution", "tour:solution")
    ]
    if impossible:
        menu.append(action("Why it cannot be won", "tour:why"))
    if attempt.moves:
        menu.append(action("Review the moves", "tour:review"))
    return {
        "status": {"level": result.get("level"), "heights": heights},
        "note": _note(attempt, result, options),
        "menu": menu,
        "milestone": "Solved" if position.won else None,
        "result": _result_text(result),
        "cards_text": position_text(position),
    }


def _note(attempt: Attempt, result: Summary, options: Options) -> Note:
    position = facts.position_of(attempt.state)
    if position.won:
        how = "with help" if attempt.helped else "all on your own"
        return note(f"You won, {how}.", SHARE_RESULT, REVIEW, NEW_GAME, tone="good")
    if result.get("level") == "impossible":
        return _impossible_note(attempt, result)
    last = facts.last_winnable(attempt).answer
    back = [] if last is None or last == len(attempt.moves) else [advice.way_back(attempt, last)]
    if position.stuck:
        left = counted(position.cards_left, "card")
        return note(f"No moves left, with {left} to go.", REVIEW, *back, tone="bad")
    if back and options["warn"]:
        return note("The game can no longer be won.", *back, advice.WHY, tone="bad", helps=True)
    if options["guide"] and len(attempt.moves) < GUIDE_MOVES:
        line = facts.winning_line(position).answer
        marks = dict.fromkeys(line[0], "guide") if line and not attempt.moves else {}
        return note(GUIDE[len(attempt.moves)], SKIP_GUIDE, marks=marks)
    if attempt.moves:
        return note("")
    verdict = " This deal can be won." if facts.winning_line(position).answer else ""
    return note(f"Pair uncovered cards that add to {PAIR_SUM}.{verdict}")


def _impossible_note(attempt: Attempt, result: Summary) -> Note:
    position = facts.position_of(attempt.state)
    text = f"{'No moves left. ' * position.stuck}This deal cannot be won."
    if "best" not in result:
        return note(text, advice.WHY)
    if attempt.moves and result["cards"] - position.cards_left == result["best"]:
        text += f" Your {result['best']} cards are the most there can be."
        return note(text, advice.WHY, SHARE_RESULT, NEW_GAME, tone="good")
    text += f" At most {counted(result['best'], 'card')} can go."
    return note(text, advice.WHY, action("Furthest line", "tour:solution"))


def _result_text(result: Summary) -> str:
    lit = 10 * result["score"] // max(result["cards"], 1)
    takebacks = result.get("takebacks", 0)
    details = [
        f"{result['score']}/{result['cards']} cards",
        result.get("level"),
        counted(takebacks, "takeback") if takebacks else "no takebacks",
    ]
    return f"{'🟩' * lit}{'⬜' * (10 - lit)}\n{' · '.join(filter(None, details))}"


PRESENTER = Presenter(
    board=board.board,
    say_move=board.say_move,
    say_state=board.say_state,
    needs=needs,
    summary=summary,
    finished=finished,
    view=view,
    advice={"hint": advice.hint},
    tours={
        "solution": tours.solution,
        "furthest": tours.furthest,
        "review": tours.review,
        "why": tours.why,
    },
)
