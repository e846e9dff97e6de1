"""A set's link reads back whole, and damage costs only what it touches."""

from datetime import date
from random import Random
from urllib.parse import quote

import pytest
from made_up import random_result, signed

from pyengine.core.search import finish
from pyengine.errors import FaceUpError
from pyengine.group.entrants import judged
from pyengine.group.set_links import read_set, set_link
from pyengine.group.sets import day_set, deal_set, week_set
from pyengine.reader import read_link
from pyengine.text.links import link_text

LINKS = [
    "#/fourteen/1344",
    "#/puzzle/2027-01-01",
    "#/classic/7?table=english",
    "#/double-fourteen/2",
    "#/fourteen/5H9C-x-5D-9S",
    "#/puzzle/8CKC7S4HQS9SAHQD3H9DTS7HQCTH4S2SADTD4C5H3C8SKDJH9H",
]
DEALS = [read_link(link).deal for link in LINKS]
TITLE = "<b>Café</b> 会 =1+1/?&#."
DAY = date(2027, 1, 1)


def sample(seed, deals=DEALS[:3]):
    random = Random(seed)
    results = [random_result(deal, random, t=random.randrange(999), g=1.5) for deal in deals]
    return signed(set_link(deal_set(TITLE, deals), results), "Zoë"), results


def positions(results):
    return [(link_text(deal), deal.after(sent.moves), sent.fields["a"]) for deal, sent in results]


@pytest.mark.parametrize("seed", range(12))
def test_a_set_and_its_results_read_back_however_the_link_was_passed_on(seed):
    link, results = sample(seed, DEALS)
    for passed_on in (link, link.upper(), quote(link, safe=""), f"(https://a.org/{link}&x=1)."):
        found, received, problems = read_set(passed_on)
        assert (found, problems) == (deal_set(TITLE, DEALS), [])
        assert positions(received) == positions(results)
        assert {sent.nickname for _, sent in received} == {"Zoë"}


def test_the_format_stays_as_it_is():
    link = set_link(deal_set("Club", DEALS[:3]), sample(1)[1])
    assert link == (
        "#/set/3.436c7562.z476453/fourteen.1344.za36110/puzzle.2027-01-01.z64211f"
        "/classic.7.table.english.z05a74d?beat=3/1e3-a6539906e60g1.5h2t137-zbffb5f"
        "/auh9pdwq1n1g3c8v2s7oi6y3mdifcvz-a2828542e60g1.5h0s30t622-z972c79"
        "/4lg3bhc9551xh3b4p-a9563001e60g1.5h0t12-z677fce"
    )


@pytest.mark.parametrize("seed", range(20))
def test_any_number_of_swaps_gives_a_short_link_with_the_true_score_and_count(seed):
    deal = DEALS[1]
    result = random_result(deal, Random(seed), most_moves=400)
    link = set_link(day_set(DAY), [result])
    [received] = read_set(link).results
    summary = finish(judged(*received)).summary
    moves = result.challenge.moves
    assert len(link) < 100
    if len(moves) > 24:
        assert summary["score"] == deal.game.rules.progress(deal.dealt, deal.after(moves))
        assert summary["swaps"] + summary["left_out"] == len(moves)
    else:
        assert received.challenge.moves == moves


def damaged(link):
    for at in range(len("#/set/"), len(link)):
        yield link[:at]
        yield link[:at] + "10"[link[at] == "1"] + link[at + 1 :]
        yield link[:at] + link[at + 1 :]


def test_damage_never_gives_what_was_not_sent_and_is_told():
    link, results = sample(3)
    whole, query = read_set(link), link.index("?")
    for broken in damaged(link):
        try:
            found, received, problems = read_set(broken)
        except FaceUpError:
            assert len(broken) < link.index("/puzzle")
            continue
        assert set(found.deals) <= set(DEALS) and found.name in (TITLE, "")
        assert all(one in positions(results) for one in positions(received))
        assert {sent.nickname for _, sent in received} <= {"Zoë", ""}
        # Cut just before its results, it is the set's own link.
        is_bare = broken.rstrip("?") == link[:query]
        assert problems or is_bare or (found, received) == whole[:2], broken
        if len(broken) >= len(link) - 1 and link[query - 1 : query + 4] in broken:
            assert len(found.deals) >= 1 + ("/puzzle" in broken and "/classic" in broken)


def test_a_cut_keeps_every_deal_and_the_results_before_it():
    link, results = sample(4)
    found, received, [problem] = read_set(link[:-3])
    assert (found.deals, positions(received)) == (tuple(DEALS[:3]), positions(results[:2]))
    assert "some of its results are missing" in str(problem)
    found, received, [problem] = read_set(link[: link.index("/classic") + 12])
    assert (found.name, len(found.deals), received) == (TITLE, 2, [])
    assert "1 deal is missing" in str(problem)


def test_days_and_weeks_are_sets_in_which_a_result_keeps_its_variant():
    week = week_set(DAY)
    assert (set_link(week), str(week.title)) == ("#/set/2026-w53", "Week of 28 Dec 2026")
    assert (week.days[-1], len(week.deals)) == (date(2027, 1, 3), 21)
    assert read_set("#/set/this-week", date(2027, 1, 3)).deal_set == week
    assert read_set("#/set/last-week", date(2027, 1, 4)).deal_set == week
    assert set_link(read_set("#/set/today", DAY).deal_set) == "#/set/2027-01-01"
    english = random_result(read_link("#/classic/2026-12-29?table=english").deal, Random(1))
    assert read_set(set_link(week, [english])).results == [english]


@pytest.mark.parametrize("path", ["", "2027-02-30", "2027-w54", "1899-w01", "3000-01-01", "a/b"])
def test_a_link_that_names_no_set_is_refused(path):
    with pytest.raises(FaceUpError):
        read_set(f"#/set/{path}")


def test_fifty_deals_are_the_most():
    deals = [read_link(f"#/puzzle/{number + 1}").deal for number in range(51)]
    full = deal_set("", deals[:50] * 2)
    assert read_set(set_link(full)).deal_set.deals == tuple(deals[:50])
    for too_many in (
        lambda: deal_set("", deals),
        lambda: read_set(set_link(full._replace(deals=deals))),
    ):
        with pytest.raises(FaceUpError, match="50 deals, and this has 51"):
            too_many()
