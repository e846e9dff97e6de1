"""What a button, a key or a tap asks for. The page's types are generated from these."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from pyengine.language import Text


class Move(TypedDict):
    do: Literal["move"]
    places: list[int]


class Moves(TypedDict):
    """Several at one press. They must need no thought, since that is no help."""

    do: Literal["moves"]
    moves: list[str]


class GoTo(TypedDict):
    """Play on from the position after these moves. It costs what an answer does."""

    do: Literal["goto"]
    moves: list[str]
    says: NotRequired[Text]  # on arrival. It comes back as JSON, which is only passed on
    points_at: NotRequired[list[str]]  # the spots that it speaks of


class UndoJump(TypedDict):
    """Takes back a jump, as that jump's reply gave it."""

    do: Literal["undo-jump"]
    undos: int


class PlainCommand(TypedDict):
    """None of these is help. A "refresh" changes nothing."""

    do: Literal["undo", "redo", "restart", "resign", "show-perfect", "back-to-best", "refresh"]


class OfPart(NamedTuple):
    """A question about one numbered part of the board. It comes back from the page as a list."""

    name: str
    part: int


class Replay(TypedDict):
    """Any line of play on the attempt's deal, and whose it is."""

    moves: list[str]
    is_own: bool
    nickname: str
    number: int  # among the friends who have no nickname
    is_shortcut: bool  # whether the moves are only a short way to their position


# Most questions need only a name. The page passes a topic back without looking into it.
Topic = str | OfPart | Replay


class Ask(TypedDict):
    """A question. `step` picks a step of a walkthrough, or None for its first."""

    do: Literal["ask"]
    topic: Topic
    step: int | None
    tried: NotRequired[list[list[int]]]  # the places of each move so far on a scratch board


class Open(TypedDict):
    """To "reveal" is to open a link though it spoils the deal."""

    do: Literal["open", "reveal"]
    link: str
    parent: NotRequired[str]  # the screen that it is opened under, if not its usual one
    topic: NotRequired[Topic]  # what to ask once it is open


class Print(TypedDict):
    """It costs nothing until the browser does print."""

    do: Literal["print"]
    with_answer: bool


class Shell(TypedDict):
    do: Literal["new-game", "skip-guide", "share", "share-result", "standings", "open-tab"]


Change = Move | Moves | GoTo | UndoJump | PlainCommand
# The engine carries these out, and the page the rest.
EngineCommand = Change | Ask
Command = EngineCommand | Open | Print | Shell
