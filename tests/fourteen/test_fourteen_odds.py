"""The visit to every position, against a plain count and a separate program's table."""

import csv
from pathlib import Path

import pytest
from fourteen_cases import EMPTY, doubled, part_played, play_out, scattered

import pyengine
from pyengine.api.fourteen import hardest
from pyengine.core.search import finish
from pyengine.games.fourteen import searches
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.scoring import shown_level
from pyengine.games.fourteen.solve import whole_game
from pyengine.games.fourteen.solve.leftovers import find_leftovers
from pyengine.games.fourteen.solve.some_wins import some_wins
from pyengine.games.fourteen.solve.wins import count_wins
from pyengine.games.fourteen.spreads import DOUBLE
from tools.bench.plain_count import plain_count

with Path(__file__).with_name("odds.tsv").open() as file:
    ROWS = {int(row["deal"]): row for row in csv.DictReader(file, delimiter="\t")}
WINNABLE = {deal: row for deal, row in ROWS.items() if row["lines"] != "0"}
SMALL = [EMPTY, *(make(seed) for make in (scattered, doubled) for seed in range(60))]


def test_the_table_of_odds(thorough):
    for deal, row in list(ROWS.items())[:: 1 if thorough else 27]:
        chance, lines, positions, *_ = pyengine.odds(deal)
        assert chance == pytest.approx(float(row["chance"]), rel=1e-10, abs=0)
        assert (str(lines), str(positions)) == (row["lines"], row["positions"])


def test_every_figure_is_that_of_the_plain_count():
    for position in [*SMALL, *map(part_played, range(20))]:
        found = pyengine.odds(position)
        assert found[:3] == pytest.approx(plain_count(position), rel=1e-12, abs=0)
        assert [move for move, *_ in found.moves] == position.legal_moves()
        for move, *figures in found.moves[:3]:
            assert figures == pytest.approx(plain_count(position.play(move))[:2], rel=1e-12, abs=0)


def test_what_is_left_over_is_what_every_ending_leaves():
    for start in SMALL:
        facts = finish(find_leftovers(start))
        for position in [start, *map(start.play, start.legal_moves()[:1])]:
            _, endings = play_out(position)
            never, fewest = facts.of(position)
            assert set(never) == set.intersection(*endings)
            assert fewest == min(map(len, endings))


def test_some_wins_are_never_more_than_all():
    for position in SMALL:
        chance, lines, _ = plain_count(position)
        narrow, wide = (finish(some_wins(position, width)) for width in (2, 10**6))
        assert narrow.chance <= chance * (1 + 1e-12) and narrow.lines <= lines
        assert wide == pytest.approx((chance, lines), rel=1e-12, abs=0)


def test_it_yields_often_and_gives_two_decks_up_early(monkeypatch):
    slices = sum(1 for _ in count_wins(numbered_deal(2)))
    assert slices > int(ROWS[2]["positions"]) / (2 * whole_game.POSITIONS_PER_SLICE)
    slices = sum(1 for _ in count_wins(numbered_deal(1, DOUBLE)))
    assert slices <= whole_game.MOST_POSITIONS_IF_VAST / whole_game.POSITIONS_PER_SLICE
    monkeypatch.setattr(whole_game, "MOST_POSITIONS", 30_000)  # The real limit takes seconds.
    with pytest.raises(pyengine.NotKnownError, match="too many positions"):
        pyengine.odds(numbered_deal(1, DOUBLE))


def test_the_api_goes_to_the_full_limit_on_a_wide_board():
    position = pyengine.fourteen_deal(3, columns=16)
    assert finish(count_wins(position)) is None
    assert pyengine.odds(position).positions == 245_946


def test_the_cards_that_never_leave_have_the_same_limit(monkeypatch):
    expected = pyengine.odds(3)
    monkeypatch.setattr(whole_game, "VAST", 0)
    monkeypatch.setattr(whole_game, "MOST_POSITIONS_IF_VAST", 0)
    assert expected.never
    assert pyengine.odds(3) == expected


def test_any_game_is_given_up_at_the_limit(monkeypatch):
    monkeypatch.setattr(whole_game, "MOST_POSITIONS", 1000)
    assert finish(count_wins(numbered_deal(2))) is None


def test_the_hardest_are_those_of_the_table(monkeypatch):
    monkeypatch.setattr(hardest, "LISTED", 3)
    deals = [deal for deal in WINNABLE if deal <= 50]
    found = pyengine.hardest(range(1, 51))
    by_chance = sorted(deals, key=lambda deal: float(ROWS[deal]["chance"]))
    assert [one.deal for one in found.deals] == by_chance[:3]
    assert found.fewest_lines.deal == min(deals, key=lambda deal: int(ROWS[deal]["lines"]))
    assert pyengine.hardest([3, 13]) == ([], None)


def test_a_deal_is_expert_exactly_when_its_chance_is_under_one_in_a_thousand(thorough):
    for deal, row in list(WINNABLE.items())[: None if thorough else 40]:
        rating = finish(searches.rating_of(numbered_deal(deal)).find())
        assert (shown_level(*rating) == "expert") == (float(row["chance"]) < 0.001)
        assert rating.level == pyengine.level(deal).level != "expert"


def test_the_deals_nearest_to_one_in_a_thousand_fall_on_either_side():
    chances = {deal: float(row["chance"]) for deal, row in WINNABLE.items()}
    under = max((deal for deal in chances if chances[deal] < 0.001), key=chances.get)
    over = min((deal for deal in chances if chances[deal] >= 0.001), key=chances.get)
    ratings = (finish(searches.rating_of(numbered_deal(deal)).find()) for deal in (under, over))
    assert [shown_level(*rating) for rating in ratings] == ["expert", "hard"]
    assert [shown_level("hard", chance) for chance in (0.000999, 0.001)] == ["expert", "hard"]
