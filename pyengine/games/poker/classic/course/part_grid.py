"""Classic from a part-filled grid, with undo and only a few cards to place."""

from collections.abc import Callable
from dataclasses import replace

from pyengine.core.attempt import Attempt
from pyengine.core.game import Game
from pyengine.core.page import Note
from pyengine.core.rules import Places
from pyengine.core.scoring import Outcome
from pyengine.core.view import Scene
from pyengine.errors import IllegalMoveError
from pyengine.games.poker.classic import view, words
from pyengine.games.poker.classic.advice.reason_words import against_played, explained
from pyengine.games.poker.classic.advice.reasons import reason_for
from pyengine.games.poker.classic.game import questions_in_play
from pyengine.games.poker.classic.rules import RULES, ClassicPosition
from pyengine.games.poker.classic.scoring import Placed
from pyengine.games.poker.words import score_is
from pyengine.language import Text, plain
from pyengine.text.buttons import TRY_AGAIN


def part_grid_game(
    whole: Game[ClassicPosition, Placed],
    laid: Places,  # the cells of the cards that are on the grid from the start
    progress: Callable[[ClassicPosition], int],
    is_over: Callable[[ClassicPosition], bool],
) -> Game[ClassicPosition, Placed]:
    def play(game: ClassicPosition, places: Places) -> ClassicPosition:
        if is_over(game):
            raise IllegalMoveError(words.NO_MORE_CARDS)
        return RULES.play(game, places)

    def say_state(game: ClassicPosition) -> Text:
        return score_is(game.score) if is_over(game) else view.say_state(game)

    return replace(
        whole,
        rules=RULES._replace(
            legal_moves=lambda game: [] if is_over(game) else RULES.legal_moves(game),
            play=play,
            progress=lambda dealt, game: progress(game),
            has_undo=True,
            hidden_cards=lambda game: 0,
        ),
        deals=whole.deals._replace(
            deal=lambda source: replace(whole.deals.deal(source), cells=laid),
            fingerprint=lambda dealt: f"{dealt.cards} {dealt.cells}",
        ),
        scoring=whole.scoring.without_searches()._replace(
            summarise=lambda attempt: {
                "score": attempt.best.state.score,
                "cards": attempt.best_progress,
            },
            outcome=lambda summary: Outcome(words.cards_placed(summary["cards"]), plain("…")),
        ),
        view=whole.view._replace(
            board=board, menu=lambda _: [], questions=questions_in_play, say_state=say_state
        ),
    )


def board(game: ClassicPosition, scene: Scene[ClassicPosition, Placed]) -> view.ClassicBoard:
    """Once it is over, nothing may depend on the card that would have come next."""
    drawn = view.board(game, scene)
    return drawn if drawn["legal"] else {**drawn, "in_hand": None, "asks": {}}


def wrong_cell_note(attempt: Attempt[ClassicPosition], better: int, verdict: Text) -> Note:
    before, cell = attempt.line.states[-2], attempt.state.cells[-1]
    said = explained(verdict, reason_for(before, better, cell), better, "guide", TRY_AGAIN)
    return against_played(said, cell)
