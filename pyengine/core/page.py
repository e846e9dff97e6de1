"""The parts that the page draws, for any game. The page's types are generated from these."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NotRequired, TypedDict

from pyengine.core.cards import Card, face_of
from pyengine.core.commands import Ask, Command, Topic
from pyengine.language import Phrase, Slot, Text, plain

Mark = Literal[
    "hint",
    "avoid",
    "look",
    "played",
    "guide",
    "lit",  # not dimmed, as the rest of a proof's board is
    "needy",
    "partner",
    "taken",
    "never",  # can never leave
    "cause",  # the same, and named as the reason
]
Marks = dict[str, Mark]  # by the keys of a board's spots
Tone = Literal["plain", "good", "bad", "proof"]


class CardView(TypedDict):
    id: str
    face: str


class Lock(TypedDict):
    """Places whose cards the player can keep together."""

    places: list[int]
    refusal: Text  # of a move that would part them


class Board(TypedDict):
    """What input needs of any board. Each game adds what its own board draws."""

    picks: int  # the rules' places_per_move
    legal: list[list[int]] | None  # the rules' legal_moves
    places: dict[str, int]  # the place of each spot that can be picked, by its key
    asks: NotRequired[dict[str, Ask]]  # what a tap on each of these keys asks
    locks: NotRequired[dict[str, Lock]]  # what a tap on each of these locks
    completes: NotRequired[dict[str, str]]  # the spot that one tap on each of these moves it with
    previews: NotRequired[bool]  # whether a move is shown before it is made


class Confirmation(TypedDict):
    title: Text
    text: Text
    agree: Text
    decline: Text


class Action(TypedDict):
    """A button."""

    label: Text
    command: Command
    short: NotRequired[Text]  # some of the label's words, for where room is tight
    confirm: NotRequired[Confirmation]
    group: NotRequired[Text]  # a menu folds it away under this heading
    leads: NotRequired[bool]  # whether it stands out from the others under the board
    helps: NotRequired[bool]  # whether it has the sign of help. A game never sets this


class Note(TypedDict):
    """What is said under the board, and shown on it."""

    text: Text
    tone: Tone
    actions: list[Action]
    marks: Marks
    losses: dict[str, float]  # the points that each spot would lose
    tags: NotRequired[dict[str, str]]  # a short label on each spot
    gone: NotRequired[dict[str, CardView]]  # the card that has just left each of these places
    again: NotRequired[Ask]  # what to ask when the same is asked again


class Cases(TypedDict):
    """The cases that a proof is going through."""

    heading: Text
    labels: list[Text]
    current: int | None
    failed: int  # how many of them, from the first


class Figure(TypedDict):
    label: Text
    value: Text


class Offer(TypedDict):
    """A further goal, in a sentence."""

    id: str
    text: Phrase  # its one slot holds the figure
    figure: int
    is_done: bool


class ResultCard(TypedDict):
    """What makes a note the card of a result."""

    headline: Text
    figures: list[Figure]
    offers: NotRequired[list[Offer]]


class Bar(TypedDict):
    label: Text
    value: float


class Chart(TypedDict):
    kind: Literal["tally", "time"]
    title: Text
    bars: list[Bar]


class Curve(TypedDict):
    """The expected score after each move, and what it would be had no move lost points."""

    expected: list[float]
    luck: list[float]


class Plot(TypedDict):
    """A line with a point before each move, and one after the last. Heights run from 0 to 1."""

    title: Text
    heights: list[float]
    levels: list[Bar]  # each label, and its height
    dots: list[int]  # the moves to point out, counted from 0
    spoken: Text


class Trace(TypedDict):
    """A figure at each step of a walkthrough."""

    label: Text
    values: list[float]


class Scored(TypedDict):
    name: Text
    hand: Text
    points: int


class Side(TypedDict):
    """One of the positions that a report sets side by side."""

    title: Text
    cards: list[CardView]
    lines: list[Scored]


class Moments(TypedDict):
    title: Text
    actions: list[Action]


class Report(TypedDict):
    title: Text
    text: Text
    actions: list[Action]  # the first leads
    sum: NotRequired[list[Figure]]  # the last is the total of the others
    sides: NotRequired[list[Side]]
    curve: NotRequired[Curve]
    plot: NotRequired[Plot]
    moments: NotRequired[Moments]
    table: NotRequired[list[list[Text]]]  # its first row is the headings
    steps: NotRequired[list[Text]]  # to be numbered
    is_printed: NotRequired[bool]  # after the deal's sheet, and not shown on the screen


class Paper(TypedDict):
    """What a printed sheet needs beside the board and the rule."""

    goal: Text
    cards: list[CardView]  # those that the board does not show


class Example(TypedDict):
    cards: list[CardView]
    caption: Text


class ScoreRow(Example):
    points: list[int]


class ScoreTable(TypedDict):
    headings: list[Text]
    rows: list[ScoreRow]


class Essay(TypedDict):
    title: Text
    paragraphs: list[Text]
    table: NotRequired[list[list[Text]]]  # its first row is the headings


class HowToPlay(TypedDict):
    paragraphs: list[Text]
    examples: NotRequired[list[Example]]
    table: NotRequired[ScoreTable]
    essays: NotRequired[list[Essay]]  # for the Help page alone


@cache
def card_view(card: Card) -> CardView:
    return {"id": card, "face": face_of(card)}


def note(
    text: Text,
    *actions: Action,
    tone: Tone = "plain",
    marks: Marks | None = None,
    losses: dict[str, float] | None = None,
) -> Note:
    return {
        "text": text,
        "tone": tone,
        "actions": list(actions),
        "marks": marks or {},
        "losses": losses or {},
    }


def marked(keys: Sequence[str] | Sequence[int], mark: Mark) -> Marks:
    return {str(key): mark for key in keys}


def action(label: Text, command: Command) -> Action:
    return {"label": label, "command": command}


def ask(topic: Topic, step: int | None = None) -> Ask:
    return {"do": "ask", "topic": topic, "step": step}


def asking(label: Text, topic: Topic, step: int | None = None) -> Action:
    return action(label, ask(topic, step))


def going_to(label: Text, moves: Sequence[str]) -> Action:
    return action(label, {"do": "goto", "moves": list(moves)})


def opening(label: Text, link: str) -> Action:
    return action(label, {"do": "open", "link": link})


def shortened(button: Action, short: Text) -> Action:
    return {**button, "short": short}


def leading(button: Action) -> Action:
    return {**button, "leads": True}


def grouped(heading: Text, *buttons: Action) -> list[Action]:
    return [{**button, "group": heading} for button in buttons]


def figure(label: Text, value: Slot) -> Figure:
    return {"label": label, "value": plain(value)}
