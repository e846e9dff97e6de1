"""The parts that the page draws. web/types.js describes the same shapes from the other side."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from pyengine.app.attempt import Attempt
from pyengine.app.moves import State
from pyengine.app.records import Summary
from pyengine.core.memory import Fact
from pyengine.core.search import Search

Json = dict[str, Any]

# A card, or a poker cell's number, and how to draw it: "hint", "played", "guide" or "knot".
Marks = dict[str, str]


class Options(TypedDict):
    """What the player has asked to see."""

    guide: bool
    warn: bool
    best: bool


class Action(TypedDict):
    """A button. Its command is a link, or a verb with arguments after colons."""

    label: str
    command: str


class Figure(TypedDict):
    label: str
    value: str


class Note(TypedDict):
    """What is said under the board, and shown on it."""

    text: str
    tone: str
    actions: list[Action]
    marks: Marks
    labels: dict[str, float]  # the points that each poker cell gives up
    helps: bool  # seeing it counts as help


class Stop(NamedTuple):
    made: int  # how many of the tour's moves are on the board
    note: Note


class Tour(NamedTuple):
    """Positions to step through without changing the game: a solution, a review, a replay."""

    title: str
    moves: Sequence[str]
    stops: Sequence[Stop]
    first: int = 0
    plays: bool = False  # moves on by itself


class Presenter(NamedTuple):
    """All that differs between games, once their rules have turned a move into a state."""

    board: Callable[[State], Json]
    say_move: Callable[[State, str], str]
    say_state: Callable[[State], str]
    needs: Callable[[Attempt], Iterator[Fact[Any]]]  # searches for the view, most urgent first
    summary: Callable[[Attempt, Summary], Summary]
    finished: Callable[[Summary], bool]
    view: Callable[[Attempt, Summary, Options], Json]
    advice: Mapping[str, Callable[[Attempt], Search[Note]]]
    tours: Mapping[str, Callable[[Attempt], Search[Tour]]]
    report: Callable[[Attempt], Search[Json]] | None = None


def note(
    text: str,
    *actions: Action,
    tone: str = "plain",
    marks: Marks | None = None,
    labels: dict[str, float] | None = None,
    helps: bool = False,
) -> Note:
    return {
        "text": text,
        "tone": tone,
        "actions": list(actions),
        "marks": marks or {},
        "labels": labels or {},
        "helps": helps,
    }


def action(label: str, command: str) -> Action:
    return {"label": label, "command": command}


def go_to(label: str, moves: Sequence[str]) -> Action:
    return action(label, f"goto:{' '.join(moves)}")


def figure(label: str, value: object) -> Figure:
    return {"label": label, "value": str(value)}


SHARE_RESULT = action("Share result", "share:result")
SKIP_GUIDE = action("Skip the guide", "skip-guide")
GUIDE_MOVES = 3
