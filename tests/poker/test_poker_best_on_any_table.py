"""The best grid on house rules: proven where that is sound, and annealed elsewhere."""

from itertools import combinations, product
from random import Random

import pytest
from poker_cases import shuffled
from poker_unpruned import unpruned_best
from test_poker_best import checked_best, crowded_cards, few_cards, found_above, proven_score

from pyengine.core.cards import DECK
from pyengine.core.search import finish
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.hands import AMERICAN, HANDS, Table, hand_of
from pyengine.games.poker.search import best as best_module
from pyengine.games.poker.search.anneal import Annealer
from pyengine.games.poker.search.best import scout, tree
from pyengine.games.poker.search.best.proof import Proof, obstacle_to_proof

BLANKS = [letter * 2 for letter in "abcdefghijklmno"]


@pytest.fixture(autouse=True)
def eager_scout(monkeypatch):
    monkeypatch.setattr(scout, "_QUESTIONS_IGNORED", 0)


def sound_table(seed):
    """Small tops give ties and hands worth nothing. A straight flush need not be the highest."""
    random = Random(seed)
    top = random.choice([1, 3, 10, 300])
    while obstacle_to_proof(table := Table((*(random.randint(0, top) for _ in HANDS[1:]), 0))):
        pass
    return table


@pytest.mark.parametrize("seed", range(60))
def test_pruning_loses_nothing(seed):
    real, table = few_cards(seed), sound_table(seed)
    proof = Proof(shuffled(real + BLANKS, Random(seed)), table)
    finish(proof.run())
    assert proof.best.score == unpruned_best(real, table)


@pytest.mark.parametrize("seed", range(8))
def test_twins_lose_nothing_where_a_straight_flush_is_not_the_highest_hand(seed, monkeypatch):
    deal, table = crowded_cards(seed), Table((13, 12, 30, 16, 6, 9, 7, 4, 1, 0))
    with monkeypatch.context() as plain:
        plain.setattr(tree, "twin_shapes", lambda shape, *_: shape.cores)
        score = proven_score(deal, table)
    assert found_above(score - 1, deal, table) == score
    assert finish(Annealer(deal, seed, table).run(passes=1, steps=20_000)).score <= score


def test_the_condition_names_every_hand_that_a_line_can_turn_into():
    """One hand at a time scores less than another, against what the cards themselves show."""
    deck = [card for card in DECK if card[0] in "9TJQKA"]
    turns = {(hand, "straight flush") for hand in ("straight", "flush")}
    turns |= {(hand, "royal flush") for hand in ("straight", "flush")}
    for line in combinations(deck, 5):
        turns |= {(hand_of(line[:size]), hand_of(line)) for size in range(1, 5)}
    for hand, other in product(HANDS, HANDS):
        # Only `hand` and what it can become score, but for `other`.
        scoring = {after for before, after in turns if before == hand} | {hand}
        table = Table(tuple(int(one in scoring and one != other) for one in HANDS))
        unsound = any(table.points_for(after) < table.points_for(before) for before, after in turns)
        assert bool(obstacle_to_proof(table)) == unsound


@pytest.mark.parametrize(("times", "plus"), [(1, -7), (1, 300), (1000, 0)])
def test_the_size_of_the_numbers_does_not_matter(times, plus):
    deal = numbered_deal(1).cards
    table = Table(tuple(points * times + plus for points in AMERICAN.points))
    assert proven_score(deal, table) == proven_score(deal) * times + 10 * plus


@pytest.mark.parametrize("points", [(0,) * 10, (-3,) * 10, (1,) + (0,) * 9])
def test_a_table_on_which_no_grid_can_gain(points):
    assert proven_score(numbered_deal(1).cards, Table(points)) == 10 * points[-1]


@pytest.mark.parametrize(
    ("points", "most"),
    [((0, 0, 0, 0, 0, 0, 0, 0, 1, 0), 10), ((-5, -5, -5, -5, -5, -5, -5, -5, -5, 300), 3000)],
)
def test_any_other_table_is_annealed_and_never_called_proven(points, most, monkeypatch):
    monkeypatch.setattr(best_module, "_UNPROVEN_PASSES", 1)
    best = checked_best(numbered_deal(2).cards, Table(points))
    assert not best.proven
    assert best.score >= 0.9 * most
