"""The points from a chat, against a plain count, whatever is done to the text."""

import json
from html import escape
from pathlib import Path
from random import Random

import pytest
from made_up import random_result, signed

from pyengine.core.search import finish
from pyengine.errors import FaceUpError
from pyengine.group.chats import read_chat
from pyengine.group.ranking import bouts, lead_of
from pyengine.group.set_links import set_link
from pyengine.group.sets import deal_set
from pyengine.group.standings import standings
from pyengine.reader import read_link
from pyengine.text.challenges import challenge_link

CHAT = Path(__file__).with_name("chat.txt").read_text(encoding="utf-8")
POINTS = [("East", 8), ("西", 7), ("North", 6), ("Süd", 5)]
DEALS = [read_link(link).deal for link in ("#/classic/1", "#/puzzle/2", "#/fourteen/5H9C-5D-9S")]
AROUND = [
    "{}",
    "> > {} well played!",
    "\u200e[07:10]\u202fAna: \u2066{}\u2069\r",
    "[my result]({}).",
    "「{}」です。",
    '<a href="{}">',
    "see https://other.example/#/blog?by=me and {}, and #/puzzle/5",
    "*{}*",
]


def table(text):
    chat, deals = finish(read_chat(text)), {}
    for _, link, entrant in chat.results:
        deals.setdefault(link, []).append(entrant)
    return [(one.name, one.points) for one in finish(standings(deals))], sorted(chat.unread)


def test_the_sample_chat_gives_its_points_and_one_damaged_link():
    points, [cut] = table(CHAT)
    assert points == POINTS and cut.endswith("-a528")


@pytest.mark.parametrize(
    "exported", [escape(CHAT), json.dumps(CHAT).replace("/", "\\/"), CHAT.replace("\n", "")]
)
def test_an_export_reads_as_the_chat_does(exported):
    assert table(exported)[0] == POINTS


def random_links(random):
    links = []
    for _ in range(14):
        name = random.choice(["Ana", " ana", "ANA", "Bo", "Süd", "Su\u0308d", "西"])
        results = [
            random_result(
                deal,
                random,
                4,
                **{letter: random.randrange(3) for letter in random.sample("tkg", 2)},
            )
            for deal in random.sample(DEALS, random.randint(1, 3))
        ]
        link = (
            set_link(deal_set("", DEALS), results) if results[1:] else challenge_link(*results[0])
        )
        links.append("https://a.example/" + signed(link, name)[: random.choice([None] * 6 + [-4])])
    return links


@pytest.mark.parametrize("seed", range(25))
def test_order_repeats_and_surrounding_text_change_nothing(seed):
    random = Random(seed)
    links = random_links(random)
    mixed = links + random.choices(links, k=9)
    random.shuffle(mixed)
    text = "\n".join(random.choice(AROUND).format(link) for link in mixed)
    assert table(text) == table(" ".join(links))
    assert len(table(text)[0]) <= 4


def plain_points(results):
    """Each is a name, its aid, whether it is finished, its score and its seconds."""

    def beats(one, other):
        (_, aid, is_done, *rest), (_, their_aid, they_are_done, *theirs) = one, other
        if (aid == 2) != (their_aid == 2):
            return aid != 2
        if (aid, is_done, their_aid) == (0, True, 1) or (their_aid, they_are_done, aid) == (
            0,
            True,
            1,
        ):
            return aid == 0
        return (rest[0], -aid, -rest[1]) > (theirs[0], -their_aid, -theirs[1])

    return {
        one[0]: (one[1] != 2) * (1 + sum(beats(one, other) for other in results)) for one in results
    }


@pytest.mark.parametrize("seed", range(40))
def test_the_points_are_those_of_the_rule_as_it_is_written(seed):
    random, deal, links, results = Random(seed), DEALS[0], [], []
    for name in "ABCDEFG":
        sent = random_result(deal, random, 50, t=random.randrange(3))
        moves, fields, _ = sent.challenge
        links.append(signed(challenge_link(*sent), name))
        results.append((name, fields["h"], len(moves) == 25, deal.after(moves).score, fields["t"]))
    assert dict(table(" ".join(links))[0]) == plain_points(results)


@pytest.mark.parametrize("seed", range(30))
def test_counting_by_sorts_agrees_with_comparing_every_pair(seed):
    random = Random(seed)
    results = [tuple(random.choices([None, -1, 0, 1], k=4)) for _ in range(random.randint(1, 30))]
    leads = [[lead_of(one, other) for other in results] for one in results]
    assert bouts(results) == [(row.count(1), row.count(-1)) for row in leads]


def test_a_text_over_the_limit_is_refused_and_an_odd_one_is_only_read():
    with pytest.raises(FaceUpError, match="over 10 MB"):
        table("é" * 5_000_001)
    assert table("#/" * 2000 + "#/set/" + "1/" * 50_000 + " #/puzzle/1?" + "x" * 10**5) == ([], [])
