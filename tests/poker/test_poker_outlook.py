"""A line's outlook, drills and lessons, against the scorer and plain enumeration."""

import re
from itertools import combinations, product
from random import Random

import pytest
from poker_cases import fewest_cards, holds

from pyengine.core.cards import DECK
from pyengine.core.course import LEVELS
from pyengine.core.search import finish
from pyengine.games.poker.classic.advice import words
from pyengine.games.poker.classic.advice.hints import AS_GOOD
from pyengine.games.poker.classic.advice.outlook import outlook, prospects
from pyengine.games.poker.classic.advice.reasons import suits_run
from pyengine.games.poker.classic.course.drills import MARGINS, analysis, new_drill
from pyengine.games.poker.classic.course.lessons import SCRIPTS
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.classic.words import THEMES
from pyengine.games.poker.coach.advice import cell_values
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.grid import cards_in
from pyengine.games.poker.hands import AMERICAN, TABLES, hand_of
from pyengine.text.words import symbol


def lines_in_play(count):
    for seed in range(count):
        random = Random(seed)
        pool = [c for c in DECK if c[0] in random.choice(["A2345", "9TJQKA", "789", "A5679K"])]
        pool = [c for c in DECK if c[1] == "H"] if seed % 4 == 0 else pool
        held = random.sample(pool, random.randint(1, 4))
        if seed % 5 == 0:
            held = random.sample(["TH", "JH", "QH", "KH", "9H"], len(held))
        yield held, random.sample([card for card in DECK if card not in held], 12 + 4 * len(held))


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_a_lines_prospects_are_the_hands_that_some_cards_would_make(table):
    points, seen = table.by_hand, set()
    for held, unseen in lines_in_play(60):
        found = prospects(held, unseen, table)
        higher = [hand for hand in points if points[hand] > points[hand_of(held)]]
        plain = {hand: fewest_cards(held, unseen, hand) for hand in higher}
        assert {one.hand: one.needed for one in found} == {h: n for h, n in plain.items() if n}
        for prospect, way in ((one, way) for one in found for way in one.ways):
            for parts in product(*(combinations(cards, count) for count, cards in way)):
                assert holds([*held, *sum(parts, ())], prospect.hand)
        told = " ".join(str(row[1]) for row in words.table(found, held))
        assert {*re.findall(r"\w+[♣♦♥♠]", told)} <= {*map(symbol, unseen)}
        seen |= {one.hand for one in found}
    assert seen == {*points} - {"nothing"}


@pytest.mark.parametrize(
    ("held", "unseen", "hand", "needs"),
    [
        ("7C 7D 7H", "7S", "four of a kind", "7♠"),
        ("6C 7D 8H 9S", "5C 5D TC TD TH", "straight", "a five or a ten (5 left)"),
        ("2H 7H KH", "3H 4H 9H", "flush", "2 of the 3 hearts left"),
        ("7C 7D KH", "7H 7S KC KD", "full house", "a seven and a king, or 2 kings"),
    ],
)
def test_what_a_line_needs_is_told_in_few_words(held, unseen, hand, needs):
    found = prospects(held.split(), unseen.split(), AMERICAN)
    assert [hand.capitalize(), needs] in [
        [*map(str, row[:2])] for row in words.table(found, held.split())
    ]


def test_a_card_with_nowhere_else_to_go_is_part_of_the_lines_outlook():
    game = ClassicPosition(numbered_deal(1).cards, cells=tuple(range(24)))
    assert outlook(game.grid, game.in_hand, 4, AMERICAN) == []


@pytest.mark.parametrize("seed", range(15))
def test_a_drills_answer_is_the_coachs_by_a_clear_margin(seed):
    level, theme = seed % LEVELS + 1, [*THEMES][seed // LEVELS]
    game = finish(new_drill(seed, level, theme))
    found, values = finish(analysis(game).find()), finish(cell_values(game.grid, game.in_hand))
    losses = {cell: max(values.values()) - value for cell, value in values.items()}
    assert found.difficulty == level and found.reason.merit
    assert suits_run(game.grid) != "along"
    assert all(losses[cell] <= AS_GOOD for cell in found.right)
    assert all(
        losses[cell] >= MARGINS[AMERICAN][level - 1] for cell in losses if cell not in found.right
    )


@pytest.mark.parametrize("name", SCRIPTS)
def test_the_coach_agrees_with_every_step_of_a_lesson(name):
    game = SCRIPTS[name].start
    for card, cell, prompt, lines in SCRIPTS[name].tasks:
        values = finish(cell_values(game.grid, card))
        assert card == game.in_hand and symbol(card) in str(prompt)
        assert bool(lines) == bool(re.search(r"(row|column)s? \d", str(prompt).lower()))
        assert all(values[other] < values[cell] - AS_GOOD for other in values if other != cell)
        game = game.place(cell)


def test_of_the_rows_that_lesson_four_names_only_one_cannot_make_its_full_house():
    game, (_, cell, _, lines) = SCRIPTS["count"].start, SCRIPTS["count"].tasks[0]
    unseen = [card for card in DECK if card not in game.grid]
    rows = {line: cards_in(game.grid, line) for line in lines}
    assert {*map(hand_of, rows.values())} == {"two pair", "three of a kind"}
    dead = [line for line, held in rows.items() if not fewest_cards(held, unseen, "full house")]
    assert dead == [cell // 5]
