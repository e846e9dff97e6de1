"""The answers to a tap on a line. They are no help: anyone could count the cards."""

from pyengine.core.attempt import Attempt
from pyengine.core.commands import OfPart
from pyengine.core.page import asking, marked, note, paragraph
from pyengine.core.search import Search
from pyengine.core.view import Advice, Review
from pyengine.games.poker.classic.advice import words
from pyengine.games.poker.classic.advice.outlook import must_join, outlook, weight_of
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.classic.view import HANDS, Outlook
from pyengine.games.poker.grid import LINES, SIDE, cards_in
from pyengine.games.poker.hands import made_by

HANDS_IN_A_NOTE = 2


def line_outlook(line: int, attempt: Attempt[ClassicPosition]) -> Search[Advice]:
    """The likeliest hands that a line can still make."""
    yield
    game, marks = attempt.state, marked(LINES[line], "look")
    held = cards_in(game.grid, line)
    if len(held) == SIDE:
        return Advice(note(words.is_full(line, made_by(held)), marks=marks))
    found = outlook(game.grid, game.next_card, line, game.table)
    nearest = sorted(found, key=lambda one: -weight_of(one, game.grid, game.table))[
        :HANDS_IN_A_NOTE
    ]
    forced = _forced(game, line)
    text = words.can_become(line, nearest, held, forced)
    more = [asking(words.all_hands(len(found)), OfPart(HANDS, line))]
    said = note(text, *(more if found[1:] else []), marks=marks)
    return Advice(said)


def line_hands(line: int, attempt: Attempt[ClassicPosition]) -> Search[Review]:
    yield
    game = attempt.state
    held = cards_in(game.grid, line)
    found = outlook(game.grid, game.next_card, line, game.table) if len(held) < SIDE else []
    table = Outlook(kind="outlook", table=words.table(found, held))
    return Review(words.title(line), [paragraph(words.holds(held, _forced(game, line))), table])


def _forced(game: ClassicPosition, line: int) -> str | None:
    return game.in_hand if must_join(game.grid, line) else None
