"""One attempt in a few words, for Home and the calendar."""

from typing import TypedDict

from pyengine.app import words
from pyengine.core.game import AnyGame
from pyengine.core.scoring import AnyResult
from pyengine.group.entrants import Entrant
from pyengine.group.words import AIDS, HELPED, PRACTICE
from pyengine.language import Text, commas


class ResultLabel(TypedDict):
    """How one attempt stands."""

    id: str
    link: str
    text: Text
    short: Text
    stars: int | None
    done: bool
    is_over: bool  # done, or given up


def result_label(result: AnyResult, game: AnyGame) -> ResultLabel:
    text, short, stars, tells_help = game.scoring.outcome(result.summary)
    tags = {
        PRACTICE: result.practice,
        HELPED: result.helped and not (result.practice or tells_help),
        words.RESIGNED: result.status == "resigned",
    }
    return {
        "id": result.id,
        "link": result.shared or result.deal,
        "text": commas(text, *(tag for tag, applies in tags.items() if applies)),
        "short": short,
        "stars": stars,
        "done": result.status == "finished",
        "is_over": result.status != "playing",
    }


def entrants_words(entrant: Entrant, game: AnyGame) -> Text:
    text, _, _, tells_help = game.scoring.outcome(entrant.summary)
    return commas(text, AIDS[entrant.aid] if entrant.aid and not tells_help else None)
