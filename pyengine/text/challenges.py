"""A result in a link: its moves, the figures that moves cannot show, and whose it is."""

import re
from collections.abc import Mapping, Sequence
from string import digits
from typing import Any, NamedTuple
from zlib import crc32

from pyengine.core.game import AnyGame, Deal
from pyengine.errors import UnreadableError
from pyengine.language import Text, say
from pyengine.text.links import CHALLENGE, NICKNAME, link_text, parameters_in, query_in
from pyengine.text.move_lists import HEAD, OTHER_VERSION, move_list_text, read_move_list

LONGEST_NICKNAME = 20
CHECKSUMMED = re.compile(r"(.*)-z([0-9a-f]{6})", re.DOTALL)
FIELD = re.compile(r"([a-y])([0-9]{1,9}(?:\.[0-9])?)")
JOINERS = "\u200c\u200d"  # Persian and emoji need them, though they are not printable.

CUT_OFF = say(
    # Translators: A challenge is a link that holds a friend's result.
    "this challenge is cut off, so the result to beat is lost. The deal is here to play; "
    "ask for the link again"
)
ALTERED = say(
    "this challenge has been altered, so the result to beat is lost. The deal is here to play; "
    "ask for the link again"
)
FROM_ANOTHER_VERSION = say(
    "this challenge was written by another version of Face Up, so the result to beat cannot be "
    "read. The deal is here to play"
)
NICKNAME_LOST = say("the sender's nickname is damaged in this link, and is left out")


class Challenge(NamedTuple):
    moves: tuple[str, ...]
    fields: Mapping[str, float]  # by a letter. Whoever does not know a letter passes over it
    nickname: str = ""


def challenge_parameters(deal: Deal[Any], challenge: Challenge) -> dict[str, str]:
    """The nickname goes first, so that a link cannot lose part of it and seem whole."""
    body = "-".join([move_list_text(challenge.moves), *field_texts(challenge.fields)])
    named = {NICKNAME: challenge.nickname.encode().hex()} if challenge.nickname else {}
    return named | {CHALLENGE: f"{body}-z{checksum(link_text(deal), body)}"}


def field_texts(fields: Mapping[str, float]) -> list[str]:
    return [f"{letter}{value}" for letter, value in sorted(fields.items())]


def fields_in(text: str) -> dict[str, float]:
    """
    >>> fields_in("a75-g12.5")
    {'a': 75, 'g': 12.5}
    """
    found = FIELD.findall(text)
    return {letter: float(value) if "." in value else int(value) for letter, value in found}


def challenge_link(deal: Deal[Any], challenge: Challenge | None, moves: Sequence[str] = ()) -> str:
    """The one form of a link that is stored or opened, with any challenge that it brings."""
    return link_text(deal, moves, challenge_parameters(deal, challenge) if challenge else None)


def read_challenge(
    parameters: Mapping[str, str], deal: Deal[Any]
) -> tuple[Challenge | None, Text | None]:
    """The challenge among a link's parameters, if there is one, and what was lost of it."""
    if not begins_challenge(parameters):
        return None, None
    try:
        challenge = _verified(parameters.get(CHALLENGE, ""), deal)
    except UnreadableError as error:
        return None, error.problem
    try:
        nickname = bytes.fromhex(parameters.get(NICKNAME, "")).decode()
    except ValueError:
        return challenge, NICKNAME_LOST
    return challenge._replace(nickname=tidy_nickname(nickname)), None


def stored_challenge(link: str, game: AnyGame) -> Challenge:
    """One that the engine has written, without the cost of checking it again."""
    parameters = parameters_in(query_in(link))
    move_list, _, fields = parameters[CHALLENGE].rpartition("-z")[0].partition("-")
    letters, length = move_list[len(HEAD) :].lstrip(digits), game.rules.places_per_move
    moves = tuple(letters[at : at + length] for at in range(0, len(letters), length))
    return Challenge(moves, fields_in(fields), bytes.fromhex(parameters.get(NICKNAME, "")).decode())


def begins_challenge(parameters: Mapping[str, str]) -> bool:
    """Whether a link has one, or was cut off at the start of one."""
    return any(
        name in (CHALLENGE, NICKNAME) or (name and not value and CHALLENGE.startswith(name))
        for name, value in parameters.items()
    )


def _verified(text: str, deal: Deal[Any]) -> Challenge:
    parts = CHECKSUMMED.match(text)
    if not parts or parts[2] != checksum(link_text(deal), parts[1]):
        raise UnreadableError(ALTERED if parts else CUT_OFF)
    if OTHER_VERSION.match(text):
        raise UnreadableError(FROM_ANOTHER_VERSION)
    move_list, *written = parts[1].split("-")
    moves, problem = read_move_list(move_list, deal)
    if problem or not moves or not all(map(FIELD.fullmatch, written)):
        raise UnreadableError(ALTERED)
    return Challenge(moves, fields_in("".join(written)))


def checksum(deal_link: str, body: str) -> str:
    """It catches damage, and a result moved to another deal. It does not catch forgery."""
    return f"{crc32(ascii([deal_link, body]).encode()) & 0xFFFFFF:06x}"


def tidy_nickname(nickname: str) -> str:
    return on_one_line(nickname)[:LONGEST_NICKNAME].rstrip()


def on_one_line(name: str) -> str:
    r"""
    >>> on_one_line("  Ana \u202e\n Mª ")
    'Ana Mª'
    """
    kept = (char for char in name if char.isprintable() or char.isspace() or char in JOINERS)
    return " ".join("".join(kept).split())
