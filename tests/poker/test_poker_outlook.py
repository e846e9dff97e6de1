"""A line's outlook and the reasons for a cell, against the scorer and plain enumeration."""

import re
from itertools import combinations, product
from random import Random

import pytest

from pyengine.core.cards import DECK
from pyengine.core.course import LEVELS
from pyengine.core.search import finish
from pyengine.games.poker.classic.advice import words
from pyengine.games.poker.classic.advice.hints import AS_GOOD
from pyengine.games.poker.classic.advice.outlook import outlook, prospects
from pyengine.games.poker.classic.advice.reasons import reason_for
from pyengine.games.poker.classic.coaching import coach_game
from pyengine.games.poker.classic.course.drills import MARGINS, analysis, new_drill
from pyengine.games.poker.classic.course.lessons import SCRIPTS
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.classic.words import THEMES
from pyengine.games.poker.coach.advice import cell_values
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.grid import LINES, cards_in, line_scores
from pyengine.games.poker.hands import AMERICAN, ENGLISH, TABLES, hand_of
from pyengine.text.words import symbol

# A straight flush is a straight and a flush too, and so on.
HOLDS = {
    "royal flush": {"flush", "straight"},
    "straight flush": {"flush", "straight"},
    "four of a kind": {"three of a kind", "pair"},
    "full house": {"two pair", "pair"},
    "three of a kind": {"pair"},
    "two pair": {"pair"},
}


def holds(cards, hand):
    return hand == hand_of(cards) or hand in HOLDS.get(hand_of(cards), ())


def fewest_cards(held, unseen, hand):
    for count in range(6 - len(held)):
        if any(holds([*held, *more], hand) for more in combinations(unseen, count)):
            return count
    return None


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


@pytest.mark.parametrize(("number", "table"), [(1, AMERICAN), (2, AMERICAN), (3, ENGLISH)])
def test_every_reason_is_true_of_the_lines(number, table):
    played, random, told = finish(coach_game(numbered_deal(number).cards, table)), Random(number), 0
    for made in range(6, 24):
        game = ClassicPosition(played.cards, table, played.cells[:made])
        better, card = played.cells[made], game.in_hand
        unseen = [one for one in DECK if one not in game.cards[: made + 1]]
        for other in random.sample(played.cells[made + 1 :], min(3, 24 - made)):
            gains, spoils = reason_for(game.grid, card, table, better, other)
            here, there = game.place(better).grid, game.place(other).grid
            if gains:
                line, hand = gains.line, gains.made.hand
                assert better in LINES[line] and other not in LINES[line]
                was, now = cards_in(game.grid, line), cards_in(here, line)
                if gains.is_made:
                    assert line_scores(here)[line].hand == hand != hand_of(was)
                else:
                    assert fewest_cards(now, unseen, hand)
            if spoils:
                kept, spoilt = cards_in(here, spoils.line), cards_in(there, spoils.line)
                assert spoils.made.hand in {one.hand for one in prospects(kept, unseen, table)}
                assert fewest_cards(spoilt, unseen, spoils.made.hand) is None
            told += bool(gains or spoils)
    assert told > 30


@pytest.mark.parametrize("seed", range(15))
def test_a_drills_answer_is_the_coachs_by_a_clear_margin(seed):
    level, theme = seed % LEVELS + 1, [*THEMES][seed // LEVELS]
    game = finish(new_drill(seed, level, theme))
    found, values = finish(analysis(game).find()), finish(cell_values(game.grid, game.in_hand))
    losses = {cell: max(values.values()) - value for cell, value in values.items()}
    assert found.difficulty == level and found.reason.is_specific
    assert all(losses[cell] <= AS_GOOD for cell in found.right)
    assert all(losses[cell] >= MARGINS[level - 1] for cell in losses if cell not in found.right)


@pytest.mark.parametrize("name", SCRIPTS)
def test_the_coach_agrees_with_every_step_of_a_lesson(name):
    game = SCRIPTS[name].start
    for card, cell, prompt in SCRIPTS[name].tasks:
        values = finish(cell_values(game.grid, card))
        assert card == game.in_hand and symbol(card) in str(prompt)
        assert all(values[other] < values[cell] - AS_GOOD for other in values if other != cell)
        game = game.place(cell)
