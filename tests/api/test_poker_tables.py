"""Tables of points as people type them, and as players are given them."""

import pickle
from collections.abc import Mapping, Sequence
from typing import get_args, get_origin

import pytest

import pyengine
from pyengine import UnreadableError, table_points

NUMBERS = [-41, 96, -7, -113, 58, -90, 22, 104, -65, 13]
TYPED = ",".join(map(str, NUMBERS))


def numbers_of(table):
    return list(table_points(table).values())[::-1]


@pytest.mark.parametrize(
    "table",
    [
        NUMBERS,
        TYPED,
        str(NUMBERS),
        f"\ufeff{TYPED},\r\n",
        TYPED.replace(",", "\t").replace("-", "−"),
        TYPED.replace(",", ".0; ").replace("96", "+96"),
    ],
)
def test_ten_numbers_run_from_nothing_up(table):
    assert numbers_of(table) == NUMBERS
    assert (table_points(table)["nothing"], table_points(table)["royal flush"]) == (-41, 13)


@pytest.mark.parametrize(
    ("table", "royal_flush"),
    [
        ("0 2 5 10 15 20 25 50 75 1,000", 1000),
        ("0, 2, 5, 10, 15, 20, 25, 50, 75, 1,500", 1500),
        ("0;2;5;10;15;20;25;50;75;-1,000,000", -1_000_000),
        ("0,2,5,10,15,20,25,50,75,100", 100),
        ("0,2,5,10,15\n20,25,50,75,100", 100),
        ("['0','2','5','10','15','20','25','50','75','100']", 100),
        ("0.000 2.000 5.000 10.000 15.000 20.000 25.000 50.000 75.000 100.000", 100),
    ],
)
def test_a_comma_marks_thousands_only_where_it_does_not_part_the_numbers(table, royal_flush):
    assert numbers_of(table) == [0, 2, 5, 10, 15, 20, 25, 50, 75, royal_flush]


@pytest.mark.parametrize("table", ["british", "English ", "0 1 3 6 12 5 10 16 30 30"])
def test_the_english_table_by_other_names(table):
    assert pyengine.classic_deal(1, table).table == "english"
    assert pyengine.link(1, "classic", table=table) == "#/classic/1?table=english"


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("0,2,5", "ten numbers, not 3: they are for nothing, pair, two pair"),
        ("2 5 10 15 20 25 50 75 1,000", 'ten numbers, not 9, with "1,000" as one'),
        ("2, 5, 10, 15, 20, 25, 50, 75, 1,500", 'ten numbers, not 9, with "1,500" as one'),
        ("2,5,10,15,20,25,50,75,1,000", '"000" in the table may mark thousands'),
        ("2 5 10 15 20 25 50 75 1 000", '"000" in the table may mark thousands'),
        ("0 2 5 10 15 20 25 50 75 1.000", '"1.000" in the table may mark thousands'),
        ("2 5 10 15 20 25 50 75 1'500", "1'500\" in the table is not a whole number"),
        ("2,5 5 10 15 20 25 50 75 100", '"2,5" in the table is not a whole number'),
        ([1] * 11, "ten numbers, not 11"),
        (TYPED.replace("58", "lots"), '"lots" in the table is not a whole number'),
        (TYPED.replace("58", "5.8"), '"5.8" in the table is not a whole number'),
        (TYPED.replace("58", "1e9"), '"1e9" in the table is not a whole number'),
        ([*NUMBERS[:9], 2.5], "royal flush must be a whole number"),
        ([*NUMBERS[:9], "2"], "royal flush must be a number"),
        (TYPED.replace("58", "-1000001"), "straight is too large"),
        ([*NUMBERS[:9], 10**5000], "royal flush is too large"),
        (TYPED + "9" * 5000, "too long"),
        ("", "is not a table"),
        ("random", "add a seed, as in random:1"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "list",
)
def test_a_faulty_table_is_refused(table, cause):
    with pytest.raises(UnreadableError, match=cause):
        table_points(table)


@pytest.mark.parametrize(("points", "cause"), [(2.5, "whole number"), (1e300, "too large")])
def test_only_scoring_takes_any_number(points, cause):
    house = {**table_points(), "pair": points}
    assert pyengine.score_hand("2C 2D", house).points == points
    for search in pyengine.best_grid, pyengine.coach_game:
        with pytest.raises(UnreadableError, match=cause):
            search(1, house)


def test_a_seed_always_gives_the_same_table():
    assert numbers_of("ameritish:1") == [0, 1, 4, 11, 8, 9, 17, 29, 44, 55]
    assert numbers_of("Random 1") == [-88, 86, 83, 125, 114, -101, 7, 19, -46, 83]
    assert numbers_of("hypercorner:1") == [-1, -1, 1, 1, 1, 1, -1, -1, -1, 1]
    assert numbers_of("single hand:1") == [0, 0, 0, 0, 0, 0, 1, 0, 0, 0]


def test_each_family_fills_its_range():
    def tables(family):
        return [numbers_of(f"{family}:{seed}") for seed in range(500)]

    assert {n for table in tables("random") for n in table} == set(range(-128, 128))
    assert {n for table in tables("hypercorner") for n in table} == {-1, 1}
    assert {tuple(table) for table in tables("single-hand")} == {
        tuple(int(at == hand) for at in range(10)) for hand in range(10)
    }
    ameritish = tables("ameritish")
    assert {table[-1] for table in ameritish} <= set(range(30, 101))
    for table in ameritish:
        for points, *ends in zip(table, numbers_of("american"), numbers_of("english"), strict=True):
            low, high = sorted([ends[0] / 100 * table[-1], ends[1] / 30 * table[-1]])
            assert low - 0.5 <= points <= high + 0.5


@pytest.mark.parametrize("seed", range(3))
def test_the_best_grid_is_proven_on_an_ameritish_table(seed):
    best = pyengine.best_grid(seed + 1, f"ameritish:{seed}")
    assert best.proven
    assert pyengine.score(best.grid, f"ameritish:{seed}").total == best.score


def test_an_unproven_grid_says_why():
    best = pyengine.best_grid(1, NUMBERS, seconds=0.05)
    assert not best.proven
    assert "a straight flush to score at least as much as a line with no hand" in str(best)


def given_to_a_player(table):
    given = []
    pyengine.classic_trial(lambda grid, _, one: given.append(one) or grid.index(None), [1], table)
    return given[0]


@pytest.mark.parametrize("table", ["american", "english", TYPED])
def test_a_player_is_always_given_a_mapping(table):
    given = given_to_a_player(table)
    assert isinstance(given, Mapping)
    assert dict(given) == given == table_points(given) == table_points(table)
    assert pickle.loads(pickle.dumps(given))["flush"] == table_points(table)["flush"]


def test_a_named_table_reaches_a_player_as_its_points_alone():
    given = given_to_a_player("english")
    assert not isinstance(given, str)
    assert given != "english"
    assert {given: 1}[given_to_a_player("british")] == 1
    assert pyengine.classic_deal(1, given).table == "english"


def test_the_type_of_a_table_has_every_form_that_the_manual_gives():
    forms = tuple(get_origin(form) or form for form in get_args(pyengine.Table))
    assert forms == (str, Sequence, Mapping)
