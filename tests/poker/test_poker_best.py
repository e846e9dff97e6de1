from itertools import count, islice
from math import inf
from random import Random

import pytest
from poker_cases import DAYS, GRIDS, cards, deal_of, shuffled
from poker_unpruned import unpruned_best

from pyengine.core.cards import DECK, RANKS, SUITS
from pyengine.core.search import finish
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.grid import grid_score
from pyengine.games.poker.hands import AMERICAN, ENGLISH, TABLES
from pyengine.games.poker.search import best as best_module
from pyengine.games.poker.search.anneal import Annealer
from pyengine.games.poker.search.best import best_grid, bound, scout, tree
from pyengine.games.poker.search.best.cores import EVERY_CARD, Cores
from pyengine.games.poker.search.best.proof import Proof
from pyengine.games.poker.search.best.side import GridSide

HARD = deal_of("2027-09-24").cards
NO_STRAIGHTS = "3D QC 9H KD 6C 9D 7H 4H AC 4C JD 7D QH QD 6H 4D 2C 7C AH 2H 9C JC 6D AD JH"
SPARE_SUIT = "2D 4C 4D 4H 4S 5C 5D 5H 6C 6D 6H 9C 9D 9H AC AD AH JH KC QD QH QS TC TD TH"
ONE_STRAIGHT = "2D 2H 2S 4C 4S 5D 7C 7H 8D 8S 9C 9D 9S AC AD AS JD JH JS KD KS QD QH QS TH"
LONE_CARDS = "2D 3S 4C 4H 4S 6C 6H 7C 7H 8C 9C 9D 9H AC AH JC JH JS KC KS QC QD QH TD TH"
# The best grid of each is lost by a search that overlooks one thing.
EASILY_LOST = [
    # The suits of twin ranks, then their straights.
    "6H JH 9H 7D 5D 6D 9D 7H QH JD AD 8D KH 3D 4C 2H TD KD AH 8H 4D 2D TH QD 3H",
    "9C TH 3C QS AC 3S TS KS JS AS 5H 5S 2S TC 6D 8S 4C 5C QC TD JC 7C 9S 6C 2C",
    # In looking ahead: the crossings, the ranks, the flushes, and the dropped candidates.
    "JH 5H 4D 5S QD JD QH 7H 4S 4H JS 2D 9D 9H 6D 8S 8D 7D TH QS 7S 9S 6S 8H TS",
    "TH 4C KC QC 7H KD KH 6H JC 6C 9D 3H 4D TD 4H QH 5D JH 3C AD 9H 9C AH 7C TC",
    "4S 8C 8H TS QD AS 8D QS AH 3D 8S 9H JH QH JC 3C TC AD JD 9C 9S 3S 9D AC TD",
    "3H 7D AH QC KC 2C JD QH AD TC 6H 2H 2D 9H 4H 8D 8C 9D TH JC 6D 4D KH 9C 3D",
]
# Without twin ranks or without looking ahead, some take many times the steps allowed.
SLOW_KINDS = [
    (AMERICAN, NO_STRAIGHTS, 162, 2_000),
    (ENGLISH, NO_STRAIGHTS, 61, 3_000),
    (AMERICAN, SPARE_SUIT, 204, 8_000),
    (ENGLISH, ONE_STRAIGHT, 68, 15_000),
    (ENGLISH, LONE_CARDS, 73, 12_000),
]


def checked_best(deal, table=AMERICAN, **options):
    best = finish(best_grid(deal, table, **options))
    assert sorted(best.grid) == sorted(deal)
    assert grid_score(best.grid, table) == best.score
    return best


def proven_score(deal, table=AMERICAN, **options):
    best = checked_best(deal, table, **options)
    assert best.proven
    return best.score


@pytest.fixture
def clock(monkeypatch):
    """A clock that gains about a millisecond each time it is read."""
    ticks = count()
    monkeypatch.setattr(best_module, "perf_counter", lambda: next(ticks) / 1024)
    return ticks


@pytest.fixture
def eager_scout(monkeypatch):
    """Short proofs never look ahead unless they are made to."""
    monkeypatch.setattr(scout, "_QUESTIONS_IGNORED", 0)


@pytest.mark.parametrize("day", DAYS)
def test_daily_puzzles(day):
    assert proven_score(deal_of(day).cards) == int(DAYS[day]["best_score"])


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
@pytest.mark.parametrize("name", GRIDS)
def test_reference_grids(name, table):
    assert proven_score(cards(GRIDS[name]["cards"]), table) == int(
        GRIDS[name][f"best_{table.name}"]
    )


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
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


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
@pytest.mark.parametrize("seed", range(30))
def test_pruning_loses_nothing(seed, table, eager_scout):
    real = few_cards(seed)
    # A blank has a rank and a suit of its own, so it is part of no hand.
    blanks = [letter * 2 for letter in "abcdefghijklmno"]
    proof = Proof(shuffled(real + blanks, Random(seed)), table)
    finish(proof.run())
    assert proof.best.score == unpruned_best(real, table)


def crowded_cards(seed):
    """Few ranks, mostly in three suits, so that many ranks are twins and flushes compete."""
    random = Random(seed)
    ranks = random.sample(RANKS, random.choice([9, 10]))
    deck = [rank + suit for rank in ranks for suit in SUITS[:3]]
    return tuple(random.sample(deck + [rank + SUITS[3] for rank in ranks[: seed % 6]], 25))


def found_above(score, deal, table):
    """The best that a proof finds when it has only this score to beat, and so prunes hardest."""
    proof = Proof(deal, table)
    proof.best = proof.best._replace(score=score)
    proof._tree.to_beat = score
    finish(proof.run())
    return proof.best.score


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
@pytest.mark.parametrize("deal", [*map(crowded_cards, range(5)), *map(cards, EASILY_LOST)])
def test_twin_ranks_and_looking_ahead_lose_nothing(deal, table, eager_scout, monkeypatch):
    with monkeypatch.context() as plain:
        plain.setattr(scout, "_QUESTIONS_IGNORED", inf)
        plain.setattr(tree, "twin_shapes", lambda shape, *_: shape.cores)
        score = proven_score(deal, table)
    assert found_above(score - 1, deal, table) == score


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_a_bound_cut_short_errs_high_and_mends_when_asked_again(table, monkeypatch):
    cores = Cores(cards(NO_STRAIGHTS), table)
    side = GridSide((), (), 0, 5, EVERY_CARD, cores.rank_counts(EVERY_CARD), cores.all)
    hasty = bound.Bound(cores)
    answers = [hasty.of(side, 0) for _ in range(100)]
    monkeypatch.setattr(bound, "_TRIES", inf)
    exact = bound.Bound(cores).of(side, 0)
    assert answers[0] > min(answers) == answers[-1] == exact


@pytest.mark.parametrize(("table", "deal", "score", "most_steps"), SLOW_KINDS)
def test_slow_kinds_of_cards_take_few_steps(table, deal, score, most_steps):
    proof = Proof(finish(best_module.anneal_briefly(cards(deal), table, 0)), table)
    steps = sum(1 for _ in islice(best_module.prove(proof, table), most_steps))
    assert steps < most_steps
    assert proof.best.score == score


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
