"""The coach's mean score over a range of numbered deals."""

from argparse import Namespace
from functools import partial

from pyengine.core.console import Console, Printout
from pyengine.games.poker.coach.play import play_out
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.hands import Table
from pyengine.text.options import deal_range
from pyengine.text.trials import Trial
from pyengine.text.words import counted


def run(options: Namespace, console: Console) -> Printout:
    numbers = deal_range(options)
    table: Table = options.table or "american"
    work = partial(coach_score, table)
    scores = console.each_result(work, numbers, jobs=options.jobs, unit="game", batch=5)
    played = Trial(tuple(scores))
    # One game has no standard error, and JSON has no NaN.
    error = played.standard_error if played.games > 1 else None
    spread = "" if error is None else f" (standard error {error:.2f})"
    return Printout(
        {
            "games": played.games,
            "mean": played.mean,
            "standard_error": error,
            "scores": played.scores,
        },
        f"The coach played {counted(played.games, 'game')} on the {table.title()} table: "
        f"deals {numbers[0]:,} to {numbers[-1]:,}.\n"
        f"Mean: {played.mean:.2f}{spread}\n"
        f"Lowest: {min(played.scores)}. Highest: {max(played.scores)}.",
    )


def coach_score(table: Table, number: int) -> int:
    return play_out(numbered_deal(number).cards, table).score
