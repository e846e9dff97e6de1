"""Who is who: the player's own nickname, and the friends that they have hidden or joined."""

from collections.abc import Iterable
from typing import TypedDict

from pyengine.group.entrants import Entrant
from pyengine.group.standings import player_key, with_names_found
from pyengine.text.challenges import tidy_nickname

# The player, in place of a nickname. No link can hold it.
ONESELF = "\0"


class People(TypedDict):
    nickname: str
    hidden: list[str]  # nicknames
    joined: dict[str, str]  # for a nickname, the one that its results now go under


NOBODY: People = {"nickname": "", "hidden": [], "joined": {}}


def own_name(people: People) -> str:
    return tidy_nickname(people["nickname"]) or ONESELF


def is_oneself(nickname: str, people: People) -> bool:
    return player_key(nickname) == player_key(own_name(people))


def as_known(entrants: Iterable[Entrant], people: People) -> list[Entrant]:
    """Friends' results on one deal, under their joined names and without the hidden."""
    joined = {player_key(nickname): other for nickname, other in people["joined"].items()}
    hidden, known = set(map(player_key, people["hidden"])), []
    for one in with_names_found(list(entrants)):
        name = one.nickname
        # Two devices may have joined a pair in opposite ways.
        for _ in joined:
            name = joined.get(player_key(name), name)
        if player_key(name) not in hidden:
            known.append(one._replace(nickname=own_name(people) if name == ONESELF else name))
    return known
