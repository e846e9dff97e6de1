from itertools import count
from random import Random

import pytest
from poker_cases import DAYS, GRIDS, cards, deal_of, shuffled
from poker_unpruned import unpruned_best

from pyengine.core.cards import DECK, RANKS, SUITS
from pyengine.core.search import finish
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.grid import grid_score
from pyengine.games.poker.hands import POINTS
from pyengine.games.poker.search import best as best_module
from pyengine.games.poker.search.anneal import Annealer
from pyengine.games.poker.search.best import best_grid
from pyengine.games.poker.search.best.proof import Proof

HARD = deal_of("2027-09-24").cards


def checked_best(deal, table="american", **options):
    best = finish(best_grid(deal, table, **options))
    assert sorted(best.grid) == sorted(deal)
    assert grid_score(best.grid, table) == best.score
    return best


def proven_score(deal, table="american", **options):
    best = checked_best(deal, table, **options)
    assert best.proven
    return best.score


@pytest.fixture
def clock(monkeypatch):
    """A clock that gains about a millisecond each time it is read."""
    ticks = count()
    monkeypatch.setattr(best_module, "perf_counter", lambda: next(ticks) / 1024)
    return ticks


@pytest.mark.parametrize("day", DAYS)
def test_daily_puzzles(day):
    assert proven_score(deal_of(day).cards) == int(DAYS[day]["best_score"])


@pytest.mark.parametrize("table", POINTS)
@pytest.mark.parametrize("name", GRIDS)
def test_reference_grids(name, table):
    assert proven_score(cards(GRIDS[name]["cards"]), table) == int(GRIDS[name][f"best_{table}"])


@pytest.mark.parametrize("table", POINTS)
@pytest.mark.parametrize("number", range(2, 5))
def test_annealing_never_beats_the_best_and_names_do_not_matter(number, table):
    deal, random = numbered_deal(number).cards, Random(number)
    annealed = finish(Annealer(deal, number, table).run(passes=2, steps=10_000))
    score = proven_score(deal, table, known=annealed.grid)
    assert score >= annealed.score
    renamed = dict(zip(SUITS, shuffled(SUITS, random), strict=True))
    disguised = shuffled([rank + renamed[suit] for rank, suit in deal], random)
    assert proven_score(disguised, table) == score


def test_a_poor_known_grid_costs_only_time():
    deal = deal_of("2027-01-01").cards
    assert proven_score(deal, known=deal) == 260


def test_a_known_grid_of_other_cards_is_refused():
    with pytest.raises(ValueError, match="other cards"):
        finish(best_grid(HARD, known=numbered_deal(1).cards))


def few_cards(seed):
    """Ten cards from a few ranks and suits, so that all kinds of hand compete for them."""
    random = Random(seed)
    ranks, suits = random.choice([(4, 4), (5, 3), (6, 2), (7, 3), (8, 2), (11, 1)])
    pool = random.choice([RANKS[: ranks + 1], RANKS[-ranks:] + "A", "A2346789JQK"])
    deck = [rank + suit for rank in random.sample(pool, ranks) for suit in SUITS[:suits]]
    nine = random.sample(deck, 9)
    held = {rank for rank, _ in nine}
    pairing = [card for card in DECK if card[0] in held and card not in nine]
    return [*nine, random.choice(pairing)]


@pytest.mark.parametrize("table", POINTS)
@pytest.mark.parametrize("seed", range(30))
def test_pruning_loses_nothing(seed, table):
    real = few_cards(seed)
    # A blank has a rank and a suit of its own, so it is part of no hand.
    blanks = [letter * 2 for letter in "abcdefghijklmno"]
    proof = Proof(shuffled(real + blanks, Random(seed)), table)
    finish(proof.run())
    assert proof.best.score == unpruned_best(real, table)


def test_with_no_time_the_grid_is_fair_but_unproven():
    best = checked_best(HARD, seconds=0)
    assert not best.proven
    assert best.score >= int(DAYS["2027-09-24"]["target"]) * 0.9


def test_running_out_of_time_keeps_the_best_so_far(clock):
    best = checked_best(HARD, known=HARD, seconds=0.5)
    assert not best.proven
    assert best.score > grid_score(HARD)
    assert next(clock) < 1000


def test_time_spent_suspended_is_free(clock):
    def slices(pause):
        taken = 0
        for _ in best_grid(HARD, known=HARD, seconds=0.1):
            taken += 1
            for _ in range(pause):
                next(clock)
        return taken

    assert slices(pause=1024) == slices(pause=0) > 20
