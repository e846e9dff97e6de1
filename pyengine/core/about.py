"""What the page knows of a game before the engine has started. The build writes it in."""

from typing import NotRequired, TypedDict


class Choice(TypedDict):
    """One of a few, for a new game. The page remembers it under `id`."""

    id: str
    legend: str
    labels: dict[str, str]  # by value
    default: str
    in_link: bool  # whether it picks a variant, and so is a parameter of links


class Switch(TypedDict):
    """A setting that is off until asked for."""

    id: str
    label: str
    detail: str


class About(TypedDict):
    title: str
    blurb: str
    emblem: list[str]  # the cards on its tile
    on_home: bool  # whether Home offers its daily
    board: str  # the name of the page's module that draws it
    typing: str  # how its cards are typed in
    choices: list[Choice]
    switches: list[Switch]
    credit: NotRequired[str]
