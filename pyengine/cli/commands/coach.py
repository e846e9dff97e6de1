"""The commands of the Classic coach: learning a table, playing, and meeting a rival."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from pyengine.api.drawing import paragraphs
from pyengine.api.english import counted
from pyengine.api.poker import coaches
from pyengine.api.poker.classic import coach_game
from pyengine.api.poker.coaches import Coach
from pyengine.api.poker.drawing import cell_label, table_title
from pyengine.api.poker.tables import public_table, table_of
from pyengine.api.poker.trials import PairedTrial
from pyengine.api.poker.values import Classic
from pyengine.api.trials import TRIAL_HEADINGS, Trial, comparison_headings
from pyengine.cli.arguments import (
    DEAL,
    JOBS,
    argument,
    argument_type,
    deal_in,
    deal_range,
    ends_of_range,
    text_of,
    whole_number,
)
from pyengine.cli.command import Command, Printout, card_text, numbered
from pyengine.cli.commands.own_player import player_scores
from pyengine.cli.commands.poker_deals import TABLE, opened, scored_grid
from pyengine.cli.jobs import each_result
from pyengine.cli.sheets import Sheet
from pyengine.cli.streams import complain, temporary_file_for
from pyengine.errors import UnreadableError
from pyengine.games.poker.classic.game import GAME as CLASSIC
from pyengine.games.poker.grid import SIDE
from pyengine.games.poker.hands import AMERICAN, TABLES, Table
from pyengine.text.limits import quoted
from pyengine.text.names import read_number, refuse_ms_number


def learn(options: Namespace) -> Printout:
    table = options.table or AMERICAN
    with temporary_file_for(options.file, coaches.COACH_FILE) as path:
        coach = coaches.learn(
            public_table(table), seconds=options.seconds, games=options.games, seed=options.seed
        )
        coach.save(path)
    return Printout(
        {"table": table.points[::-1], "games": coach.games},
        f"The coach learned the {table_title(table)} from {counted(coach.games, 'game')}.\n"
        f"To use it, add --coach {options.file} to coach, coach-trial or compare.",
    )


def play(options: Namespace) -> Printout:
    heading, link, table = opened(deal_in(text_of(options.deal), CLASSIC), _chosen_table(options))
    game = coach_game(link, public_table(table), coach=_coach_for(table, options))
    placements = [
        f"{card_text(card)} {cell_label(cell)}"
        for card, cell in zip(game.cards, game.cells, strict=True)
    ]
    text = paragraphs(
        heading,
        "Each card, with the row and column where it went:",
        numbered(placements, SIDE),
        scored_grid(game.grid, table),
        f"Score: {game.score}",
    )
    return Printout({"cards": game.cards, "cells": game.cells, "score": game.score}, text)


def trial(options: Namespace) -> Printout:
    numbers, table = deal_range(options), _chosen_table(options) or AMERICAN
    played = _coach_trial(numbers, table, options)
    spread = f" (standard error {played.standard_error:.2f})" if played.games > 1 else ""
    return Printout(
        _figures(played),
        f"The coach played {counted(played.games, 'game')} on the {table_title(table)}: "
        f"deals {numbers[0]:,} to {numbers[-1]:,}.\n"
        f"Mean: {played.mean:.2f}{spread}\n"
        f"Lowest: {min(played.scores)}. Highest: {max(played.scores)}.",
        played.rows(),
    )


def compare(options: Namespace) -> Printout:
    """The player goes first, so that a fault in it does not wait for the coach to learn."""
    numbers, table = deal_range(options), _chosen_table(options) or AMERICAN
    scores = player_scores(options.file, public_table(table), numbers)
    both = PairedTrial(Trial.of(numbers, scores), _coach_trial(numbers, table, options))
    return Printout(
        {
            "player": _figures(both.player),
            "coach": _figures(both.coach),
            "difference": both.difference,
            "standard_error": both.standard_error if len(numbers) > 1 else None,
        },
        paragraphs(
            f"Deals {numbers[0]:,} to {numbers[-1]:,}, on the {table_title(table)}:", str(both)
        ),
        both.rows(),
    )


def _chosen_table(options: Namespace) -> Table | None:
    """A saved coach brings its own table, which --table must agree with."""
    if not options.coach:
        chosen: Table | None = options.table
        return chosen
    table = options.table or table_of(options.coach.table)
    coaches.check_fits(options.coach, table)
    return table


def _coach_for(table: Table, options: Namespace) -> Coach | None:
    """None is the coach that comes with the package."""
    if options.learn is None:
        return coaches.coach_for(table, options.coach)
    if table in TABLES:
        complain(f"the coach already knows the {table_title(table)}, so --learn is not needed")
        return None
    return coaches.learn(public_table(table), seconds=options.learn)


def _coach_trial(numbers: range, table: Table, options: Namespace) -> Trial[Classic]:
    work = partial(_coach_score, table, _coach_for(table, options))
    return Trial.of(numbers, each_result(work, numbers, jobs=options.jobs, unit="game", batch=5))


def _coach_score(table: Table, coach: Coach | None, number: int) -> int:
    return coach_game(number, public_table(table), coach=coach).score


def _figures(played: Trial[Classic]) -> dict[str, object]:
    # One game has no standard error, and JSON has no NaN.
    error = played.standard_error if played.games > 1 else None
    return {
        "games": played.games,
        "mean": played.mean,
        "standard_error": error,
        "scores": played.scores,
    }


def _read_number(text: str) -> int:
    refuse_ms_number(text)
    return read_number(text)


def _read_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        raise UnreadableError(f"{quoted(text)} is not a number of seconds") from None
    return coaches.check_learning_time(seconds)


FIRST, LAST = ends_of_range(_read_number)
SECONDS = argument_type(_read_seconds)
SEED = argument("--seed", type=whole_number, default=0, help="for the cards that it learns from")

BUDGET = ArgumentParser(add_help=False)
_budget = BUDGET.add_mutually_exclusive_group().add_argument
_budget("--seconds", type=SECONDS, help=f"learn for so long (default: {coaches.DEFAULT_SECONDS})")
_budget("--games", type=whole_number, help="or from so many games, which a seed repeats")

WHICH_COACH = ArgumentParser(add_help=False)
_which = WHICH_COACH.add_mutually_exclusive_group().add_argument
_which("--learn", metavar="SECONDS", type=SECONDS, help="first learn the table for so long")
_which(
    "--coach",
    metavar="FILE",
    type=argument_type(coaches.load_coach),
    help="or use a coach that the learn command saved",
)

COMMANDS = [
    Command("coach", "watch the coach play Classic", play, [DEAL, TABLE, WHICH_COACH], "today"),
    Command(
        "coach-trial",
        "measure the coach on a range of deals",
        trial,
        [FIRST, LAST, TABLE, WHICH_COACH, JOBS],
        "1 1000 --table random:7 --learn 60",
        Sheet("a trial", TRIAL_HEADINGS),
    ),
    Command(
        "learn",
        "teach the coach any table of points, and save it",
        learn,
        [argument("file", metavar="FILE", type=Path, help="where to save it"), TABLE, BUDGET, SEED],
        "coach.json --table 0,2,5,10,15,35,25,50,75,100 --seconds 60",
    ),
    Command(
        "compare",
        "play your own player and the coach on the same deals",
        compare,
        [
            argument(
                "file",
                metavar="FILE",
                type=Path,
                help="Python code that defines player(grid, card, table), which returns a cell",
            ),
            FIRST,
            LAST,
            TABLE,
            WHICH_COACH,
            JOBS,
        ],
        "player.py 1 1000 --table english",
        Sheet("a comparison", comparison_headings("coach")),
    ),
]
