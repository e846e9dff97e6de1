"""What some sheets would cost. The page stores these records only once the sheets are seen.

To see a sheet is to open its deal. A game whose hidden cards it shows becomes practice, and its
answer costs what the game asks for it.
"""

from contextlib import suppress
from typing import TypedDict

from pyengine.app import results, validation
from pyengine.app.kinds import Kind, kind_of
from pyengine.app.records import Record, attempt_of, cached_link, deal_of, have_same_cards
from pyengine.core.attempt import PRACTICE
from pyengine.core.search import Search
from pyengine.errors import FaceUpError
from pyengine.language import Text, say_plural, sentences
from pyengine.text.buttons import ANSWER_SHEET, PRACTICE_DOES_NOT_COUNT


class Bill(TypedDict):
    notices: list[Text]  # of all that printing would cost
    is_practice: bool  # whether that includes a game's result
    if_printed: list[Record]
    if_shown: list[Record]  # on screen, where there are no answers and nothing costs
    veiled: list[str]  # the deals whose cards may show only on paper


def paper_bill(
    stored: dict[str, list[Record]], answered: list[str], new_id: str, now: str
) -> Search[Bill]:
    """`stored` has the device's records of each deal's cards, by the deal's link."""
    kin: dict[str, list[Record]] = {}
    looks: list[Record] = []
    for link, values in stored.items():
        others = kin[link] = []
        for value in values:
            with suppress(FaceUpError):
                if have_same_cards(link, value["deal"]):
                    others.append(validation.checked(value))
        if not any(one["deal"] == link and kind_of(one) is Kind.GAME for one in others):
            look = results.begin(cached_link(link).deal, (), others, f"{new_id}{len(kin)}", now)
            looks.append(results.up_to_date(look))
        yield

    printed = {look["id"]: look for look in looks}
    spoiled: dict[str, Text] = {}
    helped, veiled = set(), []
    for link, others in kin.items():
        games = [one for one in others if kind_of(one) is Kind.GAME]
        own = next(one for one in (*games, *looks) if one["deal"] == link)
        games += [
            one
            for one in looks
            if one["cards"] == own["cards"] and have_same_cards(link, one["deal"])
        ]
        for record in games:
            cost = {PRACTICE} if record["unseen"] else set()
            if record is own and link in answered:
                cost.update(deal_of(own).game.view.cost_of(ANSWER_SHEET, own["summary"]))
            cost -= {*attempt_of(record).flags, *results.inherited_flags(record, others)}
            if PRACTICE in cost:
                spoiled[record["deal"]] = deal_of(record).game.about["title"]
                veiled.append(link)
            if cost - {PRACTICE}:
                helped.add(link)
            if cost:
                so_far = printed.get(record["id"], record)
                charged = results.with_entries(so_far, sorted(cost), others, now)
                printed[record["id"]] = results.up_to_date(charged)
        yield

    titles = list(spoiled.values())
    notices = [_helps(len(helped))] if helped else []
    notices += [_spoils(titles.count(title), title) for title in dict.fromkeys(titles)]
    return {
        "notices": notices,
        "is_practice": bool(spoiled),
        "if_printed": list(printed.values()),
        "if_shown": [look for look in looks if look["deal"] not in veiled],
        "veiled": veiled,
    }


def _helps(deals: int) -> Text:
    return say_plural(
        "Printing the answer counts as help in {count} deal.",
        "Printing the answers counts as help in {count} deals.",
        deals,
    )


def _spoils(games: int, title: Text) -> Text:
    said = say_plural(
        "Printing shows the cards to come, so {count} game of {game} will be practice.",
        "Printing shows the cards to come, so {count} games of {game} will be practice.",
        games,
        game=title,
    )
    return sentences(said, PRACTICE_DOES_NOT_COUNT)
