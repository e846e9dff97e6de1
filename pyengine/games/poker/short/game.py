"""The Short Puzzle, put together from its parts. Its variants are the numbers of swaps."""

from collections.abc import Mapping

from pyengine.core.about import About
from pyengine.core.deals import Deals, Source
from pyengine.core.game import Game
from pyengine.core.view import Questions, View
from pyengine.errors import UnreadableError
from pyengine.games.poker.puzzle.game import GAME as PUZZLE
from pyengine.games.poker.puzzle.rules import PuzzlePosition
from pyengine.games.poker.puzzle.words import SWAPS
from pyengine.games.poker.short import view, words
from pyengine.games.poker.short.deals import grid_of, is_worth_solving
from pyengine.games.poker.short.scoring import SCORING, Solved
from pyengine.text.limits import quoted

USUAL_SWAPS = "2"

ABOUT: About = {
    "title": words.TITLE,
    "preset_of": PUZZLE.id,
    "blurb": words.BLURB,
    "rule": PUZZLE.about["rule"],
    "emblem": PUZZLE.about["emblem"],
    "on_home": False,
    "board": PUZZLE.about["board"],
    "typing": PUZZLE.about["typing"],
    "choices": [
        {
            "id": "swaps",
            "legend": SWAPS,
            "labels": words.VARIANT_NAMES,
            "default": USUAL_SWAPS,
            "in_link": True,
        }
    ],
    "switches": [],
}

# Any swap of a friend's may be half of the answer.
RULES = PUZZLE.rules._replace(free_moves=0, shortcut=None)


def _questions() -> Questions[PuzzlePosition]:
    from pyengine.games.poker.short.answers import QUESTIONS  # Late, to start sooner.

    return QUESTIONS


VIEW = View(
    board_type=PUZZLE.view.board_type,
    board=view.board,
    message=view.message,
    how_to_play=view.how_to_play,
    questions=_questions,
    say_move=PUZZLE.view.say_move,
    say_state=PUZZLE.view.say_state,
    menu=view.menu,
    cost_of=view.cost_of,
    paper=view.paper,
    page_types=PUZZLE.view.page_types,
)


def _variant(parameters: Mapping[str, str]) -> Game[PuzzlePosition, Solved]:
    swaps = parameters.get("swaps", USUAL_SWAPS)
    if swaps not in words.VARIANT_NAMES:
        raise UnreadableError(words.no_such_length(quoted(swaps)))

    def deal(source: Source) -> PuzzlePosition:
        return PuzzlePosition(grid_of(source), swaps_left=int(swaps))

    deals = Deals(
        deal=deal,
        notation=PUZZLE.deals.notation,
        write=PUZZLE.deals.write,
        fingerprint=PUZZLE.deals.fingerprint,
        matches_choices=lambda number, _: is_worth_solving(deal(number)),
    )
    is_usual = swaps == USUAL_SWAPS
    return Game(
        "short-puzzle",
        ABOUT,
        RULES,
        deals,
        SCORING,
        VIEW,
        parameters={} if is_usual else {"swaps": swaps},
        variant_name=None if is_usual else words.VARIANT_NAMES[swaps],
        read_variant=_variant,
    )


GAME = _variant({})
