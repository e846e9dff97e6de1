"""What the engine says, as values. The page puts them into the player's language.

`str` gives one in English, for the command line and the API. The English inside each call of `say`,
`say_as` and `say_plural` is extracted for translators, so it must be written out in the call.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from operator import methodcaller
from typing import Literal


class Text:
    """Something to say, in no language yet."""

    def as_json(self) -> object:
        raise NotImplementedError


# A string stands as it is, as a nickname must. A number follows the locale.
Slot = Text | str | int | float


@dataclass(unsafe_hash=True)
class Phrase(Text):
    """One message of the catalogue, with what goes in its slots."""

    english: str
    slots: Mapping[str, Slot] = field(hash=False)
    plural: str = ""
    context: str = ""

    def __str__(self) -> str:
        pattern = self.plural if self.plural and self.slots["count"] != 1 else self.english
        return pattern.format_map({name: _english(slot) for name, slot in self.slots.items()})

    def __bool__(self) -> bool:
        return bool(self.english)

    def filled(self, **slots: Slot) -> "Phrase":
        return Phrase(self.english, {**self.slots, **slots}, self.plural, self.context)

    def as_json(self) -> object:
        sent: dict[str, object] = {"english": self.english}
        if self.slots:
            sent["slots"] = self.slots
        if self.plural:
            sent["plural"] = self.plural
        if self.context:
            sent["context"] = self.context
        return sent


@dataclass(unsafe_hash=True)
class Listed(Text):
    items: tuple[Slot, ...]
    joint: Literal["and", "or"]

    def __str__(self) -> str:
        *others, last = map(_english, self.items)
        return f"{', '.join(others)} {self.joint} {last}" if others else last

    def as_json(self) -> object:
        return {"items": self.items, "joint": self.joint}


@dataclass(unsafe_hash=True)
class Capitalised(Text):
    text: Text

    def __str__(self) -> str:
        english = str(self.text)
        return english[:1].upper() + english[1:]

    def as_json(self) -> object:
        return {"capitalised": self.text}


@dataclass(unsafe_hash=True)
class Day(Text):
    day: date

    def __str__(self) -> str:
        return f"{self.day.day} {self.day:%b} {self.day.year}"

    def as_json(self) -> object:
        return {"iso_day": self.day.isoformat()}


# For a JSON encoder's `default`. web/language/say.js reads what it writes.
as_json = methodcaller("as_json")


def _english(slot: Slot) -> str:
    return f"{slot:,}" if isinstance(slot, int | float) else str(slot)


# Messages of the catalogue


def say(english: str, /, **slots: Slot) -> Phrase:
    """
    >>> print(say("Ana had {score} on {day}.", score=1200, day=Day(date(2027, 1, 1))))
    Ana had 1,200 on 1 Jan 2027.
    """
    return Phrase(english, slots)


def say_as(context: str, english: str, /, **slots: Slot) -> Phrase:
    """For English that means two things. Each context has its own translation."""
    return Phrase(english, slots, context=context)


def say_plural(one: str, many: str, count: int, /, **slots: Slot) -> Phrase:
    """The count chooses the form, and fills the slot {count} if there is one.

    >>> print(say_plural("{count} card", "{count} cards", 1))
    1 card
    """
    return Phrase(one, {"count": count, **slots}, plural=many)


# What has no words of its own

NOTHING = Phrase("", {})


def fixed(pattern: str, /, **slots: Slot) -> Phrase:
    """What is never translated: signs, or English that only the command line prints."""
    return Phrase(pattern, slots)


def plain(value: Slot) -> Text:
    return value if isinstance(value, Text) else Phrase("{value}", {"value": value})


def joined(between: str, *parts: Slot | None) -> Text:
    """With signs that are the same in every language. What is empty is left out.

    >>> print(joined(" · ", "a", None, "b", "c"))
    a · b · c
    """
    return _chain(fixed("{first}" + between + "{second}"), parts)


def listed(items: Iterable[Slot], joint: Literal["and", "or"] = "and") -> Text:
    """
    >>> print(listed(["5♦", "9♣", "9♥"], "or"))
    5♦, 9♣ or 9♥
    """
    return Listed(tuple(items), joint)


# Punctuation, which the catalogue has too

# Translators: Take the space out if your language has none between sentences.
_SENTENCES = say_as("two sentences", "{first} {second}")
# Translators: Short labels in a row, as in "Won, with help".
COMMAS = say_as("two labels", "{first}, {second}")
# Translators: As in "a seven and a king, or two kings".
_ALTERNATIVES = say_as("two alternatives", "{first}, or {second}")


def sentences(*texts: Text | None) -> Text:
    return _chain(_SENTENCES, texts)


def commas(*labels: Slot | None) -> Text:
    return _chain(COMMAS, labels)


def alternatives(*ways: Text) -> Text:
    """For those that are lists themselves."""
    return _chain(_ALTERNATIVES, ways)


def labelled(label: Slot, value: Slot) -> Text:
    return say_as("a label and its value", "{label}: {value}", label=label, value=value)


def as_sentences(*problems: Text | None) -> Text:
    """Errors are worded as the command line prints them, with no capital and no full stop.

    >>> print(as_sentences(say("the link is cut off"), None, say("the grid is full")))
    The link is cut off. The grid is full.
    """
    # Translators: It ends an error, whose first letter is made a capital for you.
    stopped = say_as("full stop", "{problem}.")
    return sentences(*(stopped.filled(problem=Capitalised(one)) for one in problems if one))


def _chain(link: Phrase, parts: Iterable[Slot | None]) -> Text:
    chain, *rest = [*filter(None, parts)] or [NOTHING]
    for part in rest:
        chain = Phrase(link.english, {"first": chain, "second": part}, "", link.context)
    return plain(chain)
