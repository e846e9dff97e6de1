"""The lessons: a few cards each, and what is said before, during and after."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from pyengine.core.attempt import Attempt
from pyengine.core.course import Lesson
from pyengine.core.page import Note, marked, note
from pyengine.core.search import CachedSearch
from pyengine.games.fourteen import searches, view
from pyengine.games.fourteen.advice.notes import cost_of_move, wrong_move_note
from pyengine.games.fourteen.game import GAME
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.spreads import USUAL
from pyengine.language import Text, say


class Script(NamedTuple):
    title: Text
    blurb: Text
    cards: str  # columns, each with its uncovered card last
    opening: Text
    needy: str  # the cards that the opening is about
    partners: str
    later: Text  # holds in any position
    moral: Text
    shows_values: bool = False

    @property
    def position(self) -> Position:
        columns = [tuple(column.split()) for column in self.cards.split("/")]
        return Position((*columns, *[()] * (USUAL.width - len(columns))))


SCRIPTS = {
    "sums": Script(
        say("The sums"),
        say("Pairs that make 14"),
        "KS 9S / AH 5H / QD 7C / 2C 7D / JH 8C / 3S 6D",
        say(
            "An ace is 1, a jack 11, a queen 12 and a king 13. "
            "Tap two uncovered cards that add to 14, such as 9♠ and 5♥."
        ),
        "9S",
        "5H",
        say("Ace 1, jack 11, queen 12, king 13. Pair off every card."),
        say("Those are all the rules. The skill is in choosing which cards to pair."),
        shows_values=True,
    ),
    "safe": Script(
        say("Safe pairs"),
        say("Moves that cannot be wrong"),
        "5H 9C 8S / QS 6D / 2H 8H / 6C / 9S / 5D",
        say(
            "Every eight and six is uncovered, so pairing them cannot go wrong. "
            "The nines and fives are not, so they need care."
        ),
        "8S 8H",
        "6D 6C",
        say("A pair is safe when every card of both its ranks is uncovered."),
        say("Take safe pairs first. They cost nothing, and show you more."),
    ),
    "dig": Script(
        say("Free what you need"),
        say("Which card to uncover"),
        "KD QH 6S / AS 6D / 8C / 8H 2S",
        say(
            "2♠ needs a queen, and 6♠ covers the only one. "
            "8♣ can take either six: choose the one that frees it."
        ),
        "2S",
        "QH",
        say("Ask what each move uncovers, and who is waiting for it."),
        say("Use a scarce card where it frees a card that you need."),
    ),
    "column": Script(
        say("One column"),
        say("Cards that can never meet"),
        "7H 7S / 7D / 7C / AD KS / KH / AC",
        say(
            "7♥ and 7♠ share a column, so they can never pair. Each needs a seven from another "
            "column."
        ),
        "7H 7S",
        "7D 7C",
        say("Never leave the last two of a kind in one column."),
        say("Before a move, look at the pairs that it leaves behind."),
    ),
    "keep": Script(
        say("Keep a partner"),
        say("Who needs this card?"),
        "4H 4S TC / 3C 4D / JS TD / TH",
        say(
            "10♣ covers two fours that it can never take. That leaves it only 4♦, so keep 4♦ for "
            "it."
        ),
        "TC",
        "4D",
        say("Tap any card, covered or not, to see the cards that it could pair with."),
        say("Look after the card with the fewest partners first."),
    ),
    "crossblock": Script(
        say("Crossblocks"),
        say("Cards that wait for each other"),
        "5H 9S / 5D 9C / 5C / 9D / KH 2S / QD AS / QC / 2D",
        say(
            "9♠ and 9♣ each cover the other's five. "
            "Unless one of them gets 5♣, they wait for each other for ever."
        ),
        "9S 9C",
        "5H 5D 5C",
        say(
            "A crossblock is two cards that each cover what the other needs. Their ranks may "
            "differ."
        ),
        say("Look for crossblocks early, and save a card to break each one."),
    ),
    "buried": Script(
        say("Buried partners"),
        say("Follow the chain"),
        "5H KS / AD 2S / QH 3S / JD 9S / 5C / 9D",
        say(
            "K♠ needs A♦, but 2♠ covers it. What does 2♠ need, and what covers that? "
            "Follow the chain to a move that you can make now."
        ),
        "KS",
        "AD",
        say("Each pair in the chain uncovers the partner for the next."),
        say("When a partner is buried, ask what the card that covers it needs."),
    ),
    "dead-end": Script(
        say("Dead ends"),
        say("Leave yourself a move"),
        "3S 4H / TD / TS JH / 4C",
        say("10♦ can take either four. One choice uncovers nothing, and then no move is left."),
        "TD",
        "4H 4C",
        say("Before you take a pair, find the move that will follow it."),
        say("When moves are few, take the pair that uncovers another."),
    ),
    "finish": Script(
        say("The finish"),
        say("Save the last pair"),
        "3D 4H 3H / JC / TS JH / TD 4S",
        say(
            "The last move takes the cards at the very top of two columns. "
            "Here only 3♦ and J♣ can be that pair, so save J♣."
        ),
        "3D",
        "JC",
        say("The cards at the very top of the columns leave last."),
        say("Look along the top of the columns early, and save a pair to finish with."),
    ),
    "tallest": Script(
        say("Tall columns"),
        say("Where to dig first"),
        "4H QS 6C KD 5S / 3C 5H / 9D / 9C 8D / AS / JD / 2H / TC",
        say(
            "9♦ can take either five, and each frees a card that you can use. "
            "Choose the taller column: more cards are waiting there."
        ),
        "9D",
        "5S 5H",
        say("The cards of a column come free only one at a time."),
        say("When nothing else decides, take from the tallest columns."),
    ),
}


def _searches(attempt: Attempt[Position]) -> Iterator[CachedSearch[Any]]:
    yield from searches.for_attempt(attempt)
    if searches.has_just_lost(attempt):
        yield cost_of_move(attempt, len(attempt.line.moves) - 1)


LESSON_GAME = replace(
    GAME,
    scoring=GAME.scoring._replace(searches=_searches),
    view=GAME.view._replace(board=lambda state, scene: view.board_with_badge(state, scene, None)),
)


def _lesson(script: Script) -> Lesson[Position]:
    title, blurb, _, opening, needy, partners, later, moral, shows_values = script

    def prompt(attempt: Attempt[Position]) -> Note:
        if (made := searches.lost_at(attempt)) is not None:
            return wrong_move_note(attempt, made)
        marks = marked(needy.split(), "needy") | marked(partners.split(), "partner")
        said = note(later) if attempt.line.moves else note(opening, marks=marks)
        return view.tagged(said, view.values_of(attempt.state.cards)) if shows_values else said

    start = script.position
    return Lesson(title, blurb, start.columns, start.cards_left, prompt, moral, LESSON_GAME)


LESSONS = {name: _lesson(script) for name, script in SCRIPTS.items()}
