"""What the page knows of a game before the engine has started. The build writes it in."""

from typing import Literal, NotRequired, TypedDict

from pyengine.core.page import Figure
from pyengine.language import Phrase, Text


class Detail(TypedDict):
    text: Text
    figures: list[Figure]


class Choice(TypedDict):
    """One of a few, for a new game. The page remembers it under `id`."""

    id: str
    setting: NotRequired[str]  # or under this, if another game's choice has the same id
    legend: Text
    labels: dict[str, Text]  # by value
    detail: NotRequired[Text]  # explains the labels
    details: NotRequired[dict[str, Detail]]  # or explains the one that is chosen
    default: str
    rising: NotRequired[list[str]]  # the values that a set goes through in place of the default
    in_link: bool  # whether it picks a variant, and so is a parameter of links


class Switch(TypedDict):
    """A setting that is off until asked for."""

    id: str
    label: Text
    detail: Text
    helps: NotRequired[bool]  # whether what it shows is help


class Dealing(TypedDict):
    """How the page deals and draws moves while it waits. A test holds that to the game."""

    shuffle: Literal["freecell", "mulberry"]
    deck: list[str]  # before the shuffle
    count: int  # how many cards are dealt
    piles: int  # they are laid in rows across this many
    lead: NotRequired[int]  # after this many in the first pile
    day_prefix: str  # a day's seed is the hash of this and the date,
    day_mask: int  # xor this
    day_numbers: NotRequired[int]  # if given, a daily is the first from seed % this that clears
    partners: NotRequired[dict[str, str]]  # the rank that each rank leaves the board with


class About(TypedDict):
    title: Text
    blurb: Text
    rule: Text  # in one line
    emblem: list[str]  # the cards on its tile
    on_home: bool  # whether Home offers its daily
    board: str  # the name of the page's module that draws it
    typing: Text  # how its cards are typed in
    choices: list[Choice]
    switches: list[Switch]
    # Whether each variant has statistics of its own, and the dailies have no variants.
    variants_apart: NotRequired[bool]
    preset_of: NotRequired[str]  # the game whose New game offers it, and whose tab it shares
    dealing: NotRequired[Dealing]
    borrowed: NotRequired[Phrase]  # the name of typed cards from another game's daily of {day}
    credit: NotRequired[Text]
