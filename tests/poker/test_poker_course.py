"""Each puzzle of the poker courses has its reason for being there."""

from functools import cache, reduce
from itertools import pairwise

import pytest

from pyengine.core.search import finish
from pyengine.games.poker.classic.course.drills import analysis
from pyengine.games.poker.grid import grid_score, swapped
from pyengine.games.poker.search.within import best_within
from pyengine.reader import read_link
from pyengine.teach.outline import steps_of
from tools.course import classic, puzzle
from tools.course.__main__ import path_of, source_of
from tools.course.answers import GOOD, IDEAS, Answer, by_two_swaps

PUZZLES = {
    game: [one for one in steps_of(game) if not one.is_lesson] for game in ("puzzle", "classic")
}


def each(steps):
    steps = list(steps)
    return pytest.mark.parametrize("step", steps, ids=[f"{s.chapter}-{s.number}" for s in steps])


@cache
def answers_to(step):
    grid, _, swaps = read_link(step.key).deal.dealt
    return (puzzle.three_swap_answers if swaps == 3 else puzzle.two_swap_answers)(grid)


@each(step for step in PUZZLES["puzzle"] if step.chapter in IDEAS)
def test_a_short_puzzle_needs_all_its_swaps_and_its_chapters_idea(step):
    grid, _, swaps = read_link(step.key).deal.dealt
    scores = [finish(best_within(grid, most)).score for most in range(swaps + 1)]
    assert scores[1] == scores[0] and scores[-1] >= scores[-2] + GOOD
    # These come from trying every swap, and there are none if another route nearly ties.
    answers = answers_to(step)
    assert {grid_score(reduce(swapped, one.swaps, grid)) for one in answers} == {scores[-1]}
    assert all(map(IDEAS[step.chapter], answers))
    earlier = [*IDEAS][: [*IDEAS].index(step.chapter)] if swaps == 2 else []
    assert not any(IDEAS[chapter](one) for chapter in earlier for one in answers)


@pytest.mark.parametrize("chapter", IDEAS)
def test_a_chapters_puzzles_get_harder_and_neighbours_differ(chapter):
    steps = (step for step in PUZZLES["puzzle"] if step.chapter == chapter)
    answers = [min(answers_to(step), key=puzzle.hardness) for step in steps]
    assert all(puzzle.prize(one) != puzzle.prize(other) for one, other in pairwise(answers))
    hardness = list(map(puzzle.hardness, answers))
    assert hardness == sorted(hardness) and hardness[0][:3] < hardness[-1][:3]


def test_what_an_answer_does_is_told_from_its_lines():
    cards = "KD KH KC KS 3C 9H 5D 2C JS 6D 4H TD 8C 3S QS 2H 7D AC 6S 5C JH QD 4C 9S TS"
    inside, outside = (Answer(tuple(cards.split()), (swap,)) for swap in ((0, 1), (0, 24)))
    assert (inside.stays_inside, inside.made, inside.broken, inside.dip) == (
        True,
        [20, 20],
        [],
        -40,
    )
    assert (outside.stays_inside, outside.broken, outside.fills_a_line) == (False, [50], False)
    assert max(by_two_swaps(inside.grid, 0)) == finish(best_within(inside.grid, 2)).score


@each(step for step in PUZZLES["puzzle"] if step.chapter == "house-rules")
def test_the_best_american_grid_misses_a_house_rules_target(step):
    deal = read_link(step.key).deal
    assert puzzle.defeats_usual_plan(deal.source, deal.dealt.table)


@each(PUZZLES["classic"])
def test_a_classic_puzzle_has_a_clear_answer_that_needs_its_chapters_idea(step):
    position = read_link(step.key).deal.dealt
    found = finish(analysis(position).find())
    assert found.difficulty <= max(classic.LEVELS)
    ideas = [name for name, holds in classic.IDEAS.items() if holds(position, found.right)]
    assert ideas == [step.chapter]


def test_no_two_puzzles_share_their_cards():
    deals = [read_link(step.key).deal for step in PUZZLES["puzzle"]]
    assert len({frozenset(deal.dealt.grid) for deal in deals}) == len(deals) == 40


@pytest.mark.thorough
@pytest.mark.parametrize("game", PUZZLES)
def test_the_command_chooses_the_deals_that_are_shipped(game):
    assert source_of(game) == path_of(game).read_text(encoding="utf-8")
