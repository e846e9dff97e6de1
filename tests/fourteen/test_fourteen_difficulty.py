from collections import Counter
from statistics import mean

import pytest
from fourteen_cases import EMPTY, MOST_CARDS, scattered, typed

from pyengine.core.search import finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.solve.difficulty import Difficulty, difficulty


def exact_chance(position):
    moves = position.legal_moves()
    if not moves:
        return float(position.won)
    return mean(exact_chance(position.play(move)) for move in moves)


@pytest.mark.parametrize("position", [EMPTY, typed("KS 5H / AD 9C")])
def test_a_game_that_cannot_be_lost_is_easy(position):
    assert finish(difficulty(position)) == Difficulty("easy", 1.0)


def test_random_wins_estimates_the_chance_of_random_play():
    small = [position for position in map(scattered, range(100)) if position.cards_left <= 10]
    chances = [exact_chance(position) for position in small]
    assert any(0.2 < chance < 0.8 for chance in chances)
    estimates = [finish(difficulty(position)).random_wins for position in small]
    assert estimates == pytest.approx(chances, abs=0.12)


def test_each_level_has_a_good_share_of_deals():
    ratings = {number: finish(difficulty(numbered_deal(number))) for number in range(1, 101)}
    levels = Counter(rating.level for rating in ratings.values())
    assert min(levels["easy"], levels["medium"], levels["hard"]) >= 20
    for number, rating in ratings.items():
        assert (rating.level == "impossible") == (number in MOST_CARDS)


@pytest.mark.parametrize(
    ("wins", "level"), [(24, "easy"), (23, "medium"), (6, "medium"), (5, "hard")]
)
def test_the_levels_begin_at_12_and_3_wins_in_100(wins, level, monkeypatch):
    games = iter([True] * wins + [False] * (200 - wins))
    monkeypatch.setattr(f"{difficulty.__module__}._wins_at_random", lambda *_: next(games))
    assert finish(difficulty(numbered_deal(1))) == (level, wins / 200)


def test_a_level_depends_on_the_position_alone():
    first, _, again = (finish(difficulty(numbered_deal(number))) for number in (1, 2, 1))
    assert first == again
