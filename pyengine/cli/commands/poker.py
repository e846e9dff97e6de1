"""The commands under `faceup poker`, for both poker games."""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pyengine.api.drawing import paragraphs
from pyengine.api.english import counted
from pyengine.api.poker import drawing, scoring
from pyengine.api.poker import puzzle as puzzles
from pyengine.api.poker.reading import challenge_in, poker_of, typed_grid
from pyengine.api.poker.tables import public_table
from pyengine.api.poker.year import StudiedDay
from pyengine.cli.arguments import DEAL, JOBS, argument, deal_in, text_of, whole_number
from pyengine.cli.command import Command, CommandGroup, Printout, card_text, numbered
from pyengine.cli.commands import coach, study
from pyengine.cli.commands.poker_deals import TABLE, opened, scored_grid
from pyengine.cli.sheets import Sheet
from pyengine.core.deals import FIRST_YEAR, LAST_YEAR
from pyengine.errors import FaceUpError
from pyengine.games.poker import words
from pyengine.games.poker.grid import SIDE, Grid, PartGrid, Swap, grid_score
from pyengine.games.poker.hands import AMERICAN
from pyengine.games.poker.puzzle.game import GAME as PUZZLE
from pyengine.games.poker.search.best import DEFAULT_SECONDS
from pyengine.text.challenges import Challenge
from pyengine.text.limits import quoted

# What a challenge's field "h" stands for.
RESULTS: dict[float | None, str] = {0: "unaided", 1: "helped", 2: "practice"}
MORE_TIME = "allow more time with --seconds"


def score(options: Namespace) -> Printout:
    text, challenge = text_of(options.deal), None
    cells: PartGrid | None = typed_grid(text)
    if cells and None in cells:  # It is no deal, but a game of Classic prints such a grid.
        table = options.table or AMERICAN
        heading = f"A part-filled grid, {drawing.table_title(table)}"
    else:
        read = deal_in(text, PUZZLE)
        if challenge := challenge_in(text, read.deal):
            read = read._replace(moves=challenge.moves)
        heading, link, table = opened(read, options.table)
        game = poker_of(link, PUZZLE, None)
        cells = game.grid if game.cells else game.cards
    total, lines = found = scoring.score(cells, public_table(table))
    data: dict[str, object] = {"total": total, "lines": [line._asdict() for line in lines]}
    if challenge:
        data["challenge"], sender, _ = _about(challenge)
        heading += f"\n{sender}"
    text = paragraphs(heading, scored_grid(cells, table), f"Total: {total}")
    return Printout(data, text, found.rows())


def _about(challenge: Challenge) -> Printout:
    moves, fields, by = len(challenge.moves), challenge.fields, challenge.nickname or None
    result = RESULTS.get(fields.get("h"))
    return Printout(
        {"by": by, "moves": moves, "result": result, "seconds": fields.get("t")},
        f"A challenge from {by or 'a friend'}: {counted(moves, 'move')}"
        + (f", {result}." if result else "."),
    )


def puzzle(options: Namespace) -> Printout:
    heading, link, table = opened(deal_in(text_of(options.deal), PUZZLE), options.table)
    found = puzzles.puzzle(link, public_table(table))
    now = puzzles.puzzle_deal(link)
    now_score = grid_score(now, table)
    after_moves = [f"After the link's moves: {now_score}", scored_grid(now, table)]
    text = paragraphs(
        heading,
        f"As dealt: {found.dealt_score}",
        scored_grid(found.cards, table),
        *(after_moves if now != found.cards else []),
        f"The engine's grid: {found.grid_score}",
        scored_grid(found.grid, table),
        drawing.goals_sentence(found.stars),
    )
    return Printout({**found._asdict(), "current_grid": now, "current_score": now_score}, text)


def par(options: Namespace) -> Printout:
    heading, link, table = opened(deal_in(text_of(options.deal), PUZZLE), options.table)
    found = puzzles.par(link, options.target, public_table(table))
    text = paragraphs(
        heading,
        drawing.par_sentence(found.par, found.target, found.proven),
        _route(found.swaps, found.grid),
        scored_grid(found.grid, table),
        f"Score: {found.score}",
    )
    data = {"par": found.par, "swaps": found.swaps, "score": found.score, "proven": found.proven}
    return Printout(data, text)


def best(options: Namespace) -> Printout:
    heading, link, table = opened(deal_in(text_of(options.deal), PUZZLE), options.table)
    if options.swaps:
        near = puzzles.best_within(
            link, options.swaps, public_table(table), seconds=options.seconds
        )
        remedy = None if near.proven else MORE_TIME
        verdict = drawing.within_sentence(near.score, len(near.swaps), options.swaps, remedy)
        parts = heading, _route(near.swaps, near.grid), scored_grid(near.grid, table), verdict
        return Printout(near._asdict(), paragraphs(*parts))
    found = puzzles.best_grid(link, public_table(table), seconds=options.seconds)
    verdict = (
        drawing.proven_sentence(found.score)
        if found.proven
        else drawing.unproven_sentence(found.score, table, MORE_TIME)
    )
    return Printout(found._asdict(), paragraphs(heading, scored_grid(found.grid, table), verdict))


def _route(swaps: Sequence[Swap], end: Grid) -> str:
    before = zip(puzzles.grids_before(swaps, end), swaps, strict=True)
    steps = [" ".join(card_text(grid[cell]) for cell in cells) for grid, cells in before]
    return numbered(steps, SIDE)


def _read_swaps(text: str) -> int:
    try:
        return puzzles.check_swaps(whole_number(text))
    except (ArgumentTypeError, FaceUpError):
        raise ArgumentTypeError(
            f"{quoted(text)} is not a number of swaps from 1 to {puzzles.MOST_SWAPS}"
        ) from None


def _read_target(text: str) -> int | Literal["perfect"]:
    if text.strip().lower() == "perfect":
        return "perfect"
    try:
        return whole_number(text)
    except ArgumentTypeError as error:
        raise ArgumentTypeError(f'{error}, nor "perfect"') from None


def _read_year(text: str) -> int:
    if not (text.isdecimal() and FIRST_YEAR <= int(text) <= LAST_YEAR):
        raise ArgumentTypeError(f"{quoted(text)} is not a year from {FIRST_YEAR} to {LAST_YEAR}")
    return int(text)


TARGET = argument(
    "--target",
    metavar="SCORE",
    type=_read_target,
    help="a score to reach, or perfect for the best there is (default: the puzzle's target)",
)
SWAPS = argument(
    "--swaps",
    metavar="N",
    type=_read_swaps,
    help=f"stay within N swaps of the grid as it lies, from 1 to {puzzles.MOST_SWAPS}",
)
SECONDS = argument(
    "--seconds",
    type=float,
    default=DEFAULT_SECONDS,
    help="give up on the proof after this long (default: %(default)g)",
)
YEAR = argument("year", metavar="YEAR", type=_read_year, help=f"from {FIRST_YEAR} to {LAST_YEAR}")
PLOT = argument(
    "--plot",
    metavar="FILE",
    type=Path,
    help="draw the year as .svg, .png or .pdf (needs matplotlib)",
)

COMMANDS = CommandGroup(
    "poker",
    str(words.TITLE),
    [
        Command(
            "score",
            "score a grid as it lies",
            score,
            [DEAL, TABLE],
            "grid.txt",
            Sheet("a scored grid", scoring.SCORE_HEADINGS),
        ),
        Command("puzzle", "find a puzzle's target and stars", puzzle, [DEAL, TABLE], "2027-01-01"),
        Command(
            "par",
            "find few swaps to a puzzle's target, or to any score",
            par,
            [DEAL, TARGET, TABLE],
            "2027-01-01 --target perfect",
        ),
        Command(
            "best",
            "find and prove the best grid for 25 cards, or within a few swaps",
            best,
            [DEAL, TABLE, SWAPS, SECONDS],
            "1344 --table english",
        ),
        Command(
            "study",
            "compare annealing with the best grid on a year of Daily puzzles",
            study.run,
            [YEAR, JOBS, PLOT],
            "2027 --plot 2027.svg",
            Sheet("a study", StudiedDay._fields),
        ),
        *coach.COMMANDS,
    ],
    [
        ("best today", "the best grid for today's puzzle"),
        ("coach 7 --json", "where the coach puts each card"),
    ],
)
