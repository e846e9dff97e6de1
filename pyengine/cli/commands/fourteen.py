"""The commands under `faceup fourteen`. In JSON, what is not known is null."""

from argparse import Namespace
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from textwrap import fill

from pyengine.api.drawing import paragraphs
from pyengine.api.english import counted, sentence
from pyengine.api.fourteen import answers, drawing
from pyengine.api.fourteen.answers import fourteen_drill
from pyengine.api.fourteen.hardest import DealOdds
from pyengine.api.fourteen.odds import MoveOdds, Odds
from pyengine.api.fourteen.odds import odds as odds_of
from pyengine.api.fourteen.reading import chosen_spread, game_for, position_of
from pyengine.api.fourteen.review import mistake_among
from pyengine.cli.arguments import DEAL, FIRST, JOBS, LAST, NUMBER, argument, deal_in, text_of
from pyengine.cli.command import Command, CommandGroup, Printout, card_text, numbered, title
from pyengine.cli.commands import census, hardest
from pyengine.cli.sheets import Sheet
from pyengine.core.cards import Card, face_of, with_unique_ids
from pyengine.core.search import finish
from pyengine.errors import NotKnownError
from pyengine.games.fourteen import words
from pyengine.games.fourteen.advice import words as teaching
from pyengine.games.fourteen.course.drills import analysis
from pyengine.games.fourteen.explain import loss_words
from pyengine.games.fourteen.explain.cost import move_cost
from pyengine.games.fourteen.explain.impossible import cause_of_deal
from pyengine.games.fourteen.explain.proof import as_tree, count_cases
from pyengine.games.fourteen.explain.steps import proof_of
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.solver import winning_line
from pyengine.games.fourteen.spreads import PRESETS, WIDTHS, spread_of
from pyengine.games.fourteen.symbols import resolved
from pyengine.language import Text

MOVE_ROWS = 7
MOVE_ROWS_WITH_COLUMNS = 18
MOST_STEPS_PRINTED = 200
MORE_TIME = "--seconds allows more."
NOT_KNOWN = {
    None: f"{words.VERDICT_NOT_KNOWN} {MORE_TIME}",
    False: f"Impossible. {words.MOST_NOT_KNOWN}",
}
NO_PROOF = f"The search for a proof to read ran out of time. {MORE_TIME}"


def deal(options: Namespace) -> Printout:
    heading, position = _read(options)
    columns = list(map(faces, position.columns))
    return Printout({"columns": columns}, paragraphs(heading, board(position)))


def solve(options: Namespace) -> Printout:
    heading, position = _read(options)
    winnable, solution = _settled(position, options.seconds)
    moves = solution.moves if solution else []
    facts: dict[str, object] = {
        "winnable": winnable,
        "most_cards": solution and solution.most_cards,
        "moves": list(map(faces, moves)),
        "places": [list(map(position.place_of, move)) for move in moves],
    }
    verdict = answers.verdict(solution, position) if solution else NOT_KNOWN[winnable]
    text = paragraphs(heading, board(position), fill(verdict, 78), _move_list(position, moves))
    return Printout(facts, text)


def explain(options: Namespace) -> Printout:
    heading, position = _read(options)
    winnable, solution = _settled(position, options.seconds)
    proof, knot, steps = None, list[Card](), list[str]()
    if winnable is False:
        with suppress(NotKnownError):
            _, knot, steps = answers.explain(position, seconds=options.seconds)
            proof = proof_of(position).answer
    facts: dict[str, object] = {
        "winnable": winnable,
        "knot": faces(knot),
        "steps": steps,
        "complete": proof is not None,
        "proof": None if proof is None else as_tree(proof),
        "cases": 0 if proof is None else count_cases(proof),
        "most_cards": solution and solution.most_cards,
    }
    if winnable is not False:
        verdict = "Winnable: there is nothing to explain." if winnable else NOT_KNOWN[None]
        return Printout(facts, paragraphs(heading, board(position), fill(verdict, 78)))
    printed = steps[:MOST_STEPS_PRINTED] or [NO_PROOF]
    if steps[MOST_STEPS_PRINTED:]:
        printed.append(f"There are {len(steps) - len(printed):,} more steps, which --json gives.")
    cause = finish(cause_of_deal(position))
    look = fill(f"Impossible. {_named(loss_words.cause(cause), position) if cause else ''}", 78)
    said = "\n".join(fill(step, 78) for step in printed)
    return Printout(facts, paragraphs(heading, board(position, knot), look, said))


def review(options: Namespace) -> Printout:
    """A search that runs out of time is an error, since null says that nothing was lost."""
    link = deal_in(text_of(options.deal), game_for(None))
    heading = title(link.deal, str(link.deal.game.about["title"]))
    if (found := mistake_among(link, options.seconds)) is None:
        verdict = "No move of this link loses the game."
        if not answers.is_winnable(link.deal.dealt, options.seconds):
            verdict = "No move is to blame: this deal cannot be won."
        return Printout({"mistake": None}, paragraphs(heading, verdict))
    number, move, card, needed_by, _ = found
    cards = {"move": faces(move), "card": face_of(card), "needed_by": faces(needed_by)}
    before = board(link.deal.after(link.moves[: number - 1]), [*move, *needed_by])
    text = paragraphs(f"{heading}, before move {number}", before, fill(str(found), 78))
    return Printout({"mistake": found._asdict() | cards}, text)


def odds(options: Namespace) -> Printout:
    """A count of lines is written as a string, since a reader of JSON might round it."""
    heading, position = _read(options)
    try:
        found = odds_of(position)
    except NotKnownError as error:
        unknown = paragraphs(heading, board(position), sentence(str(error)))
        return Printout(dict.fromkeys(Odds._fields), unknown)
    moves = [
        {"move": faces(move), "chance": chance, "lines": str(lines)}
        for move, chance, lines in found.moves
    ]
    facts = {"lines": str(found.lines), "never": faces(found.never), "moves": moves}
    text = paragraphs(heading, board(position, found.never), str(found))
    return Printout(found._asdict() | facts, text, found.rows())


def drill(options: Namespace) -> Printout:
    made = fourteen_drill(options.number)
    position, facts = made.position, made._asdict()
    del facts["position"]
    winning, losses, theme, difficulty = finish(analysis(position).find())
    assert theme is not None
    heading = f"{words.TITLE}, drill {options.number}: {teaching.THEMES[theme]}, level {difficulty}"
    reasons = [
        *(f"{words.pair_sign(move)} wins." for move in winning),
        *(f"{words.pair_sign(move)} loses. {_needed(position, move)}" for move in losses),
    ]
    said = "\n".join(fill(reason, 78) for reason in reasons)
    text = paragraphs(heading, board(position), str(teaching.FIND_A_MOVE), said)
    return Printout({"columns": position.columns, **facts}, text)


def board(position: Position, marked: Collection[Card] = ()) -> str:
    return drawing.board(position, marked).text(card_text)


def faces(cards: Collection[Card]) -> tuple[Card, ...]:
    return tuple(map(face_of, cards))


def _move_list(position: Position, moves: list[Move]) -> str:
    """With two decks a face may be either of two cards, so each move has its columns too."""
    pairs = [" ".join(map(card_text, move)) for move in moves]
    if spread_of(position.columns).decks == 1:
        return numbered(pairs, MOVE_ROWS)
    columns = [str(tuple(position.place_of(card) + 1 for card in move)) for move in moves]
    placed = [f"{pair} {where:8}" for pair, where in zip(pairs, columns, strict=True)]
    return numbered(placed, MOVE_ROWS_WITH_COLUMNS)


def _settled(position: Position, seconds: float) -> tuple[bool | None, answers.Solution | None]:
    """A position may be known to be impossible though its furthest line is not known."""
    try:
        line = answers.in_time(winning_line, position, seconds)
    except NotKnownError:
        return None, None
    if line is not None:
        return True, answers.Solution(True, position.cards_left, line)
    try:
        return False, answers.solve(position, seconds=seconds)
    except NotKnownError:
        return False, None


def _needed(position: Position, move: Move) -> Text:
    return loss_words.used_up(finish(move_cost(position, move).find()))


def _named(text: Text, position: Position) -> str:
    return str(resolved(text, position.columns, position.cards))


def _read(options: Namespace) -> tuple[str, Position]:
    spread = chosen_spread(options.variant, options.columns)
    link = deal_in(text_of(options.deal), game_for(spread))
    # The copies are numbered afresh, so that a proof's cards can be found from the printed board.
    position = Position(with_unique_ids(tuple(map(faces, position_of(link, spread).columns))))
    played = f", after {counted(len(link.moves), 'move')}" if link.moves else ""
    return title(link.deal, str(spread_of(position.columns).title)) + played, position


SPREAD = (
    argument(
        "--variant", type=str.lower, choices=PRESETS, help="which game: the last two have two decks"
    ),
    argument(
        "--columns",
        metavar="N",
        type=int,
        help=f"deal one deck in {WIDTHS[0]} to {WIDTHS[-1]} columns",
    ),
)
SECONDS = argument(
    "--seconds",
    type=float,
    default=answers.DEFAULT_SECONDS,
    help="with two decks, give each search up after this long (default: %(default)g)",
)
SEARCH = (*SPREAD, SECONDS)
LINK = argument("deal", metavar="LINK", help="a link with moves, a file that holds one, or -")
DRILL = argument("number", metavar="NUMBER", type=NUMBER, help="which drill")
CSV = argument(
    "--csv", metavar="FILE", type=Path, help="write each deal's most cards and difficulty"
)

COMMANDS = CommandGroup(
    "fourteen",
    str(words.TITLE),
    [
        Command("deal", "show a deal", deal, [DEAL, *SPREAD], "today"),
        Command("solve", "win a deal, or get as far as possible", solve, [DEAL, *SEARCH], "1344"),
        Command("explain", "prove that a deal cannot be won", explain, [DEAL, *SEARCH], "3"),
        Command(
            "review",
            "find the move that lost a game, and what it cost",
            review,
            [LINK, SECONDS],
            "'#/fourteen/1?moves=v1n7ekdgklelafchcj'",
        ),
        Command(
            "odds",
            "count every way to win a deal",
            odds,
            [DEAL, *SPREAD],
            "1383",
            Sheet("a table of odds", MoveOdds._fields),
        ),
        Command(
            "hardest",
            "rank the deals that random play wins least",
            hardest.run,
            [FIRST, LAST, JOBS],
            "1 1000",
            Sheet("a list of the hardest deals", DealOdds._fields),
        ),
        Command("drill", "make a drill, with its answers", drill, [DRILL], "7"),
        Command(
            "census",
            "count the winnable deals in a range",
            census.run,
            [FIRST, LAST, *SEARCH, JOBS, CSV],
            "1 32000 --csv deals.csv",
        ),
    ],
    [
        ("solve 1344", "win a numbered deal"),
        ("explain table.txt", "why a typed deal cannot be won"),
    ],
)
