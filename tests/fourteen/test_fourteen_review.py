from random import Random

import pytest
from fourteen_cases import EMPTY, part_played, random_game, replay, typed

from pyengine.core.search import finish
from pyengine.errors import IllegalMoveError
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.solve.baseline import baseline_line
from pyengine.games.fourteen.solve.review import Review, last_winnable, review

# Taking the bare nine leaves the other under the last five.
TRAP = typed("9C 5H / 5D / 9S")
LOSING, WINNING = ("5D", "9S"), ("5H", "9S")


def test_the_review_finds_the_losing_move():
    assert finish(review(TRAP, [LOSING])) == Review(0, ((WINNING,),))


def test_a_won_game_is_winnable_to_its_end():
    moves = [WINNING, ("9C", "5D")]
    assert finish(review(TRAP, moves)) == Review(2, ((moves[0],), (moves[1],), ()))
    assert finish(review(EMPTY, [])) == Review(0, ((),))


def test_an_impossible_deal_was_never_winnable():
    deal = numbered_deal(13)
    assert finish(review(deal, random_game(deal, 0))) == Review(None, ())


def test_illegal_moves_are_refused():
    with pytest.raises(IllegalMoveError):
        finish(last_winnable(TRAP, [("9C", "5D")]))


@pytest.mark.parametrize("seed", range(30))
def test_reviews_of_random_games_agree_with_the_baseline(seed):
    start = part_played(seed)
    moves = random_game(start, seed)[: Random(seed).randint(0, 20)]
    positions = [replay(start, moves[:made]) for made in range(len(moves) + 1)]
    winnable = [position for position in positions if baseline_line(position) is not None]
    last = len(winnable) - 1 if winnable else None
    winning = tuple(
        tuple(move for move in here.legal_moves() if baseline_line(here.play(move)) is not None)
        for here in winnable
    )
    assert finish(last_winnable(start, moves)) == last
    assert finish(review(start, moves)) == Review(last, winning)
