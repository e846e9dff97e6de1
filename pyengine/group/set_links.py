"""A set's link: its title, its deals, and perhaps one player's results.

Each part has its own check, so that damage costs only that part. The deals come first, since a
link is most often cut at its end. docs/formats.md has the grammar.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import combinations
from string import ascii_lowercase, digits
from typing import Any, NamedTuple, TypedDict

from pyengine.core.game import AnyGame, Deal
from pyengine.core.rules import Places, Rules, move_text, places_of
from pyengine.errors import FaceUpError, UnreadableError
from pyengine.group import words
from pyengine.group.entrants import shortened
from pyengine.group.sets import (
    MOST_DEALS,
    DealSet,
    chapter_set,
    check_count,
    day_set,
    deal_set,
    week_set,
)
from pyengine.language import Text
from pyengine.reader import read_any_deal, read_link
from pyengine.teach.outline import chapter_at, chapter_link
from pyengine.text.challenges import (
    NICKNAME_LOST,
    Challenge,
    begins_challenge,
    checksum,
    field_texts,
    fields_in,
    tidy_nickname,
)
from pyengine.text.links import (
    CHALLENGE,
    HOME,
    NICKNAME,
    SET,
    fragment_of,
    link_text,
    query_text,
    split_link,
    without_query,
)

SETS = f"{HOME}{SET}/"
BASE_36 = digits + ascii_lowercase
DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
WEEK = re.compile(r"[0-9]{4}-w[0-9]{2}")
# Words may follow a link with no space between, so each of these ends at its check.
CHECKED = re.compile(r"(.*)\.z([0-9a-f]{6})")
RESULT = re.compile(r"(([0-9a-z]{1,200})-[^-]*)-z([0-9a-f]{6})")
SIGNED = re.compile(r"((?:[0-9a-f]{2})*)-z([0-9a-f]+)")
COUNT = re.compile(r"[0-9]{1,6}")


class Sent(NamedTuple):
    deal: Deal[Any]
    challenge: Challenge


class NamedSet(TypedDict):
    link: str
    name: str


class SetLink(NamedTuple):
    deal_set: DealSet
    results: list[Sent]
    problems: list[Text]  # what was lost

    @property
    def damage_to_set(self) -> list[Text]:
        """What the set itself has lost, as against the results that came with it."""
        return [one for one in self.problems if one not in (words.RESULTS_LOST, NICKNAME_LOST)]


def set_link(chosen: DealSet, results: Sequence[Sent] = ()) -> str:
    """The page puts the nickname in."""
    if chosen.chapter:
        path = chapter_link(*chosen.chapter).removeprefix(SETS)
    elif chosen.days[1:]:
        year, week, _ = chosen.days[0].isocalendar()
        path = f"{year}-w{week:02}"
    elif chosen.days:
        path = str(chosen.days[0])
    else:
        head = f"{len(chosen.deals)}.{chosen.name.encode().hex()}"
        parts = (head, *map(_deal_text, chosen.deals))
        path = "/".join(f"{part}.z{checksum('', part)}" for part in parts)
    listed = "/".join([str(len(results)), *(_result_text(*sent) for sent in results)])
    return SETS + path + query_text({CHALLENGE: listed} if results else {})


def named_set(chosen: DealSet) -> NamedSet:
    return {"link": set_link(chosen), "name": chosen.name}


def is_set_link(text: str) -> bool:
    parts = split_link(text)
    return parts is not None and parts.game.lower() == SET


def read_set(text: str, today: date | None = None) -> SetLink:
    """Raises FaceUpError if no deal of it can be read."""
    parts = split_link(text)
    if not parts or parts.game.lower() != SET:
        raise UnreadableError(words.NO_SET)
    path, problems = parts.source.lower(), list[Text]()
    if not (found := _set_named(path, today)):
        found, problems = _read_deals(path.split("/"))
    if not begins_challenge(parts.parameters):
        return SetLink(found, [], problems)
    nickname = _nickname_in(text, parts.parameters)
    results, is_whole = _read_results(parts.parameters.get(CHALLENGE, ""), found, nickname or "")
    problems += [] if is_whole else [words.RESULTS_LOST]
    problems += [NICKNAME_LOST] if results and nickname is None else []
    return SetLink(found, results, problems)


def deals_in(text: str, game: AnyGame, today: date) -> tuple[Deal[Any], ...]:
    """Those of a whole set's link, or the one deal that any other text stands for."""
    if not is_set_link(text):
        return (read_any_deal(text, game, today).deal,)
    found = read_set(text, today)
    if found.damage_to_set:
        raise UnreadableError(found.damage_to_set[-1])
    return found.deal_set.deals


def _set_named(path: str, today: date | None) -> DealSet | None:
    if today and path == "today":
        return day_set(today)
    if today and path in ("this-week", "last-week"):
        return week_set(today - timedelta(weeks=path == "last-week"))
    if not (DAY.fullmatch(path) or WEEK.fullmatch(path)):
        chapter = chapter_at(SETS + path)
        return chapter_set(*chapter) if chapter else None
    try:
        day = date.fromisoformat(path.upper())
    except ValueError:
        raise UnreadableError(words.NO_SET) from None
    return week_set(day) if WEEK.fullmatch(path) else day_set(day)


def _deal_text(deal: Deal[Any]) -> str:
    names = without_query(link_text(deal)).removeprefix(HOME).split("/")
    return ".".join(
        [*names, *(word for pair in deal.game.parameters.items() for word in pair)]
    ).lower()


def _read_deals(parts: list[str]) -> tuple[DealSet, list[Text]]:
    head, *bodies = map(_sound, parts)
    count, _, title = (head or "").partition(".")
    due = int(count) if head and COUNT.fullmatch(count) else len(bodies)
    check_count(max(due, sum(map(bool, bodies))))
    deals = []
    for body in filter(None, bodies):
        # A later release may have games that this one lacks.
        with suppress(FaceUpError, ValueError):
            game, source, *rest = body.split(".")
            query = query_text(dict(zip(rest[::2], rest[1::2], strict=True)))
            deals.append(read_link(f"{HOME}{game}/{source}{query}").deal)
    if not deals:
        raise UnreadableError(words.NO_SET)
    problems = [words.deals_lost(due - len(deals))] if len(deals) < due else []
    with suppress(ValueError):
        if head:
            return deal_set(bytes.fromhex(title).decode(), deals), problems
    return deal_set("", deals), [words.TITLE_LOST, *problems]


def _sound(part: str) -> str | None:
    found = CHECKED.match(part)
    return found[1] if found and found[2] == checksum("", found[1]) else None


def _result_text(deal: Deal[Any], challenge: Challenge) -> str:
    moves, fields, _ = shortened(deal, challenge)
    body = f"{_packed(deal, moves)}-{''.join(field_texts(fields))}"
    return f"{body}-z{checksum(link_text(deal), body)}"


def _read_results(text: str, found: DealSet, nickname: str) -> tuple[list[Sent], bool]:
    """Those that are sound, and whether they are all."""
    (count, *parts), deals, results = text.split("/"), found.by_link(), []
    for part in filter(None, map(RESULT.match, parts[:MOST_DEALS])):
        body, number, check = part.groups()
        # The check covers the deal's link, so it also says which deal the result is for.
        for deal in (deal for link, deal in deals.items() if checksum(link, body) == check):
            with suppress(FaceUpError):
                moves, fields = _unpacked(deal, number), fields_in(body[len(number) :])
                results.append(Sent(deal, Challenge(moves, fields, nickname)))
    return results, bool(results) and count == str(len(results))


def _nickname_in(link: str, parameters: Mapping[str, str]) -> str | None:
    """None if it is damaged. Its check is a plain sum, since the page writes it."""
    if NICKNAME not in parameters:
        return None if "-z" in (fragment_of(link) or "").lower().partition(CHALLENGE)[0] else ""
    found = SIGNED.fullmatch(parameters[NICKNAME])
    if found and sum(written := bytes.fromhex(found[1])) == int(found[2], 16):
        with suppress(UnicodeDecodeError):
            return tidy_nickname(written.decode())
    return None


def _choices(rules: Rules[Any], state: object) -> list[Places]:
    legal = rules.legal_moves(state)
    if legal is None:
        return list(combinations(range(len(ascii_lowercase)), rules.places_per_move))
    return sorted(map(tuple, legal))


def _packed(deal: Deal[Any], moves: Sequence[str]) -> str:
    """One number, which has a digit for each move, in the base of how many moves there were."""
    rules, number, text = deal.game.rules, 0, ""
    states = deal.begin().after(moves).line.states
    for state, move in reversed(list(zip(states, moves, strict=False))):
        choices = _choices(rules, state)
        number = number * len(choices) + choices.index(tuple(sorted(places_of(move)))) + 1
    while number:
        number, digit = divmod(number, len(BASE_36))
        text = BASE_36[digit] + text
    return text


def _unpacked(deal: Deal[Any], text: str) -> tuple[str, ...]:
    rules, state, number, moves = deal.game.rules, deal.dealt, int(text, len(BASE_36)), []
    while number and (choices := _choices(rules, state)):
        number, chosen = divmod(number - 1, len(choices))
        state = rules.play(state, choices[chosen])
        moves.append(move_text(choices[chosen]))
    if number or not moves:
        raise UnreadableError(words.RESULTS_LOST)
    return tuple(moves)
