"""The learner's fast parts against plain ones, and what a brief lesson teaches it."""

from random import Random
from statistics import fmean

import pytest

from pyengine.core.cards import DECK
from pyengine.core.search import finish
from pyengine.games.poker.coach.bit_grid import BIT_OF, CARD_OF, BitGrid
from pyengine.games.poker.grid import grid_score
from pyengine.games.poker.hands import AMERICAN, HANDS, Table, hand_of
from pyengine.games.poker.learner.first_guess import mean_of_random_play
from pyengine.games.poker.learner.learned import Learned
from pyengine.games.poker.learner.lines import EMPTY, FINISHED, GROWTH, UNFINISHED
from pyengine.games.poker.learner.numbered_grid import NumberedGrid
from pyengine.games.poker.learner.training import train
from pyengine.games.poker.learner.weights import COUNT, Weights

FIVE_CARD_HANDS = (4, 36, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540)
# Straights and flushes pay here, but only to a player who first gives up the easy two pairs.
DECEPTIVE = Table((-94, 48, -83, 119, 118, -96, -65, 17, 8, -20))


def briefly_learned(table, games):
    return Learned(table, games, train(table, (n / games for n in range(games)), seed=1)[0])


@pytest.fixture(scope="module")
def american():
    return briefly_learned(AMERICAN, 1000)


def part_grid(random, placed):
    cards, cells = random.sample(DECK, placed + 1), random.sample(range(25), placed)
    return [dict(zip(cells, cards, strict=False)).get(cell) for cell in range(25)], cards[-1]


def test_cards_added_one_by_one_make_the_line_and_the_hand_that_they_are():
    random = Random(1)
    decks = [DECK, DECK[:20], DECK[::4], DECK[-16:] + DECK[:4], DECK[1::4][-5:] + DECK[1:2]]
    made = set()
    for deck in decks * 400:
        cards, line = random.sample(deck, 5), EMPTY
        for size, card in enumerate(cards[:4], 1):
            line = GROWTH[BIT_OF[card]][line]
            suits = {suit for _, suit in cards[:size]}
            ranks = "".join(sorted(rank for rank, _ in cards[:size]))
            assert UNFINISHED[line] == (ranks, suits.pop() if len(suits) == 1 else "")
        assert HANDS[GROWTH[BIT_OF[cards[4]]][line] - FINISHED] == hand_of(cards)
        made.add(hand_of(cards))
    assert made == set(HANDS)


def test_the_chances_between_kinds_give_each_hand_its_known_frequency():
    for hand, count in zip(HANDS, FIVE_CARD_HANDS, strict=True):
        table = Table(tuple(int(one == hand) for one in HANDS))
        assert mean_of_random_play(table) == pytest.approx(10 * count / sum(FIVE_CARD_HANDS))


@pytest.mark.parametrize("placed", [0, 3, 9, 14, 18, 22, 24])
def test_a_cells_value_is_the_sum_of_the_weights_that_learning_would_change(placed):
    random = Random(placed)
    flat = [random.uniform(-1, 1) for _ in range(COUNT)]
    grid, card = part_grid(random, placed)
    bit_grid = BitGrid.from_grid(grid)
    position = NumberedGrid.of(bit_grid, DECEPTIVE)
    values = position.values(BIT_OF[card], Weights(flat))
    for choice in {0, len(values) // 2, len(values) - 1}:
        afresh = NumberedGrid.of(
            bit_grid.place(bit_grid.empty_cells()[choice], BIT_OF[card]), DECEPTIVE
        )
        assert position.place(choice, BIT_OF[card]) == afresh
        afresh.nudge(uses := Weights(), 1)
        plain = afresh.settled + sum(map(float.__mul__, uses.flat(), flat))
        assert values[choice] == pytest.approx(plain)
    if placed == 24:
        assert values == [pytest.approx(grid_score([one or card for one in grid], DECEPTIVE))]


def greedy_mean(learned, games=150):
    random, weights, scores = Random(2), Weights(learned.weights), []
    for _ in range(games):
        position = NumberedGrid.of(BitGrid(), learned.table)
        for card in random.sample(list(CARD_OF), 25):
            values = position.values(card, weights)
            position = position.place(values.index(max(values)), card)
        scores.append(position.settled)
    return fmean(scores)


def test_it_learns_to_expect_what_its_play_scores(american):
    gained = greedy_mean(american) - mean_of_random_play(AMERICAN)
    assert gained > 100
    assert american.advantage == pytest.approx(gained, rel=0.1)
    assert briefly_learned(AMERICAN, 0).advantage != pytest.approx(gained, rel=0.1)


def test_learning_improves_on_the_first_guess():
    ameritish = Table((58, 51, 30, 18, 11, 17, 9, 5, 2, 0))
    guessed, learned = (greedy_mean(briefly_learned(ameritish, n), 400) for n in (0, 2000))
    assert learned > guessed + 5


def test_it_does_not_settle_for_the_easy_hands():
    assert greedy_mean(briefly_learned(DECEPTIVE, 1000)) > 400


def test_the_best_cell_is_worth_the_mean_over_every_next_card(american):
    grid, card = BitGrid.from_grid(["2H", "9H", *[None] * 23]), BIT_OF["KH"]
    values = finish(american.estimate(grid, card, AMERICAN))
    assert list(values) == grid.empty_cells()
    best = max(values, key=values.get)
    assert best == 2
    placed, weights = NumberedGrid.of(grid.place(best, card), AMERICAN), Weights(american.weights)
    following = [bit for bit in CARD_OF if bit & placed.unseen]
    assert values[best] == pytest.approx(fmean(max(placed.values(n, weights)) for n in following))


def test_flushes_in_the_columns_are_as_good_as_in_the_rows(american):
    rows = ["2H", "9H", "KH", None, None, "2S", "9S", *[None] * 18]
    flip = [cell % 5 * 5 + cell // 5 for cell in range(25)]
    one, other = (
        finish(american.estimate(BitGrid.from_grid(grid), BIT_OF["KS"], AMERICAN))
        for grid in (rows, [rows[cell] for cell in flip])
    )
    assert {flip[cell]: value for cell, value in other.items()} == one
