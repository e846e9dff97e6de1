"""The commands for one deal of Fourteen Out."""

from argparse import Namespace
from collections.abc import Collection
from itertools import zip_longest
from textwrap import fill

from pyengine.core.cards import Card
from pyengine.core.console import Console, Printout
from pyengine.games.fourteen import api
from pyengine.games.fourteen.game import GAME
from pyengine.games.fourteen.rules import Position
from pyengine.text.terminal import card_text, numbered, paragraphs, title
from pyengine.text.words import counted

MOVE_ROWS = 7


def deal(options: Namespace, console: Console) -> Printout:
    heading, position = _read(options, console)
    return Printout({"columns": position.columns}, paragraphs(heading, board(position)))


def solve(options: Namespace, console: Console) -> Printout:
    heading, position = _read(options, console)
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
    return Printout(solution._asdict(), text)


def explain(options: Namespace, console: Console) -> Printout:
    heading, position = _read(options, console)
    why = api.explain(position)
    verdict = (
        "Winnable: there is no knot."
        if why.winnable
        else f"Impossible. The {len(why.knot)} cards in brackets are a knot: they could not be "
        "cleared even if every other card were free to pair."
    )
    said = (fill(sentence, 78) for sentence in (verdict, *why.steps))
    return Printout(why._asdict(), paragraphs(heading, board(position, why.knot), *said))


def board(position: Position, marked: Collection[Card] = ()) -> str:
    """The columns as they lie on the table, uncovered cards lowest. Marks are brackets."""

    def place(card: Card | None) -> str:
        if card is None:
            return "    "
        return f"[{card_text(card)}]" if card in marked else f" {card_text(card)} "

    rows = zip_longest(*position.columns)
    return "\n".join(" ".join(map(place, row)).rstrip() for row in rows)


def _read(options: Namespace, console: Console) -> tuple[str, Position]:
    link = console.read_deal(options.deal, GAME)
    played = f", after {counted(len(link.moves), 'move')}" if link.moves else ""
    return title(link.deal) + played, link.deal.after(link.moves)
