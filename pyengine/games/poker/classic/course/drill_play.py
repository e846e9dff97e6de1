"""Playing a drill. Its link has a letter for the cell of each card that is laid already."""

from dataclasses import replace

from pyengine.core.attempt import Attempt
from pyengine.core.course import LEVELS, Drills, Rating
from pyengine.core.game import Deal, Game
from pyengine.core.page import figure, marked, note
from pyengine.core.rules import move_text, places_of
from pyengine.core.scoring import Result
from pyengine.core.search import Search, finish
from pyengine.core.view import Message, Scene
from pyengine.errors import UnreadableError
from pyengine.games.poker.classic import searches, words
from pyengine.games.poker.classic.advice.hints import against_rival
from pyengine.games.poker.classic.advice.words import loses_about, why_it_was_right
from pyengine.games.poker.classic.course import drills, part_grid
from pyengine.games.poker.classic.course.drills import analysis
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.classic.scoring import Placed
from pyengine.games.poker.classic.view import ClassicBoard
from pyengine.games.poker.coach.advice import best_cell
from pyengine.games.poker.grid import CELLS
from pyengine.language import sentences
from pyengine.text.links import DRILL, query_in
from pyengine.text.words import RIGHT

LEAST_GIVEN_UP = drills.MARGINS[-1]


def _game(letters: str) -> Game[ClassicPosition, Placed]:
    if not 0 < len(letters) == len({*letters} & {*move_text(range(CELLS))}) < CELLS:
        raise UnreadableError(words.ODD_DRILL)
    game = part_grid.part_grid_game(
        places_of(letters),
        progress=lambda game: len(game.cells) - len(letters),
        is_over=lambda game: len(game.cells) > len(letters),
    )
    scoring = game.scoring._replace(
        searches=lambda attempt: [analysis(attempt.dealt)],
        with_findings=_with_findings,
        is_finished=lambda summary: bool(summary.get("solved")),
    )
    shown = game.view._replace(board=_board)
    return replace(game, parameters={DRILL: letters}, scoring=scoring, view=shown)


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


def _board(game: ClassicPosition, scene: Scene[ClassicPosition, Placed]) -> ClassicBoard:
    rating = _rating(scene.attempt.dealt)
    badge = figure(words.level_in(rating.theme), rating.difficulty) if rating else None
    return {**part_grid.board(game, scene), "badge": badge}


def _verdict(attempt: Attempt[ClassicPosition]) -> Message | None:
    found = analysis(attempt.dealt).answer
    if not (found and attempt.line.moves):
        return None
    cell, best = attempt.state.cells[-1], best_cell(found.values)
    if cell not in found.right:
        cost = loses_about(found.values[best] - found.values[cell])
        return Message(part_grid.wrong_cell_note(attempt, best, cost))
    rival, reason = finish(against_rival(attempt.dealt, cell, found.values))
    marks = marked([cell], "played")
    if rival is not None and reason.spoils:
        marks |= marked([rival], "avoid")
    return Message(note(sentences(RIGHT, why_it_was_right(cell, reason)), tone="good", marks=marks))


def _new(seed: int, level: int, theme: str | None) -> Search[Deal[ClassicPosition]]:
    return _deal((yield from drills.new_drill(seed, level, theme)))


def _went_wrong(result: Result[Placed], is_past: bool) -> bool:
    """Drills are on the American table, whose links have no parameters."""
    return not query_in(result.deal) and result.summary.get("given_up", 0) >= LEAST_GIVEN_UP


def _from_game(attempt: Attempt[ClassicPosition]) -> Search[Deal[ClassicPosition] | None]:
    """The costliest move of a finished game that had a clear answer."""
    if attempt.state.in_hand:
        return None
    turns = (yield from searches.judged(attempt.state).find()).turns
    for made in sorted(range(1, len(turns)), key=lambda made: -turns[made].given_up):
        if turns[made].given_up >= LEAST_GIVEN_UP:
            position = drills.without_future(attempt.line.states[made])
            if (yield from analysis(position).find()).difficulty:
                return _deal(position)
    return None


def _deal(position: ClassicPosition) -> Deal[ClassicPosition]:
    return Deal(_game(move_text(position.cells)), (position.cards,))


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
