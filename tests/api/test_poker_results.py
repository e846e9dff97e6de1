"""Trials, par, reviews and drills, held to the command line and the page."""

import json
import pickle
import re
from functools import reduce
from statistics import stdev

import pytest

import pyengine
from pyengine import FaceUpError
from pyengine.api.poker.values import position_of
from pyengine.cli.main import main
from pyengine.core.search import finish
from pyengine.games.poker.classic import searches
from pyengine.games.poker.classic.scoring import split
from pyengine.games.poker.classic.strategy import AVERAGES, DEALS
from pyengine.language import say
from pyengine.reader import read_link
from pyengine.text.links import DRILL
from tools.bench.poker_strategy import PLAYERS


def first_empty(grid, card, table):
    return grid.index(None)


def greedy(grid, card, table):
    def score_with(cell):
        return pyengine.score([*grid[:cell], card, *grid[cell + 1 :]], table).total

    return max((cell for cell in range(25) if not grid[cell]), key=score_with)


def test_two_players_meet_the_same_deals_on_an_own_table():
    table = {**pyengine.table_points(), "pair": 9}
    match = pyengine.compare_players(greedy, first_empty, iter([1, 2, "2027-01-01"]), table)
    for trial in match:
        assert [game.cards for game in trial.played] == [
            pyengine.classic_deal(deal).cards for deal in (1, 2, "2027-01-01")
        ]
        assert trial.scores == tuple(pyengine.score(one.grid, table).total for one in trial.played)
    leads = [
        ours.score - theirs.score for ours, theirs in zip(*(t.played for t in match), strict=True)
    ]
    assert match.difference == pytest.approx(sum(leads) / 3)
    assert match.standard_error == pytest.approx(stdev(leads) / 3**0.5)


def test_a_player_can_ask_the_coach():
    def obedient(grid, card, table):
        values = pyengine.cell_values(grid, table, card=card)
        return max(sorted(values), key=values.get)

    match = pyengine.compare_players(obedient, pyengine.coach_player, [3], "english")
    assert match.player.played == match.rival.played == (pyengine.coach_game(3, "english"),)


def test_a_trial_is_still_a_tuple_and_keeps_its_games_through_a_pickle():
    trial = pyengine.compare_with_coach(first_empty, [1])
    (scores,), coach = trial
    assert (scores, coach.games) == ((pyengine.score(1).total,), 1)
    assert repr(trial.player) == f"Trial(scores={scores})"
    assert pickle.loads(pickle.dumps(trial)).coach.played == (pyengine.coach_game(1),)


@pytest.mark.parametrize(
    ("player", "deals", "cause"),
    [(lambda *_: None, [1], "must return a cell"), (first_empty, "123", "several deals")],
)
def test_a_trial_names_a_wrong_type(player, deals, cause):
    with pytest.raises(TypeError, match=cause):
        pyengine.classic_trial(player, deals)


def test_a_public_trial_gives_an_average_that_help_shows():
    trial = pyengine.classic_trial(PLAYERS[2](), range(1, DEALS + 1))
    assert round(trial.mean) == AVERAGES[say("A column for each suit")]


def test_par_replays_to_the_target_and_is_the_command_lines(capsys):
    found = pyengine.par(1)
    end = reduce(lambda grid, swap: pyengine.swap(grid, *swap), found.swaps, found.cards)
    assert (found.cards, found.grid) == (pyengine.puzzle_deal(1), end)
    assert pyengine.score(end).total == found.score >= found.target == 160
    main(["poker", "par", "1", "--json"])
    swaps = list(map(list, found.swaps))
    expected = {"par": len(swaps), "swaps": swaps, "score": found.score, "proven": False}
    assert json.loads(capsys.readouterr().out) == expected


@pytest.mark.parametrize("table", ["american", "english"])
def test_a_review_adds_up_and_has_the_pages_figures(table):
    [game] = pyengine.classic_trial(first_empty, [2], table).played
    found, page = pyengine.classic_review(game), finish(searches.judged(position_of(game)).find())
    figures = found.expected, found.luck, found.given_up
    assert figures == split(game.score, page.opening, page.given_up)
    assert found.expected + found.luck - found.given_up == pytest.approx(game.score)
    assert found.grade == "E"
    listed = re.findall(r" (\d+\.\d)$", str(found), re.MULTILINE)
    assert sum(map(float, listed)) == pytest.approx(found.given_up)
    before = pyengine.classic_deal(2, table)
    for card, cell, coach_cell, given_up in found.moves:
        values = pyengine.cell_values(before)
        assert (card, values[coach_cell]) == (before.in_hand, max(values.values()))
        assert given_up == values[coach_cell] - values[cell]
        before = before.place(cell)
    assert before == game


def test_an_unfinished_game_has_no_review():
    with pytest.raises(FaceUpError, match="1 of 25 placed"):
        pyengine.classic_review(pyengine.classic_deal(1).place(0))


@pytest.mark.parametrize("number", [1, 5])
def test_a_drill_has_the_coachs_answer_and_a_link_that_opens_it(number):
    drill = pyengine.classic_drill(number)
    assert pyengine.coach_player(drill.game.grid, drill.game.in_hand) in drill.right
    assert drill.difficulty == number
    assert pyengine.classic_deal(drill.link) == drill.game
    assert DRILL in read_link(drill.link).deal.game.parameters
