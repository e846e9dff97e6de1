"""The parts that the page draws, for any game. The page's types are generated from these."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NotRequired, TypedDict

from pyengine.core.cards import Card, face_of
from pyengine.core.commands import Ask, Command, Topic
from pyengine.language import Phrase, Slot, Text, plain

Mark = Literal[
    "hint",
    "look",
    "played",
    "guide",
    "lit",  # not dimmed, as the rest of a proof's board is
    "needy",
    "partner",
    "taken",
    "never",  # can never leave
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
    """What is said under the board, and shown on it. A game may add what its own board shows."""

    text: Text
    tone: Tone
    actions: list[Action]
    marks: Marks
    again: NotRequired[Ask]  # what to ask when the same is asked again
    asks: NotRequired[dict[str, Ask]]  # what a tap on each of these keys asks, if nothing is picked
    then: NotRequired[Ask]  # what a scratch board that plays by itself asks next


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
    over: NotRequired[Text]  # a few words over the headline
    tries: NotRequired[int]  # the count that the headline tells


class Bar(TypedDict):
    label: Text
    value: float


class Chart(TypedDict):
    kind: Literal["tally", "time"]
    title: Text
    bars: list[Bar]


class Block(TypedDict):
    """A piece of a report. Each has a `kind`, by which the page draws it. A game may add its own.

    Any buttons that it has are its `actions`, so that they get the sign of help.
    """


class Paragraph(Block):
    kind: Literal["paragraph"]
    text: Text


class Numbered(Block):
    kind: Literal["numbered"]
    items: list[Text]


class Buttons(Block):
    kind: Literal["lead", "menu"]
    actions: list[Action]


class Report(TypedDict):
    title: Text
    blocks: list[Block]


class Paper(TypedDict):
    """What a printed sheet needs beside the board and the rule."""

    goal: Text
    cards: list[CardView]  # those that the board does not show
    board: NotRequired[Board]  # as dealt, in a game that the page cannot deal by itself
    level: NotRequired[Text]
    blank_moves: NotRequired[int]  # how many there is room to write down
    blank_grid: NotRequired[bool]  # whether there is one to write an answer in


class Essay(TypedDict):
    title: Text
    paragraphs: list[Text]
    table: NotRequired[list[list[Text]]]  # its first row is the headings


class HowToPlay(TypedDict):
    paragraphs: list[Text]
    blocks: NotRequired[list[Block]]  # after them
    essays: NotRequired[list[Essay]]  # for the Help page alone


@cache
def card_view(card: Card) -> CardView:
    return {"id": card, "face": face_of(card)}


def note(text: Text, *actions: Action, tone: Tone = "plain", marks: Marks | None = None) -> Note:
    return {"text": text, "tone": tone, "actions": list(actions), "marks": marks or {}}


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


def paragraph(text: Text) -> Paragraph:
    return {"kind": "paragraph", "text": text}


def numbered(items: Iterable[Text]) -> Numbered:
    return {"kind": "numbered", "items": list(items)}


def buttons(lead: Action, *others: Action) -> list[Buttons]:
    """One that stands out, over a menu of any others."""
    first: Buttons = {"kind": "lead", "actions": [lead]}
    return [first, {"kind": "menu", "actions": list(others)}] if others else [first]
