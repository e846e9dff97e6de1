import random

import pytest

from pyengine.core.game import Deal
from pyengine.core.rules import move_text
from pyengine.errors import IllegalMoveError
from pyengine.games import game_named

PUZZLE = game_named("puzzle")


@pytest.mark.parametrize("seed", range(5))
def test_a_journal_means_the_same_as_plain_lists(seed):
    chance, deal = random.Random(seed), Deal(PUZZLE, seed + 1)
    attempt, journal = deal.begin(), []
    made, undone, before_restarts, best = [], [], [], []
    for _ in range(300):
        possible = [move_text(chance.sample(range(25), 2))] * 3
        possible += ["undo"] * 3 * bool(made or before_restarts)
        entry = chance.choice(possible + ["restart"] * bool(made) + ["redo"] * bool(undone))
        if entry == "undo" and not made:
            made, undone = before_restarts.pop()
        elif entry == "undo":
            made, undone = made[:-1], [*undone, made[-1]]
        elif entry == "redo":
            made, undone = [*made, undone[-1]], undone[:-1]
        elif entry == "restart":
            before_restarts.append((made, undone))
            made, undone = [], undone + made[::-1]
        else:
            made, undone = [*made, entry], []
        journal.append(entry)
        attempt = attempt.after([entry])
        best = max(best, made, key=lambda moves: deal.after(moves).score)
        assert (attempt.state, attempt.best.moves) == (deal.after(made), tuple(best))
        assert attempt.best_progress == attempt.best.state.score
    assert deal.begin().after(journal) == attempt


def test_a_restart_is_one_takeback_and_none_once_it_is_undone():
    attempt = Deal(PUZZLE, 1).begin().after(["ab", "cd", "restart"])
    assert attempt.takebacks == 1
    back = attempt.after(["undo"])
    assert (back.line.moves, back.takebacks, back.undone) == (("ab", "cd"), 0, ())


@pytest.mark.parametrize(
    ("game", "journal"),
    [
        ("puzzle", "undo"),
        ("puzzle", "restart"),
        ("puzzle", "ab redo"),
        ("puzzle", "abc"),
        ("puzzle", "a1"),
        ("classic", "a undo"),
        ("classic", "a restart"),
    ],
)
def test_an_entry_that_cannot_apply_is_refused(game, journal):
    with pytest.raises(IllegalMoveError):
        Deal(game_named(game), 1).begin().after(journal.split())
