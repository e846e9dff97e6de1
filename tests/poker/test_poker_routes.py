"""Par, the beam behind it, and what a hint says that it is building."""

from functools import cache, reduce
from itertools import pairwise
from random import Random

import pytest
from poker_cases import FEWEST_SWAPS, deal_of, shuffled

from pyengine.core.search import finish
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.grid import LINES, grid_score, swapped
from pyengine.games.poker.hands import AMERICAN, NO_FLUSHES, Table, hand_of, made_by
from pyengine.games.poker.puzzle.hints import aim_of, most_wanted
from pyengine.games.poker.search import routes
from pyengine.games.poker.search.anneal import Annealer, anneal, progress
from pyengine.games.poker.search.beam import beam_for
from pyengine.games.poker.search.line_sums import SWAPS, LineSums
from pyengine.games.poker.search.routes import hint_route, par_route, plan
from pyengine.games.poker.search.within import best_within


@cache
def tables(number):
    dealt = numbered_deal(number).cards
    annealed = finish(Annealer(dealt, number).run(passes=1, steps=5_000))
    return finish(beam_for(dealt)), annealed


def most_in(grid, swaps):
    """The highest score within so many swaps, by trying them all."""
    if swaps == 1:
        sums = LineSums(grid)
        return sums.score + max(0, *map(sums.gain, SWAPS))
    return max(most_in(swapped(grid, swap), swaps - 1) for swap in SWAPS)


@pytest.mark.parametrize("day", FEWEST_SWAPS, ids=lambda day: day["date"])
def test_par_makes_the_target_within_a_swap_of_the_fewest_known(day):
    deal, target = deal_of(day["date"]), int(day["target"])
    beam, annealed = finish(beam_for(deal.cards)), finish(anneal(deal))
    par = finish(par_route(beam, deal.cards, target, annealed.grid))
    assert reduce(swapped, par.swaps, deal.cards) == par.grid
    assert grid_score(par.grid) >= target
    assert len(par.swaps) <= int(day["swaps"]) + 1
    assert not par.proven


@pytest.mark.parametrize("width", [1, 20])
def test_a_short_par_is_the_fewest_swaps_whatever_the_beam_finds(width, monkeypatch):
    monkeypatch.setattr(routes, "PAR_WIDTH", width)
    (beam, annealed), dealt = tables(1), numbered_deal(1).cards
    for swaps in range(4):
        target = finish(best_within(dealt, swaps)).score
        par = finish(par_route(beam, dealt, target, annealed.grid))
        assert (len(par.swaps), par.proven) == (swaps, True)
        assert reduce(swapped, par.swaps, dealt) == par.grid
        assert grid_score(par.grid) == target


def test_a_proof_that_finds_a_shorter_way_takes_it(monkeypatch):
    (beam, annealed), dealt = tables(1), numbered_deal(1).cards
    best = finish(best_within(dealt, 2))
    detour = reduce(routes.Plan.then, [(0, 1), (0, 1), *best.swaps], routes.Plan((), dealt))

    def roundabout(*_):
        yield
        return detour

    monkeypatch.setattr(routes, "_route", roundabout)
    assert finish(par_route(beam, dealt, best.score, annealed.grid)) == (*best[:2], True)
    monkeypatch.setattr(routes, "_PROOF_SLICES", 3)
    assert finish(par_route(beam, dealt, best.score, annealed.grid)) == detour


@pytest.mark.parametrize(
    "table",
    [
        NO_FLUSHES,
        Table((13, -65, 104, 22, -90, 58, -113, -7, 96, -41)),
        Table(tuple(-points for points in AMERICAN.points)),
        Table(tuple(10_000 * points - 999 for points in AMERICAN.points)),
    ],
    ids=["no flushes", "random", "upside-down", "huge"],
)
def test_routes_make_their_goal_on_any_table(table):
    dealt = numbered_deal(2).cards
    beam, (known, goal) = (
        finish(beam_for(dealt, table)),
        finish(Annealer(dealt, 1, table).run(1, 3000)),
    )
    most = finish(best_within(dealt, 2, table)).score
    route = finish(beam.route(dealt, most, len(SWAPS), 2))
    assert grid_score(reduce(swapped, route, dealt), table) == most
    assert finish(beam.route(dealt, most + 1, len(SWAPS), 2)) is None
    for way in plan(dealt, goal, [known], table), hint_route(beam, [dealt], goal, [known]):
        assert grid_score(reduce(swapped, finish(way).swaps, dealt), table) >= goal


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("swaps", [1, 2])
def test_a_beam_that_drops_nothing_finds_what_trying_every_swap_does(seed, swaps):
    beam, annealed = tables(1)
    grid = reduce(swapped, Random(seed).sample(SWAPS, 3 + 3 * seed), annealed.grid)
    most = most_in(grid, swaps)
    route = finish(beam.route(grid, most, len(SWAPS), swaps))
    assert grid_score(reduce(swapped, route, grid)) == most
    assert finish(beam.route(grid, most + 1, len(SWAPS), swaps)) is None


@pytest.mark.parametrize("seed", range(3))
def test_hints_that_are_each_found_afresh_reach_the_goal_and_tell_the_truth(seed):
    beam, annealed = tables(2)
    line, goal = [shuffled(annealed.grid, Random(seed))], annealed.score - 10 * seed
    while (way := finish(hint_route(beam, line, goal, [annealed.grid]))).swaps:
        grid, after = line[-1], swapped(line[-1], way.swaps[0])
        assert reduce(swapped, way.swaps, grid) == way.grid and grid_score(way.grid) >= goal
        if aim := aim_of(way.swaps[0], grid, way.grid, AMERICAN):
            before, now, last = (
                [one[c] for c in LINES[aim.line]] for one in (grid, after, way.grid)
            )
            assert made_by(last) == aim.made != made_by(before)
            assert {*aim.cards} & {*now} > {*aim.cards} & {*before}
        wanted = most_wanted(grid, way.grid, AMERICAN)
        assert AMERICAN.by_hand[hand_of(wanted.cards)] == wanted.points
        assert not any({*wanted.cards} <= {grid[cell] for cell in cells} for cells in LINES)
        line.append(after)
        assert len(line) <= 20
    assert grid_score(line[-1]) >= goal


def test_the_run_that_is_watched_is_the_one_that_sets_the_target():
    deal = numbered_deal(1)
    seen = finish(progress(deal))
    assert (seen[0].grid, max(seen), seen[90_000]) == (deal.cards, 90_000, finish(anneal(deal)))
    assert all(grid_score(grid) == score for grid, score in seen.values())
    assert all(one.score <= later.score for one, later in pairwise(seen.values()))
