from random import Random

import pytest
from fourteen_cases import (
    EMPTY,
    is_lost,
    most_moves,
    part_played,
    random_game,
    replay,
    scattered,
    typed,
)

from pyengine.core.search import finish
from pyengine.errors import IllegalMoveError
from pyengine.games.fourteen.solve.review import last_on_course, last_winnable

# Taking the bare nine leaves the other under the last five.
TRAP = typed("9C 5H / 5D / 9S")


def test_a_won_game_is_winnable_to_its_end():
    assert finish(last_winnable(TRAP, [("5H", "9S"), ("9C", "5D")])) == 2
    assert finish(last_winnable(EMPTY, [])) == 0


def test_illegal_moves_are_refused():
    with pytest.raises(IllegalMoveError):
        finish(last_winnable(TRAP, [("9C", "5D")]))


@pytest.mark.parametrize("seed", range(30))
def test_the_losing_move_agrees_with_the_baseline(seed):
    start = part_played(seed)
    moves = random_game(start, seed)[: Random(seed).randint(0, 20)]
    winnable = sum(not is_lost(replay(start, moves[:made])) for made in range(len(moves) + 1))
    assert finish(last_winnable(start, moves)) == (winnable - 1 if winnable else None)


def test_the_move_that_gave_up_the_furthest_agrees_with_visiting_every_position():
    for seed in range(80):
        moves = random_game(start := scattered(seed), seed)
        reach = [made + most_moves(replay(start, moves[:made])) for made in range(len(moves) + 1)]
        assert finish(last_on_course(start, moves)) == reach.count(reach[0]) - 1
