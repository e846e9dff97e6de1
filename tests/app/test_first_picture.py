"""What the page draws before Python has started is what the engine draws afterwards."""

import json
import random
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest
from device import Device

from pyengine.app import words
from pyengine.app.outline import outline
from pyengine.app.sharing import outgoing_link
from pyengine.app.view import controls
from pyengine.core.attempt import Attempt
from pyengine.core.deal import Deal
from pyengine.core.seeds import FIRST_YEAR, LAST_NUMBER, LAST_YEAR
from pyengine.core.showing import Scene
from pyengine.games import GAMES, game_named
from pyengine.games.poker.deals import daily_classic
from pyengine.games.reader import read_link
from pyengine.text.links import link_text

SERVICE = Path(__file__).parents[1] / "web/sketch-service.js"
# The page leaves these blank. It draws all the rest.
JUDGED = {"lines", "score", "peak", "stars", "star_scores", "best", "level", "engine", "par"}
JUDGED |= {"hands", "asks", "locks", "previews"}
FIRST_DAY, LAST_DAY = date(FIRST_YEAR, 1, 1), date(LAST_YEAR, 12, 31)
TYPED = {
    "fourteen": "5H-9C7D-x-7S-x-x-x-x-x-x-x-x",
    "puzzle": "AS7HKD2C9SQS7D3HJS4C7CKS5H9D2HTS6HKH9C4D7S2D8HKC4H",
}
TYPED["double-fourteen"] = "7H-9C7H-5D" + "-x" * 15
TYPED["juvenile"] = "7H7HAS2S3SKDQDJD" + "-x" * 16
TYPED["classic"] = TYPED["puzzle"]


def drawn_by_page(links, commands=()):
    request = json.dumps({"outline": outline(), "cases": [[link, commands] for link in links]})
    done = subprocess.run(
        ["node", SERVICE], input=request.encode(), capture_output=True, check=True
    )
    return json.loads(done.stdout)


def unjudged(board):
    return {key: value for key, value in board.items() if key not in JUDGED}


def assert_is_the_engines(picture, deal):
    attempt = Attempt.begin(deal)
    scene = Scene(attempt, deal.game.measure(attempt), {"guide": False, "switches": []})
    assert unjudged(picture["board"]) == unjudged(deal.game.board(attempt.state, scene))
    assert (picture["name"], picture["link"]) == (words.deal_name(deal), link_text(deal))
    assert picture["controls"] == controls(attempt)


@pytest.mark.parametrize("kind", ["numbers", "dates"])
@pytest.mark.parametrize("game", GAMES)
def test_5000_deals_are_drawn_as_the_engine_deals_them(game, kind):
    chance = random.Random(game)
    if kind == "numbers":
        sources = [*range(1, 2000), *chance.sample(range(1, LAST_NUMBER), 3000), LAST_NUMBER]
    else:
        offsets = chance.sample(range((LAST_DAY - FIRST_DAY).days), 3000)
        soon = (date(2026, 12, 1) + timedelta(days) for days in range(1998))
        sources = [FIRST_DAY, LAST_DAY, *soon, *(FIRST_DAY + timedelta(days) for days in offsets)]
    assert len(sources) == 5000
    # A preset shares the code of its game, and its deals are twice the size.
    every = 20 if "preset_of" in game_named(game).about else 1
    deals = [Deal(game_named(game), source) for source in sources[::every]]
    for deal, drawn in zip(deals, drawn_by_page(map(outgoing_link, deals)), strict=True):
        assert_is_the_engines(drawn["picture"], deal)


def test_typed_cards_variants_and_links_as_chat_apps_leave_them():
    links = [
        *(f"#/{game}/{cards}" for game, cards in TYPED.items()),
        f"#/puzzle/{''.join(daily_classic(date(2027, 1, 1)).cards)}?from=2027-01-01",
        f"#/puzzle/{TYPED['puzzle']}?from=chat",
        "#/classic/7?table=english",
        "#/classic/7?table=american",
        "#/Puzzle/1344).",
        "#/puzzle/2027-01-01?utm_source=chat&table=english",
        "#/fourteen/2027-01-01?deal=780317&by=41&beat=v1n1ab-a5-h0-z012345",
    ]
    for link, drawn in zip(links, drawn_by_page(links), strict=True):
        assert_is_the_engines(drawn["picture"], read_link(link).deal)


@pytest.mark.parametrize("query", ["lesson=sums", "drill=1", "drill=1&from=2027-01-01"])
def test_a_lesson_or_a_drill_waits_for_its_task_under_its_own_link(query):
    link = f"#/fourteen/{TYPED['fourteen']}?{query}"
    (drawn,) = drawn_by_page([f"{link}&utm_source=chat"])
    assert drawn["picture"]["link"] == link_text(read_link(link).deal)
    assert (drawn["picture"]["board"], drawn["picture"]["parent"]) == (None, "#/learn/fourteen")


def test_the_page_draws_no_cards_that_it_cannot_be_sure_of():
    dailies = ["", "?deal=", "?deal=78031", "?deal=1", "?deal=7803170", "?deal=780317x"]
    for drawn in drawn_by_page(f"#/fourteen/2027-01-01{query}" for query in dailies):
        assert (drawn["picture"]["board"], drawn["picture"]["name"]) == (None, "Daily, 1 Jan 2027")
    refused = [
        *(f"#/puzzle/{name}" for name in ("0", LAST_NUMBER + 1, "2027-02-30", "1899-12-31", "")),
        f"#/puzzle/{TYPED['puzzle'][:-2]}",
        f"#/puzzle/{TYPED['puzzle'][:-2]}AS",
        f"#/fourteen/{TYPED['fourteen'][:-1]}",
        "#/double-fourteen/7H-7H-7H-7S" + "-x" * 14,
        "#/classic/7?table=french",
        "#/chess/7",
    ]
    assert drawn_by_page(refused) == [None] * len(refused)


def test_a_damaged_link_is_drawn_truly_or_not_at_all():
    chance, links = random.Random(11), []
    whole = [f"#/puzzle/{TYPED['puzzle']}", "#/classic/2027-01-01?table=english", "#/fourteen/1344"]
    for link in chance.choices(whole, k=2000):
        start = chance.randrange(len(link) + 1)
        patch = chance.choice(
            ["", *"0129xXtT-/?&=.,)% ", "10", "&table=american", "?table=english"]
        )
        links.append(link[:start] + patch + link[start + chance.choice([0, 1, 2]) :])
    sure = [(link, one) for link, one in zip(links, drawn_by_page(links), strict=True) if one]
    assert 200 < len(sure) < 1800
    for link, drawn in sure:
        assert_is_the_engines(drawn["picture"], read_link(link).deal)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("link", ["#/puzzle/2027-01-01", "#/classic/9?table=english"])
def test_pencilled_moves_leave_the_cards_where_the_engine_puts_them(link, seed):
    chance, device, commands = random.Random(seed), Device().open(link), []
    for _ in range(chance.randint(1, 24)):
        places = chance.choice(device.board["legal"] or [chance.sample(range(25), 2)])
        undoes = "Undo" in device.buttons() and chance.random() < 0.3
        commands.append({"do": "undo"} if undoes else {"do": "move", "places": places})
        device.run(commands[-1])
    [drawn] = drawn_by_page([link], commands)
    assert not drawn["isHolding"]
    assert unjudged(drawn["picture"]["board"]) == unjudged(device.board)


def test_a_move_that_needs_a_rule_is_held_and_not_drawn():
    [held], [bare] = (
        drawn_by_page(["#/fourteen/1"], commands)
        for commands in ([{"do": "move", "places": [0, 5]}], [])
    )
    assert (held["isHolding"], held["picture"]) == (True, bare["picture"])


@pytest.mark.parametrize("game", GAMES)
def test_a_foreseen_daily_opens_with_nothing_more_to_find_for_its_board(game):
    link = f"#/{game}/2031-03-05"
    foreseen = Device().call("foresee", link=link)
    assert Device().open(link).settle().board == foreseen["board"]
    # Other figures than the true ones show that these are used, and not worked out again.
    told = (
        {"annealed": 100} if game == "puzzle" else {"level": "easy"} if game == "fourteen" else {}
    )
    opened = Device().open(f"#/{game}/2031-03-06", findings=foreseen["findings"] | told)
    assert told.items() <= opened.record["summary"].items()
    assert opened.record["status"] == "seen"


def test_early_moves_belong_to_the_board_that_was_drawn(device):
    link = "#/puzzle/1"
    drawn = device.open(link).do([0, 1]).record
    device.do([2, 3])
    assert device.open(link, spare=drawn, as_drawn=True).record["moves"] == "ab"
    assert device.open(link, as_drawn=True).record["moves"] == ""
    assert device.opened["as_drawn"]
    device.open(link, spare=drawn | {"moves": "zz"}, as_drawn=True)
    assert (device.opened["as_drawn"], device.record["moves"]) == (False, "ab cd")


def test_the_engine_checks_a_dailys_number(device):
    true = Device().open("#/fourteen/2027-01-01").board["columns"]
    device.open("#/fourteen/2027-01-01?deal=780318", as_drawn=True)
    assert (device.board["columns"], device.opened["as_drawn"]) == (true, False)
    assert "not this day's" in device.opened["problem"]
    assert device.open("#/fourteen/2027-01-01?deal=780317").opened["problem"] is None
    assert device.view["link"] == "#/fourteen/2027-01-01"
