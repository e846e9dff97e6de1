"""A finished Classic game: its luck and skill, the coach's game and the best grid."""

from collections.abc import Sequence
from dataclasses import replace

from pyengine.app.attempt import Attempt
from pyengine.app.classic.board import game_of
from pyengine.app.deal import Deal
from pyengine.app.display import SHARE_RESULT, Action, Json, Stop, Tour, action, figure, note
from pyengine.app.moves import move_text
from pyengine.app.poker_board import cell_marks, cell_name
from pyengine.core.cards import card_name
from pyengine.core.memory import remembered
from pyengine.core.search import Search
from pyengine.errors import FaceUpError
from pyengine.games.poker.classic.rules import Classic
from pyengine.games.poker.coach import play, review
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.search.best import best_grid
from pyengine.reading.links import link_text

judged = remembered(2)(review.review)
coach_game = remembered(2)(play.coach_game)
best = remembered(2)(best_grid)

NOTICEABLE = 0.05  # less than this rounds to nothing given up
REPORT = action("Review", "report")


def as_puzzle(attempt: Attempt) -> Action:
    source = attempt.deal.source
    cards = source if isinstance(source, int) else game_of(attempt.state).cards
    return action("Play these cards as a puzzle", link_text(Deal("puzzle", cards)))


def _finished_game(attempt: Attempt) -> Classic:
    game = game_of(attempt.state)
    if game.in_hand:
        raise FaceUpError("the cards to come stay hidden until the grid is full")
    return game


def report(attempt: Attempt) -> Search[Json]:
    game = _finished_game(attempt)
    found = yield from judged(game).find()
    coached = yield from coach_game(game.cards, game.table).find()
    highest = best(game.cards, game.table).answer
    costliest = sorted(range(CELLS), key=lambda made: -found.turns[made].given_up)[:3]
    costliest = [made for made in costliest if found.turns[made].given_up >= NOTICEABLE]
    luck = "added" if found.luck >= 0 else "took away"
    return {
        "title": "Luck and skill",
        "text": f"The coach expects {found.opening:.1f} from an unseen deal. The cards {luck} "
        f"{abs(found.luck):.1f}, and your placements gave up {found.given_up:.1f}.",
        "figures": [
            figure("You", game.score),
            figure("Coach", coached.score),
            figure(
                "Found" if highest and not highest.proven else "Best",
                highest.score if highest else "…",
            ),
        ],
        "curve": _curve(found),
        "costliest": [
            action(
                f"Move {made + 1}, {card_name(found.turns[made].card)}: "
                f"−{found.turns[made].given_up:.1f}",
                f"tour:review:{made}",
            )
            for made in costliest
        ],
        "actions": [
            action("Every move", "tour:review"),
            action("The coach's game", "tour:coach"),
            action("With all cards known", "tour:best"),
            SHARE_RESULT,
        ],
        "helps": False,
    }


def _curve(found: review.Review) -> Json:
    """The expected score after each move, and what it would be had nothing been given up."""
    expected, by_luck = [found.opening], [found.opening]
    for turn in found.turns:
        expected.append(turn.expected)
        by_luck.append(by_luck[-1] + turn.luck)
    return {"expected": expected, "luck": by_luck}


def moves_judged(attempt: Attempt) -> Search[Tour]:
    game = _finished_game(attempt)
    found = yield from judged(game).find()
    stops = []
    for made, turn in enumerate(found.turns):
        marks = cell_marks([turn.cell], "played")
        text = f"Move {made + 1}: the {card_name(turn.card)} went to {cell_name(turn.cell)}"
        if turn.given_up < NOTICEABLE:
            stops.append(Stop(made, note(f"{text}. No cell was better.", REPORT, marks=marks)))
            continue
        text += f". {cell_name(turn.best_cell).capitalize()} was {turn.given_up:.1f} better."
        marks |= cell_marks([turn.best_cell], "hint")
        stops.append(Stop(made, note(text, REPORT, marks=marks)))
    stops.append(Stop(CELLS, note(f"Final score {game.score}.", REPORT)))
    return Tour("Your moves", attempt.moves, stops)


def coach_moves(attempt: Attempt) -> Search[Tour]:
    game = _finished_game(attempt)
    coached = yield from coach_game(game.cards, game.table).find()
    end = f"The coach scores {coached.score} with the same cards in the same order."
    return _placements("The coach's game", coached, end)._replace(plays=True)


def best_moves(attempt: Attempt) -> Search[Tour]:
    game = _finished_game(attempt)
    found = yield from best(game.cards, game.table).find()
    laid = replace(game, cells=tuple(map(found.grid.index, game.cards)))
    if found.proven:
        end = f"With all cards known, {found.score} is the most that they can make."
    else:
        end = f"The search found {found.score} before its time ran out. More may be possible."
    return _placements("With all cards known", laid, end)._replace(first=CELLS)


def _placements(title: str, game: Classic, end: str) -> Tour:
    stops = [
        Stop(
            made,
            note(
                f"The {card_name(card)} goes to {cell_name(cell)}.",
                marks=cell_marks([cell], "played"),
            ),
        )
        for made, (card, cell) in enumerate(zip(game.cards, game.cells, strict=True))
    ]
    moves: Sequence[str] = move_text(game.cells)
    return Tour(title, moves, [*stops, Stop(CELLS, note(end, REPORT))])
