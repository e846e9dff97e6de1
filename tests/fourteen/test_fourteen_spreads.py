"""Two decks and other widths: the deals, and every search against a plain one."""

import csv
from itertools import count, islice
from pathlib import Path

import pytest
from fourteen_cases import doubled, is_lost, most_moves, random_game, replay

from pyengine.core.cards import DECK, face_of
from pyengine.core.search import finish, first_of, within
from pyengine.errors import NotKnownError
from pyengine.games.fourteen.checker import proves_lost
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.explain.cases import CaseSearch
from pyengine.games.fourteen.explain.knot import find_knot
from pyengine.games.fourteen.explain.proof import as_tree
from pyengine.games.fourteen.explain.steps import proof_of, steps_for
from pyengine.games.fourteen.rules import FAMILY, Position, exceed_a_deck
from pyengine.games.fourteen.solve import solver
from pyengine.games.fourteen.solve.furthest import _reach_smallest_ending, furthest_line
from pyengine.games.fourteen.solve.packed import PackedColumns
from pyengine.games.fourteen.solve.restarts import restarts
from pyengine.games.fourteen.spreads import DOUBLE, JUVENILE, ONE_DECK, PRESETS
from pyengine.games.fourteen.symbols import resolved, symbol, symbols
from pyengine.language import fixed

# As PySolFC deals them.
with Path(__file__).with_name("two-decks.tsv").open() as file:
    PYSOL = list(csv.DictReader(file, delimiter="\t"))


def endgame(seed):
    """The last 24 cards or so of a random game of two decks."""
    deal = numbered_deal(seed + 1, (DOUBLE, JUVENILE)[seed % 2])
    return replay(deal, random_game(deal, seed)[:40])


@pytest.fixture(scope="module")
def judged():
    endgames = (one for one in map(endgame, range(150)) if one.cards_left == 24)
    return [(position, is_lost(position)) for position in (*map(doubled, range(400)), *endgames)]


@pytest.mark.parametrize("row", PYSOL, ids=lambda row: row["game"] + row["deal"])
def test_deals_equal_pysolfcs(row):
    columns = numbered_deal(int(row["deal"]), PRESETS[row["game"]]).columns
    assert "-".join("".join(map(face_of, column)) for column in columns) == row["columns"]
    assert len({card for column in columns for card in column}) == 104


@pytest.mark.parametrize("width", ONE_DECK)
def test_any_width_lays_the_usual_shuffle_in_rows(width):
    usual, columns = numbered_deal(7).columns, numbered_deal(7, ONE_DECK[width]).columns
    assert len(columns) == width
    for at in range(len(DECK)):
        assert columns[at % width][at // width] == usual[at % 12][at // 12]


def test_the_samples_are_of_every_kind(judged):
    kinds = [(exceed_a_deck(position.cards), lost) for position, lost in judged]
    assert min(map(kinds.count, set(kinds))) > 20
    assert len(set(kinds)) == 4


def test_the_solver_agrees_with_the_plain_one(judged):
    for position, lost in judged:
        line = finish(solver.winning_line(position))
        assert (line is None) == lost
        assert lost or replay(position, line).won


@pytest.mark.parametrize("search", ["pairing", "sweep", "sweep backwards", "restarts"])
def test_each_search_of_the_race_is_right_by_itself(judged, search):
    for position, lost in judged:
        if lost and search == "restarts":
            continue
        upright, upside_down = (
            PackedColumns(position.columns),
            PackedColumns(position.upside_down().columns),
        )
        line = finish(
            {
                "pairing": solver._paired_line(upright),
                "sweep": solver._swept(upright, backwards=False),
                "sweep backwards": solver._swept(upside_down, backwards=True),
                "restarts": restarts(position.columns),
            }[search]
        )
        assert (line is None) == lost
        assert lost or replay(position, line).won


def test_the_furthest_line_is_the_longest(judged):
    for position in islice((position for position, lost in judged if lost), 0, None, 2):
        most = most_moves(position)
        for line in map(
            finish,
            (furthest_line(position), _reach_smallest_ending(PackedColumns(position.columns))),
        ):
            assert replay(position, line).cards_left == position.cards_left - 2 * most


def test_every_lost_position_has_a_proof_that_the_checker_accepts(judged):
    for position in (position for position, lost in judged if lost):
        proof, steps = finish(proof_of(position).find()), finish(steps_for(position))
        assert proves_lost(position.columns, as_tree(proof))
        assert all(set(step.marks) <= set(position.cards) for step in steps)
        by_cases = finish(CaseSearch(position.columns).refute()).proof
        assert proves_lost(position.columns, as_tree(by_cases))


def test_a_knot_holds_with_the_rest_of_its_families_lifted(judged):
    for position in islice((position for position, lost in judged if lost), 60):
        knot = finish(find_knot(position))
        families = {FAMILY[card[0]] for card in knot}
        lifted = [
            (one,) for one in position.cards if FAMILY[one[0]] in families and one not in knot
        ]
        assert is_lost(Position((*position.only(knot).columns, *lifted)))


@pytest.mark.parametrize(
    ("spread", "number", "is_winnable"),
    [
        (DOUBLE, 3939, True),
        (JUVENILE, 4555, True),
        (DOUBLE, 96417, False),
        (JUVENILE, 63315, False),
    ],
)
def test_deals_that_lose_the_search_for_a_pairing_take_little_work(spread, number, is_winnable):
    deal = numbered_deal(number, spread)
    patience = range(3000)
    line = finish(first_of(solver.winning_line(deal), _then("ran out", patience)))
    assert replay(deal, line).won if is_winnable else line is None


def _then(answer, slices):
    yield from slices
    return answer


def test_a_search_that_runs_out_of_time_has_no_answer():
    with pytest.raises(NotKnownError, match="not known"):
        finish(within(0.001, _then("never", count())))
    assert finish(within(60, _then("in time", range(3)))) == "in time"


def test_twins_are_told_apart_by_their_columns():
    columns = (("9C", "7H"), ("5D",), ("9C2",), ("7H2", "5D2"))
    cards = Position(columns).cards
    pair = symbols(["7H", "7H2"])
    text = fixed("{a} wins, {b} loses. {pair} pair.", a=symbol("9C2"), b=symbol("9C"), pair=pair)

    def told(*arguments):
        return str(resolved(*arguments))

    assert told(text, columns, cards) == "9♣ (column 3) wins, 9♣ (column 1) loses. 7♥ and 7♥ pair."
    assert told(text, columns, cards, True) == "9♣ (3) wins, 9♣ (1) loses. 7♥ and 7♥ pair."
    assert told(text, columns, []) == "9♣ wins, 9♣ loses. 7♥ and 7♥ pair."
    assert told(symbol("9C2"), columns[1:], cards) == "9♣"
    assert told(symbol("9C2"), (("9C", "9C2"),), cards) == "9♣ (lower)"
