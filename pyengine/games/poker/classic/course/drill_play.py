"""Playing a drill. Its link has a letter for the cell of each card that is laid already."""

from dataclasses import replace

from pyengine.core.attempt import Attempt
from pyengine.core.course import LEVELS, Drills, Rating
from pyengine.core.game import Deal, Game
from pyengine.core.page import marked, note
from pyengine.core.rules import move_text, places_of
from pyengine.core.scoring import Result
from pyengine.core.search import Search, finish
from pyengine.core.view import Message
from pyengine.errors import UnreadableError
from pyengine.games.poker.classic import searches, words
from pyengine.games.poker.classic.advice.hints import against_rival
from pyengine.games.poker.classic.advice.reason_words import explained, is_better_by
from pyengine.games.poker.classic.course import drills, part_grid
from pyengine.games.poker.classic.course.drills import analysis
from pyengine.games.poker.classic.game import GAME
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.classic.scoring import Placed
from pyengine.games.poker.coach.advice import best_cell, cell_values
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.notation import table_parameters
from pyengine.language import sentences
from pyengine.text.links import DRILL, query_in, query_text
from pyengine.text.words import RIGHT


def _game(
    letters: str, whole: Game[ClassicPosition, Placed] = GAME
) -> Game[ClassicPosition, Placed]:
    if not 0 < len(letters) == len({*letters} & {*move_text(range(CELLS))}) < CELLS:
        raise UnreadableError(words.ODD_DRILL)
    game = part_grid.part_grid_game(
        whole,
        places_of(letters),
        progress=lambda game: len(game.cells) - len(letters),
        is_over=lambda game: len(game.cells) > len(letters),
    )
    scoring = game.scoring._replace(
        searches=lambda attempt: [analysis(attempt.dealt)],
        with_findings=_with_findings,
        is_finished=lambda summary: bool(summary.get("solved")),
    )
    return replace(
        game,
        parameters={DRILL: letters, **whole.parameters},
        scoring=scoring,
        read_variant=lambda parameters: _game(letters, GAME.variant(parameters)),
    )


def _with_findings(attempt: Attempt[ClassicPosition], earlier: Placed) -> Placed:
    """A record is replayed without the coach's weights, so a right answer is a finding."""
    found, was_solved = analysis(attempt.dealt).answer, bool(earlier.get("solved"))
    if not found or (was_solved and "takebacks" in earlier):
        return earlier
    is_right = bool(attempt.line.moves) and attempt.state.cells[-1] in found.right
    return {**earlier, "solved": int(was_solved or is_right), "takebacks": attempt.takebacks}


def _rating(dealt: ClassicPosition) -> Rating | None:
    found = analysis(dealt).answer
    return Rating(found.theme, found.difficulty or LEVELS) if found else None


def _verdict(attempt: Attempt[ClassicPosition]) -> Message | None:
    found = analysis(attempt.dealt).answer
    if not (found and attempt.line.moves):
        return None
    cell, best = attempt.state.cells[-1], best_cell(found.values)
    if cell not in found.right:
        verdict = is_better_by(best, round(found.values[best] - found.values[cell]))
        return Message(part_grid.wrong_cell_note(attempt, best, verdict))
    reason = finish(against_rival(attempt.dealt, cell, found.values))
    if reason and reason.merit:
        return Message(explained(RIGHT, reason, cell, "guide", tone="good"))
    text = sentences(RIGHT, words.NO_CELL_BETTER)
    return Message(note(text, tone="good", marks=marked([cell], "guide")))


def _new(seed: int, level: int, theme: str | None) -> Search[Deal[ClassicPosition]]:
    return _deal((yield from drills.new_drill(seed, level, theme)))


def _went_wrong(result: Result[Placed], is_past: bool) -> bool:
    return any(
        result.summary.get("given_up", 0) >= margins[-1]
        for table, margins in drills.MARGINS.items()
        if query_in(result.deal) == query_text(table_parameters(table))
    )


def _from_game(attempt: Attempt[ClassicPosition]) -> Search[Deal[ClassicPosition] | None]:
    """The costly move of a finished game that had the clearest answer."""
    game = attempt.state
    if game.in_hand:
        return None
    turns = (yield from searches.judged(game).find()).turns
    clear = []
    for before, turn in zip(attempt.line.states[1:], turns[1:], strict=False):
        if turn.given_up >= drills.MARGINS[game.table][-1]:
            values = yield from cell_values(before.grid, turn.card, game.table)
            if difficulty := drills.difficulty_of(values, game.table):
                clear.append((difficulty, -turn.given_up, drills.without_future(before)))
    for *_, position in sorted(clear, key=lambda one: one[:2]):
        if (yield from analysis(position).find()).difficulty:
            return _deal(position)
    return None


def _deal(position: ClassicPosition) -> Deal[ClassicPosition]:
    game = _game(move_text(position.cells)).variant(table_parameters(position.table))
    return Deal(game, (position.cards,))


DRILLS: Drills[ClassicPosition] = Drills(
    blurb=words.DRILLS,
    themes=words.THEMES,
    game=_game,
    rating=_rating,
    question=lambda dealt, origin: words.where_does_it_go(dealt.next_card, origin),
    verdict=_verdict,
    new=_new,
    went_wrong=_went_wrong,
    from_game=_from_game,
)
