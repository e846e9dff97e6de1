"""Who is ahead over many deals.

On each deal a player's best result earns one point, and one more for each player whom it beats.
Practice earns nothing.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

from pyengine.core.game import AnyGame
from pyengine.core.search import Search
from pyengine.games import game_named
from pyengine.group.entrants import PRACTICE, Entrant
from pyengine.group.ranking import best_first, bouts, merits_of
from pyengine.text.links import game_in


class Earned(NamedTuple):
    deal: str
    entrant: Entrant
    points: int


class Player(NamedTuple):
    place: int  # from 1, and the same for equal points
    name: str
    points: int
    results: list[Earned]


def player_key(nickname: str) -> str:
    """
    >>> player_key(" SÜD ") == player_key("Su\u0308d")
    True
    """
    return normalize("NFKC", nickname).casefold().strip()


def standings(deals: Mapping[str, Sequence[Entrant]]) -> Search[list[Player]]:
    """The best first, from the results on each deal's link. Their order makes no difference."""
    earned: dict[str, list[Earned]] = {}
    names: dict[str, str] = {}
    for link, entrants in deals.items():
        game = game_named(game_in(link))
        for one in entrants:
            key = player_key(one.nickname)
            names[key] = min(one.nickname, names.get(key, one.nickname), key=_spelling)
        bests = best_of_each(game, with_names_found(entrants))
        outcomes = bouts([merits_of(game, one) for one in bests])
        for one, (won, _) in zip(bests, outcomes, strict=True):
            points = 0 if one.aid == PRACTICE else 1 + won
            earned.setdefault(player_key(one.nickname), []).append(Earned(link, one, points))
        yield
    totals = {key: sum(one.points for one in results) for key, results in earned.items()}
    places: dict[int, int] = {}
    return [
        Player(places.setdefault(totals[key], place), names[key], totals[key], earned[key])
        for place, key in enumerate(sorted(totals, key=lambda key: (-totals[key], key)), 1)
    ]


def _spelling(nickname: str) -> tuple[bool, str]:
    """Of "ana", "ANA" and "Ana", the last is shown."""
    return nickname.islower() or nickname.isupper(), nickname


def with_names_found(entrants: Sequence[Entrant]) -> list[Entrant]:
    """A player may send a result, notice that it has no nickname, and send it again."""
    names = {one.tag: one.nickname for one in sorted(entrants, key=lambda one: one.nickname)}
    return [one if one.nickname else one._replace(nickname=names[one.tag]) for one in entrants]


def best_of_each(game: AnyGame, entrants: Iterable[Entrant]) -> list[Entrant]:
    players: dict[str, dict[str, Entrant]] = {}
    for one in entrants:
        players.setdefault(player_key(one.nickname), {})[repr(merits_of(game, one))] = one
    # Sorted and without repeats, so that a doubt is settled in the same way everywhere.
    return [best_first(game, [own[key] for key in sorted(own)])[0] for own in players.values()]
