"""The commands for one deal of Fourteen Out."""

from argparse import Namespace
from collections.abc import Collection
from itertools import zip_longest
from textwrap import fill

from pyengine.core.cards import Card
from pyengine.core.console import Console, Printout
from pyengine.core.course import LEVELS
from pyengine.core.search import finish
from pyengine.games.fourteen import api
from pyengine.games.fourteen.explain.explanation import proof_of
from pyengine.games.fourteen.explain.proof import as_tree, count_cases
from pyengine.games.fourteen.game import GAME
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.teach import words as teaching
from pyengine.games.fourteen.teach.course import new_drill
from pyengine.games.fourteen.teach.drills import analysis
from pyengine.text.links import link_text
from pyengine.text.terminal import card_text, numbered, paragraphs, title
from pyengine.text.words import counted

MOVE_ROWS = 7
MOST_STEPS_PRINTED = 200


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
    places = [list(map(position.place_of, move)) for move in solution.moves]
    return Printout({**solution._asdict(), "places": places}, text)


def explain(options: Namespace, console: Console) -> Printout:
    heading, position = _read(options, console)
    why, most_cards = api.explain(position), api.solve(position).most_cards
    proof = None if why.winnable else finish(proof_of(position).find())
    facts = {
        **why._asdict(),
        "complete": proof is not None,
        "proof": None if proof is None else as_tree(proof),
        "cases": 0 if proof is None else count_cases(proof),
        "most_cards": most_cards,
    }
    verdict = (
        "Winnable: there is no knot."
        if why.winnable
        else f"Impossible. The {len(why.knot)} cards in brackets are a knot: they could not be "
        "cleared even if every other card were free to pair."
    )
    steps = why.steps[:MOST_STEPS_PRINTED]
    if unprinted := len(why.steps) - len(steps):
        steps.append(f"There are {unprinted:,} more steps, which --json gives.")
    said = "\n".join(fill(step, 78) for step in steps)
    return Printout(facts, paragraphs(heading, board(position, why.knot), fill(verdict, 78), said))


def drill(options: Namespace, _: Console) -> Printout:
    """The number is the seed, and the levels take turns."""
    deal = finish(new_drill(options.number, (options.number - 1) % LEVELS + 1, None))
    position = deal.dealt
    winning, losses, theme, difficulty = finish(analysis(position).find())
    assert theme is not None
    facts: dict[str, object] = {
        "columns": position.columns,
        "theme": theme,
        "difficulty": difficulty,
        "winning": list(winning),
        "losing": list(losses),
        "link": link_text(deal),
    }
    heading = f"Fourteen Out, drill {options.number}: {teaching.THEMES[theme]}, level {difficulty}"
    answers = [
        *map(teaching.wins, winning),
        *(teaching.loses(move, teaching.loss(loss, position)) for move, loss in losses.items()),
    ]
    said = "\n".join(fill(answer, 78) for answer in answers)
    return Printout(facts, paragraphs(heading, board(position), teaching.FIND_A_MOVE, said))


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
