"""Reasons, drills, lessons and the strategy page, against the layout and the plain solver."""

from collections import Counter
from typing import get_args

import pytest
from fourteen_cases import cards_named, is_lost, replay, winnable_samples

from pyengine.core.cards import rank_of
from pyengine.core.course import LEVELS
from pyengine.core.search import finish
from pyengine.games.fourteen.advice import words
from pyengine.games.fourteen.advice.reasons import Kind, merit_of
from pyengine.games.fourteen.checker import proves_lost
from pyengine.games.fourteen.course.drills import analysis, new_drill
from pyengine.games.fourteen.course.lessons import SCRIPTS
from pyengine.games.fourteen.course.themes import Theme, theme_of
from pyengine.games.fourteen.explain.proof import as_tree, count_cases
from pyengine.games.fourteen.explain.steps import proof_of
from pyengine.games.fourteen.strategy import WINS
from tools.bench import strategy


def plainly_winning(position):
    return [move for move in position.legal_moves() if not is_lost(position.play(move))]


def add_up(one, other):
    return one != other and rank_of(one) + rank_of(other) == 14


def partners_in_wins(position, card):
    """Every card that this one leaves with in some win."""
    found, seen, unvisited = set(), {position}, [position]
    while unvisited:
        here = unvisited.pop()
        for move in plainly_winning(here):
            if card in move:
                found |= set(move) - {card}
            elif (after := here.play(move)) not in seen:
                seen.add(after)
                unvisited.append(after)
    return found


def test_the_reason_for_a_winning_move_is_true_of_the_layout():
    kinds = Counter()
    for position in winnable_samples(150):
        winning, showing = plainly_winning(position), position.uncovered
        for move in winning:
            kind, _, good, legal, needy, wanted = merit = finish(merit_of(position, move, winning))
            kinds[kind] += 1
            assert (good, legal) == (len(winning), len(position.legal_moves()))
            assert set(cards_named(words.take(merit.move, words.merit(merit)))) <= set(
                position.cards
            )
            if kind == "free":
                ranks = {card[0] for card in move}
                assert all(card in showing for card in position.cards if card[0] in ranks)
            if kind == "forced":
                assert position.legal_moves() == [move]
            if kind == "lone":
                others = [c for column in position.columns if needy not in column for c in column]
                assert [card for card in others if add_up(card, needy)] == [wanted]
            if kind == "kept" and position.cards_left <= 18:
                assert partners_in_wins(position, needy) == {wanted}
                kinds["kept, and checked"] += 1
            if kind == "frees":
                assert add_up(needy, wanted) and wanted not in showing
                assert not any(add_up(needy, card) for card in showing)
                assert not is_lost(replay(position, [move, (needy, wanted)]))
    assert set(kinds) == {*get_args(Kind), "kept, and checked"} - {"freed"}


def test_a_card_that_is_said_to_be_freed_was_waited_for():
    freed = 0
    for before in winnable_samples(150):
        position = before.play(plainly_winning(before)[0])
        for move in (winning := plainly_winning(position)):
            merit = finish(merit_of(position, move, winning, before))
            if merit.kind == "freed":
                freed += 1
                assert merit.needy in before.uncovered and merit.wanted not in before.uncovered
                assert not any(add_up(merit.needy, card) for card in before.uncovered)
    assert freed


def test_losing_moves_have_every_theme():
    lost = [
        position.play(move)
        for position in winnable_samples(150)
        for move in set(position.legal_moves()) - set(plainly_winning(position))
    ]
    assert {theme_of(finish(proof_of(one).find())) for one in lost} == set(words.THEMES)


@pytest.mark.parametrize("seed", range(20))
def test_a_drills_answers_are_those_of_the_plain_solver(seed):
    level, theme = seed % LEVELS + 1, list(words.THEMES)[seed // 4]
    position = finish(new_drill(seed, level, theme))
    winning, losses, _, difficulty = finish(analysis(position).find())
    assert list(winning) == plainly_winning(position)
    assert sorted([*winning, *losses]) == sorted(position.legal_moves())
    assert winning and 2 * len(losses) >= len(winning) and not position.safe_moves()
    assert difficulty == level
    for move, proof in losses.items():
        assert count_cases(proof) <= 4
        assert proves_lost(position.play(move).columns, as_tree(proof))


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_lesson_can_be_won_and_after_the_first_can_be_lost_at_once(name):
    lesson = SCRIPTS[name]
    position, lit = lesson.position, f"{lesson.needy} {lesson.partners}".split()
    winning = plainly_winning(position)
    assert winning and (winning == position.legal_moves()) == (name == "sums")
    assert {*cards_named(lesson.opening), *lit} <= set(position.cards)
    assert all(add_up(a, b) for a in lesson.needy.split() for b in lesson.partners.split())
    assert not cards_named(f"{lesson.later} {lesson.moral}")


def test_what_each_lesson_says_of_its_cards():
    lessons = [one.position for one in list(SCRIPTS.values())[1:]]
    safe, dig, column, keep, crossblock = lessons[:5]
    buried, dead_end, finish_last, tall = lessons[5:]
    assert {card[0] for move in safe.safe_moves() for card in move} == {"8", "6"}
    assert column.place_of("7H") == column.place_of("7S")
    assert partners_in_wins(keep, "TC") == {"4D"}
    assert dig.partners_of("2S") == ["QH"] and dig.columns[0][-2:] == ("QH", "6S")
    assert partners_in_wins(dig, "8C") == {"6S"}
    assert partners_in_wins(crossblock, "5C") == {"9S", "9C"}
    assert buried.partners_of("KS") == ["AD"] and buried.covered_by("2S") == ("AD",)
    assert dead_end.play(("TD", "4C")).stuck and partners_in_wins(dead_end, "TD") == {"4H"}
    assert finish_last.upside_down().legal_moves() == [("3D", "JC")]
    assert tall.legal_moves() == [("5S", "9D"), ("5H", "9D")]
    assert not any(tall.play(move).stuck for move in tall.legal_moves())
    assert partners_in_wins(tall, "9D") == {"5S"} and len(tall.covered_by("5S")) == 4


def test_each_theme_of_drill_has_a_lesson():
    assert set(words.THEMES) == set(get_args(Theme)) <= set(SCRIPTS)


@pytest.mark.thorough
def test_the_strategy_page_gives_what_the_habits_win():
    assert list(WINS.values()) == strategy.measure()
