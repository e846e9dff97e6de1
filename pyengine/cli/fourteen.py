"""The commands for one deal of Fourteen Out."""

from argparse import Namespace
from textwrap import fill

from pyengine import api
from pyengine.cli.drawing import Report, board, card_text, numbered, paragraphs, title
from pyengine.cli.inputs import read_argument
from pyengine.games.fourteen.rules import Position
from pyengine.reading.links import link_text
from pyengine.reading.text import counted

MOVE_ROWS = 7


def deal(options: Namespace) -> Report:
    heading, position = _read(options)
    return Report({"columns": position.columns}, paragraphs(heading, board(position)))


def solve(options: Namespace) -> Report:
    heading, position = _read(options)
    solution = api.solve(position)
    if solution.winnable:
        verdict = f"Winnable, in {counted(len(solution.moves), 'move')}."
    else:
        verdict = (
            f"Impossible: at most {solution.most_cards} of the {position.cards_left} cards "
            "can be removed."
        )
    moves = [" ".join(map(card_text, move)) for move in solution.moves]
    text = paragraphs(heading, board(position), verdict, numbered(moves, MOVE_ROWS))
    return Report(solution._asdict(), text)


def explain(options: Namespace) -> Report:
    heading, position = _read(options)
    why = api.explain(position)
    verdict = (
        "Winnable: there is no knot."
        if why.winnable
        else f"Impossible. The {len(why.knot)} cards in brackets are a knot: they could not be "
        "cleared even if every other card were free to pair."
    )
    said = (fill(sentence, 78) for sentence in (verdict, *why.steps))
    return Report(why._asdict(), paragraphs(heading, board(position, why.knot), *said))


def _read(options: Namespace) -> tuple[str, Position]:
    link = read_argument(options.deal, "fourteen")
    played = f", after {counted(len(link.moves), 'move')}" if link.moves else ""
    return title(link.deal) + played, api.fourteen_deal(link_text(link.deal, link.moves))
