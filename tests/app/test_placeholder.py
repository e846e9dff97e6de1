"""What the page draws before Python has started is what the engine draws afterwards."""

import json
import random
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest
from device import Device, as_shown, in_english, solution

from pyengine.app import words
from pyengine.app.controls import controls
from pyengine.app.records import cards_key, new_record
from pyengine.app.results import up_to_date
from pyengine.app.sharing import outgoing_link
from pyengine.app.site_data import site_data
from pyengine.core.deals import FIRST_YEAR, LAST_NUMBER, LAST_YEAR
from pyengine.core.game import Deal
from pyengine.core.view import Scene
from pyengine.games import GAMES, game_named
from pyengine.games.poker.deals import daily_classic
from pyengine.language import as_json
from pyengine.reader import read_link
from pyengine.text.links import link_text

SERVICE = Path(__file__).parents[1] / "web/placeholder-service.js"
# The page leaves these blank. It draws all the rest.
JUDGED = {"lines", "score", "highest", "stars", "star_scores", "best", "level", "par"}
JUDGED |= {"hands", "asks", "locks", "previews", "badge"}
DRAWN_EARLY = [game for game in GAMES if "dealing" in game_named(game).about]
FIRST_DAY, LAST_DAY = date(FIRST_YEAR, 1, 1), date(LAST_YEAR, 12, 31)
TYPED = {
    "fourteen": "5H-9C7D-x-7S-x-x-x-x-x-x-x-x",
    "puzzle": "AS7HKD2C9SQS7D3HJS4C7CKS5H9D2HTS6HKH9C4D7S2D8HKC4H",
}
TYPED["double-fourteen"] = "7H-9C7H-5D" + "-x" * 15
TYPED["juvenile"] = "7H7HAS2S3SKDQDJD" + "-x" * 16
TYPED["classic"] = TYPED["puzzle"]


def drawn_by_page(links, journal=()):
    request = json.dumps(
        {"site": site_data(), "cases": [[link, journal] for link in links]}, default=as_json
    )
    done = subprocess.run(
        ["node", SERVICE], input=request.encode(), capture_output=True, check=True
    )
    return json.loads(done.stdout, object_hook=in_english)


def unjudged(board):
    return {key: value for key, value in board.items() if key not in JUDGED}


def assert_is_the_engines(view, deal):
    attempt = deal.begin()
    scene = Scene(attempt, deal.game.scoring.summarise(attempt), {"guide": False, "switches": []})
    assert unjudged(view["board"]) == unjudged(deal.game.view.board(attempt.state, scene))
    assert (view["name"], view["link"]) == (str(words.deal_name(deal)), link_text(deal))
    assert view["cards"] == cards_key(deal)
    assert view["controls"] == as_shown(controls(up_to_date(new_record(deal, "", "")), attempt))


@pytest.mark.parametrize("kind", ["numbers", "dates"])
@pytest.mark.parametrize("game", DRAWN_EARLY)
def test_5000_deals_are_drawn_as_the_engine_deals_them(game, kind, thorough):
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
    deals = [
        Deal(game_named(game), source) for source in sources[:: every * (1 if thorough else 10)]
    ]
    # With one deck the page finds a daily's number itself.
    links = map(link_text if every == 1 else outgoing_link, deals)
    for deal, drawn in zip(deals, drawn_by_page(links), strict=True):
        assert_is_the_engines(drawn, deal)


def test_typed_cards_variants_and_links_as_chat_apps_leave_them():
    links = [
        *(f"#/{game}/{cards}" for game, cards in TYPED.items()),
        "#/classic/7?table=english",
        "#/classic/7?table=american",
        "#/Puzzle/1344).",
        "#/puzzle/2027-01-01?utm_source=chat&table=english",
        "#/fourteen/2027-01-01?deal=780317&by=41&beat=v1n1ab-a5-h0-z012345",
    ]
    for link, drawn in zip(links, drawn_by_page(links), strict=True):
        assert_is_the_engines(drawn, read_link(link).deal)


@pytest.mark.parametrize("query", ["lesson=sums", "drill=1", "drill=1&from=2027-01-01"])
def test_a_lesson_or_a_drill_shows_no_cards_without_its_task(query):
    assert drawn_by_page([f"#/fourteen/{TYPED['fourteen']}?{query}&utm_source=chat"]) == [None]


def test_the_page_draws_no_cards_that_it_cannot_be_sure_of():
    unplayable = [("#/fourteen/1", "ab"), ("#/classic/1", "a a"), ("#/classic/1", "ab")]
    unplayable += [("#/puzzle/1", move) for move in ("aa", "az", "a", "abc")]
    for link, journal in unplayable:
        assert [drawn["board"] for drawn in drawn_by_page([link], journal.split())] == [None]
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


def test_a_dailys_number_counts_only_where_the_page_cannot_find_it():
    deal = read_link("#/fourteen/2027-01-11").deal
    claims = ["", "?deal=", "?deal=1", f"?deal={deal.game.deals.day_number(deal.source) - 1}"]
    for drawn in drawn_by_page(link_text(deal) + claim for claim in claims):
        assert_is_the_engines(drawn, deal)
    deals = [Deal(game_named("juvenile"), date(2027, 1, 1) + timedelta(days)) for days in range(60)]
    drawn = zip(deals, drawn_by_page(map(link_text, deals)), strict=True)
    sure = [(deal, view) for deal, view in drawn if view["board"]]
    assert 40 < len(sure) < len(deals)
    for deal, view in sure:
        assert_is_the_engines(view, deal)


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
        assert_is_the_engines(drawn, read_link(link).deal)


def random_steps(device, chance, count):
    for _ in range(count):
        legal = device.board["legal"]
        steps = (
            [chance.sample(range(25), 2)] * 4
            if legal is None
            else chance.choices(legal or [[]], k=4)
        )
        if "undo" in (control["id"] for control in device.view["controls"]):
            steps += [
                name.lower() for name in ("Undo", "Redo", "Restart") if name in device.buttons()
            ]
        if step := chance.choice(steps):
            device.do(step)
            yield step


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", DRAWN_EARLY)
def test_a_journal_is_drawn_and_replayed_as_the_engine_plays_it(game, seed):
    chance, link = random.Random(seed), f"#/{game}/9"
    device = Device().open(link)
    steps = list(random_steps(device, chance, 40 if seed else 12))
    [drawn] = drawn_by_page([link], ["practice", *device.record["moves"].split(), "help"])
    assert unjudged(drawn["board"]) == unjudged(device.board)
    # Only the engine knows of a result: it leaves nothing to hint, or to lose by a restart.
    differing = [one["id"] for one in drawn["controls"] if one not in device.view["controls"]]
    unsure = ["hint"] if game_named(game).rules.has_undo else ["restart", "hint"]
    assert differing == (unsure if device.view["result_card"] else [])
    late = Device()
    assert (
        late.replay(late.draft(link, *steps)).open(link).record["moves"] == device.record["moves"]
    )


@pytest.mark.parametrize(
    "link", ["#/fourteen/2027-01-01", "#/puzzle/7", "#/classic/7?table=english"]
)
def test_a_link_with_moves_is_drawn_as_dealt_and_is_not_taken_for_the_deal(link):
    shared = Device().open(link).do(*solution(link)[:3]).shared("moves")["link"]
    damaged = [shared.partition("v1n")[0] + moves for moves in ("", "v1n2aba", "v2n1ab", "v1n0")]
    drawn, *others = drawn_by_page([shared, *damaged])
    assert drawn["link"] == Device().open(shared, agreed=True).view["link"]
    for view in (drawn, *others):
        assert unjudged(view["board"]) == unjudged(Device().open(link).board)
        assert view["link"] != link


def test_cards_from_another_deal_are_drawn_under_their_own_link():
    link = f"#/puzzle/{''.join(daily_classic(date(2027, 1, 1)).cards)}?from=2027-01-01"
    [drawn], view = drawn_by_page([link]), Device().open(link).view
    assert (drawn["link"], unjudged(drawn["board"])) == (view["link"], unjudged(view["board"]))


@pytest.mark.parametrize("game", DRAWN_EARLY)
def test_a_precomputed_daily_opens_with_nothing_more_to_find_for_its_board(game):
    link = f"#/{game}/2031-03-05"
    precomputed = Device().call("precompute", link=link)
    assert Device().open(link).settle().board == precomputed["board"]
    # Other figures than the true ones show that these are used, and not worked out again.
    told = (
        {"annealed": 100} if game == "puzzle" else {"level": "easy"} if game == "fourteen" else {}
    )
    opened = Device().open(f"#/{game}/2031-03-06", findings=precomputed["findings"] | told)
    assert told.items() <= opened.record["summary"].items()
    assert opened.record["status"] == "seen"


def test_the_engine_checks_a_dailys_number(device):
    true = Device().open("#/fourteen/2027-01-01").board["columns"]
    assert device.open("#/fourteen/2027-01-01?deal=780318").board["columns"] == true
    assert "not this day's" in device.opened["problem"]
    assert device.open("#/fourteen/2027-01-01?deal=780317").opened["problem"] is None
    assert device.view["link"] == "#/fourteen/2027-01-01"
