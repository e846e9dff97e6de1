"""Fourteen Out through the public API: spreads, proofs, trials and boards that read back."""

import pickle
from functools import reduce
from itertools import accumulate
from random import Random

import pytest

import pyengine
from pyengine.cli.main import main

SPREADS = [
    {},
    {"variant": "double-fourteen"},
    {"variant": "juvenile"},
    *({"columns": width} for width in (8, 9, 13, 16)),
]
each_spread = pytest.mark.parametrize("spread", SPREADS, ids=str)


def faces(position):
    return [[card[:2] for card in column] for column in position.columns]


def leftmost(position):
    return position.legal_moves()[0]


def perfect(position):
    return (pyengine.solve(position).moves or position.legal_moves())[0]


def positions(spread, number):
    """Those of a longest game, as far as the last pair."""
    deal = pyengine.fourteen_deal(number, **spread)
    return list(accumulate(pyengine.solve(deal).moves[:-1], pyengine.Position.play, initial=deal))


@each_spread
def test_a_printed_position_reads_back_by_itself(spread):
    for position in positions(spread, 11):
        assert pyengine.fourteen_deal(position) == position
        assert faces(pyengine.fourteen_deal(str(position))) == faces(position)
    for shown in (pyengine.solve, pyengine.explain):
        deal = pyengine.fourteen_deal(2936, **spread)
        assert pyengine.fourteen_deal(str(shown(deal))) == deal


@each_spread
@pytest.mark.parametrize("command", ["deal", "solve", "explain"])
def test_what_a_command_prints_reads_back_with_its_flags_or_without(spread, command, capsys):
    flags = [str(part) for name, value in spread.items() for part in (f"--{name}", value)]
    assert main(["fourteen", command, "2936", *flags]) == 0
    printed, deal = capsys.readouterr().out, pyengine.fourteen_deal(2936, **spread)
    assert max(map(len, printed.splitlines())) <= 80
    assert pyengine.fourteen_deal(printed) == deal
    assert pyengine.fourteen_deal(printed.split("\n\n")[1].strip(), **spread) == deal


@each_spread
def test_a_deal_typed_in_columns_or_in_rows(spread):
    deal = pyengine.fourteen_deal(5, **spread)
    columns = faces(deal)
    rows = [[column[at] for column in columns if column[at:]] for at in range(len(columns[0]))]
    for lines in (columns, rows):
        text = "\r\n".join(", ".join(line).lower().replace("t", "10") for line in lines)
        assert pyengine.fourteen_deal(text, **spread) == deal


@pytest.mark.parametrize("between", [" ", "\n"])
def test_juvenile_typed_in_dealing_order(between):
    deal = pyengine.fourteen_deal(5, "juvenile")
    first, *others = faces(deal)
    rows = map(" ".join, zip(first[2:], *others, strict=True))
    assert pyengine.fourteen_deal("\n".join([between.join(first[:2]), *rows]), "juvenile") == deal


def test_a_full_board_of_another_shape_keeps_its_tall_columns():
    columns = list(pyengine.fourteen_deal(1).columns)
    Random(1).shuffle(columns)
    position = pyengine.Position(tuple(columns))
    assert pyengine.fourteen_deal(str(position)) == position


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((1, "triple"), "is no variant"),
        (("7H 7H\n7H 7S", "juvenile"), "7H is there more than"),
        ((str(pyengine.fourteen_deal(1, "juvenile")), "double-fourteen"), "this is Juvenile"),
        ((pyengine.Position((("7H",), ("7H",))),), "7H is also on line 1"),
        ((pyengine.Position((("7H2",), ("7S",), ("9C",))),), "not every card has a partner"),
    ],
)
def test_refusals(arguments, cause):
    with pytest.raises(pyengine.UnreadableError, match=cause):
        pyengine.fourteen_deal(*arguments)


@pytest.mark.parametrize("variant", ["double-fourteen", "juvenile"])
def test_moves_and_links_fit_a_position_whose_first_twins_have_gone(variant):
    position = positions({"variant": variant}, 1344)[30]
    moves = pyengine.solve(position).moves
    assert reduce(pyengine.Position.play, moves, position).won
    link = pyengine.link(position, moves=moves)
    assert link.startswith(f"#/{variant}/")
    assert pyengine.fourteen_deal(link).won


def test_the_site_has_no_other_widths():
    with pytest.raises(pyengine.FaceUpError, match="no Fourteen Out in 9 columns"):
        pyengine.link(pyengine.fourteen_deal(1, columns=9))


@pytest.mark.parametrize("name", ["solve", "explain", "proof", "level", "winning_moves"])
def test_two_decks_out_of_time_are_not_known_and_one_deck_never_is(name):
    search = getattr(pyengine, name)
    with pytest.raises(pyengine.NotKnownError):
        search("#/juvenile/130", seconds=0)
    assert search(3, seconds=0) == search(3)


def test_a_proof_is_checked_against_its_own_position_only():
    proof = pyengine.proof(13)
    assert pyengine.check_proof(13, proof)
    assert pyengine.proof(1) is None
    for deal, claim in [(1, proof), (13, None), (13, {}), (13, "proof"), (13, {"kind": "moves"})]:
        assert not pyengine.check_proof(deal, claim)


def test_steps_on_two_decks_say_which_twin_is_meant():
    steps = " ".join(pyengine.explain("#/juvenile/14341").steps)
    assert "(column " in steps
    assert not set("′″") & set(steps)


def test_a_census_lists_what_solve_finds():
    found = pyengine.census(range(1, 41), columns=10)
    deals = {number: pyengine.fourteen_deal(number, columns=10) for number in range(1, 41)}
    assert found.impossible == [n for n, deal in deals.items() if not pyengine.solve(deal).winnable]
    assert found.interval[0] < found.share == found.winnable / 40 < found.interval[1]
    unsettled = pyengine.census([1, 2], "juvenile", seconds=0)
    assert (unsettled.unknown, unsettled.impossible, unsettled.interval) == ([1, 2], [], (0, 1))


def test_a_drill_sorts_every_legal_move():
    drill = pyengine.fourteen_drill(7)
    assert drill.winning == pyengine.winning_moves(drill.position)
    assert sorted(drill.winning + drill.losing) == sorted(drill.position.legal_moves())
    assert (
        pyengine.fourteen_deal(drill.link) == pyengine.fourteen_deal(str(drill)) == drill.position
    )


def test_a_trial_keeps_games_that_replay():
    match = pyengine.compare_strategies(perfect, leftmost, iter(range(1, 16)))
    assert sum(match.player.scores) == pyengine.census(range(1, 16)).winnable
    assert match.rival == pyengine.fourteen_trial(leftmost, range(1, 16))
    assert match.difference == pytest.approx(match.player.mean - match.rival.mean)
    assert f"{match.player.mean:.1%}" in str(match)
    for game, score in zip(match.rival.played, match.rival.scores, strict=True):
        assert reduce(pyengine.Position.play, game.moves, game.start) == game.end
        assert (game.end.won, game.end.stuck) == (score == 1, score == 0)
    assert pickle.loads(pickle.dumps(match)).rival.played == match.rival.played


@pytest.mark.parametrize("move", [None, (0, 1), ("AS", "KS")])
def test_a_strategy_must_name_a_legal_move(move):
    with pytest.raises(pyengine.IllegalMoveError):
        pyengine.fourteen_trial(lambda position: move, [1])


def test_results_draw_every_card_in_a_notebook():
    game = pyengine.fourteen_trial(perfect, [1]).played[0]
    for shown in (pyengine.fourteen_deal(1), pyengine.solve(1), pyengine.explain(3), game):
        assert shown._repr_html_().count('title="') == 52
