"""How a game shows an attempt, and answers questions about it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypedDict

from pyengine.core.attempt import HELP, Attempt
from pyengine.core.commands import OfPart
from pyengine.core.page import (
    Action,
    Block,
    Board,
    HowToPlay,
    Note,
    Paper,
    ResultCard,
)
from pyengine.core.rules import Places, State
from pyengine.core.scoring import Figures
from pyengine.core.search import Search
from pyengine.language import NOTHING, Text

GUIDE_MOVES = 3

# What it costs to see an answer: the flags that go into the journal.
Cost = tuple[str, ...]
FREE: Cost = ()
HELPS: Cost = (HELP,)
# Topics that every game has a cost for, beside those of its own questions.
REPLAY = "replay"  # of someone else's game
JUMP = "jump"  # to a position that an answer has shown


class Options(TypedDict):
    """What the player has asked to see."""

    guide: bool
    switches: list[str]  # those that are on


NO_OPTIONS: Options = {"guide": False, "switches": []}


class Scene(NamedTuple, Generic[State, Figures]):
    attempt: Attempt[State]
    summary: Figures
    options: Options
    moves_shown: int | None = None  # in a walkthrough, how many of its moves are on the board

    @property
    def guide_step(self) -> int | None:
        """Which of the guide's sentences is due, if any."""
        made = len(self.attempt.line.moves)
        return made if self.options["guide"] and made < GUIDE_MOVES else None


class Message(NamedTuple):
    """What goes under the board."""

    note: Note
    milestone: int = 0  # the page celebrates when it rises
    result_card: ResultCard | None = None  # once there is a result to show and share
    helps: bool = False  # whether a switch has made the note help


# The kinds of answer to a question.


class Advice(NamedTuple):
    note: Note


class Review(NamedTuple):
    title: Text
    blocks: Sequence[Block]


class Step(NamedTuple):
    made: int  # how many of the walkthrough's moves are on the board
    note: Note
    aside: Sequence[str] = ()  # moves beyond those, that are only supposed
    place: Text = NOTHING  # where in the walkthrough it is, if a count of steps would not say
    status: Block | None = None  # above the board, in place of the game's figures


class Walkthrough(NamedTuple):
    """Positions to step through without changing the game: a solution, a review, a replay."""

    title: Text
    moves: Sequence[str]
    steps: Sequence[Step]
    first: int = 0
    plays: bool = False  # moves on by itself
    leads_on: bool = False  # is read to its end by one main button
    pause: int | None = None  # milliseconds at each step, if not the time to read it


class Scratch(NamedTuple, Generic[State]):
    """A board to play on without changing the game."""

    title: Text
    place: Text
    start: State
    # Given the step that was asked for, or 0, and every position so far. It must be quick.
    remark: Callable[[int, Sequence[State]], Note]


Answer = Advice | Review | Walkthrough | Scratch[Any]
Question = Callable[[Attempt[State]], Search[Answer]]
Questions = Mapping[str | OfPart, Question[State]]


class View(NamedTuple, Generic[State, Figures]):
    """What a player sees and hears of a game."""

    board_type: type  # the TypedDict that `board` returns, from which the page's type is generated
    board: Callable[[State, Scene[State, Figures]], Board]  # any position of the scene's deal
    message: Callable[[Scene[State, Figures]], Message]
    how_to_play: Callable[[], HowToPlay]
    # What a player can ask, by topic. One is "hint". It is not called until they ask.
    questions: Callable[[], Questions[State]]
    say_move: Callable[[State, Places], Text]  # for a screen reader, given the position before
    say_state: Callable[[State], Text]
    menu: Callable[[Scene[State, Figures]], list[Action]] = lambda scene: []
    after_giving_up: Callable[[Scene[State, Figures]], list[Action]] = lambda scene: []
    # By a topic's name. It is known before the answer is, so that the button can say so.
    cost_of: Callable[[str, Figures], Cost] = lambda topic, summary: HELPS
    paper: Callable[[Scene[State, Figures]], Paper] = lambda scene: {"goal": NOTHING, "cards": []}
    page_types: Sequence[type] = ()  # its own blocks and notes, for the page's types
