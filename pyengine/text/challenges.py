"""A result in a link: its moves, the figures that moves cannot show, and whose it is."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from pyengine.core.game import Deal
from pyengine.errors import UnreadableError
from pyengine.language import Text, say
from pyengine.text.links import CHALLENGE, NICKNAME, link_text, parameters_in, query_in
from pyengine.text.move_lists import OTHER_VERSION, move_list_text, read_move_list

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
    fields = (f"{letter}{value}" for letter, value in sorted(challenge.fields.items()))
    body = "-".join([move_list_text(challenge.moves), *fields])
    named = {NICKNAME: challenge.nickname.encode().hex()} if challenge.nickname else {}
    return named | {CHALLENGE: f"{body}-z{_checksum(deal, body)}"}


def challenge_link(deal: Deal[Any], challenge: Challenge | None, moves: Sequence[str] = ()) -> str:
    """The one form of a link that is stored or opened, with any challenge that it brings."""
    return link_text(deal, moves, challenge_parameters(deal, challenge) if challenge else None)


def read_challenge(
    parameters: Mapping[str, str], deal: Deal[Any]
) -> tuple[Challenge | None, Text | None]:
    """The challenge among a link's parameters, if there is one, and what was lost of it."""
    if not any(_begins_challenge(*parameter) for parameter in parameters.items()):
        return None, None
    try:
        challenge = _verified(parameters.get(CHALLENGE, ""), deal)
    except UnreadableError as error:
        return None, error.problem
    try:
        nickname = bytes.fromhex(parameters.get(NICKNAME, "")).decode()
    except ValueError:
        return challenge, NICKNAME_LOST
    return challenge._replace(nickname=_tidy(nickname)), None


def field_in(link: str, letter: str) -> str | None:
    """One field of a challenge that has been read before, without the cost of reading its moves.

    >>> field_in("?beat=v1n1ab-a75-h0-z012345", "a")
    '75'
    """
    return next((field[1:] for field in _parts_in(link)[1:] if field.startswith(letter)), None)


def move_list_in(link: str) -> str:
    return _parts_in(link)[0]


def _parts_in(link: str) -> list[str]:
    return parameters_in(query_in(link))[CHALLENGE].split("-")


def _begins_challenge(name: str, value: str) -> bool:
    return name in (CHALLENGE, NICKNAME) or (
        bool(name) and not value and CHALLENGE.startswith(name)
    )


def _verified(text: str, deal: Deal[Any]) -> Challenge:
    parts = CHECKSUMMED.match(text)
    if not parts or parts[2] != _checksum(deal, parts[1]):
        raise UnreadableError(ALTERED if parts else CUT_OFF)
    if OTHER_VERSION.match(text):
        raise UnreadableError(FROM_ANOTHER_VERSION)
    move_list, *written = parts[1].split("-")
    moves, problem = read_move_list(move_list, deal)
    fields = list(filter(None, map(FIELD.fullmatch, written)))
    if problem or not moves or len(fields) < len(written):
        raise UnreadableError(ALTERED)
    return Challenge(moves, {field[1]: _number(field[2]) for field in fields})


def _number(digits: str) -> float:
    return float(digits) if "." in digits else int(digits)


def _checksum(deal: Deal[Any], body: str) -> str:
    """It catches damage, and a result moved to another deal. It does not catch forgery."""
    return f"{crc32(ascii([link_text(deal), body]).encode()) & 0xFFFFFF:06x}"


def _tidy(nickname: str) -> str:
    r"""
    >>> _tidy("  Ana \u202e\n Mª ")
    'Ana Mª'
    """
    kept = (char for char in nickname if char.isprintable() or char.isspace() or char in JOINERS)
    return " ".join("".join(kept).split())[:LONGEST_NICKNAME].rstrip()
