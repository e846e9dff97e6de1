"""A whole game in one file. It has twin cards and a variant, to show that any game may."""

from collections.abc import Mapping
from random import Random

from pyengine.core.about import About
from pyengine.core.attempt import Attempt
from pyengine.core.cards import DECK, Card, Layout, face_of, rank_of, with_unique_ids
from pyengine.core.deals import Deals, Source
from pyengine.core.game import Game
from pyengine.core.notation import ParsedCards
from pyengine.core.page import Board, CardView, ResultCard, card_view, figure, marked, note
from pyengine.core.rules import Places, Rules
from pyengine.core.scoring import Criterion, Outcome, Scoring, Statistics, Summary
from pyengine.core.search import Search
from pyengine.core.view import Advice, Message, Scene, View
from pyengine.errors import IllegalMoveError
from pyengine.language import plain, say
from pyengine.text.links import unpacked
from pyengine.text.surroundings import laid_out
from pyengine.text.tokens import GRID_WORD, Line
from pyengine.text.typed import Checker
from pyengine.text.words import symbol, symbols

SIZE = 7
SMALL_DECK = DECK[:12] * 2
Row = tuple[Card, ...]

ABOUT: About = {
    "title": say("Ladder"),
    "blurb": say("Put the row in order"),
    "rule": say("Bring cards to the front until their ranks are in order."),
    "emblem": ["AC", "2C"],
    "on_home": True,
    "board": "row",
    "typing": say("The cards from left to right."),
    "choices": [
        {
            "id": "way",
            "legend": say("Order"),
            "labels": {"up": say("Rising"), "down": say("Falling")},
            "default": "up",
            "in_link": True,
        }
    ],
    "switches": [],
}


# Rules


def to_front(row: Row, places: Places) -> Row:
    [place] = places
    if not 0 < place < SIZE:
        raise IllegalMoveError(say("that card cannot move to the front"))
    return (row[place], *row[:place], *row[place + 1 :])


def rules(falls: bool) -> Rules[Row]:
    def in_place(dealt: Row, row: Row) -> int:
        ranks = list(map(rank_of, row))
        return sum(map(int.__eq__, ranks, sorted(ranks, reverse=falls)))

    return Rules(
        places_per_move=1,
        legal_moves=lambda row: [[place] for place in range(1, SIZE)],
        play=to_front,
        progress=in_place,
    )


# Deals


class OneRow:
    title = say("Ladder")
    slots = (SIZE,)
    in_columns = False
    decks = 2

    def parse(self, text: str) -> ParsedCards:
        return laid_out(text, GRID_WORD, self._lay, self)

    def unpack(self, text: str) -> ParsedCards:
        return self._lay(unpacked(text))

    def remark(self, layout: Layout) -> None:
        return None

    def _lay(self, lines: list[Line]) -> ParsedCards:
        checker = Checker(decks=self.decks)
        words = [word for line in lines for word in line]
        cards = checker.take(words)
        missing = None if len(cards) == SIZE else say("a row has 7 cards")
        return checker.parse([cards], missing, [words])


def deal(source: Source) -> Row:
    if not isinstance(source, tuple):
        source = (tuple(Random(str(source)).sample(SMALL_DECK, SIZE)),)
    return with_unique_ids(source)[0]


def write(row: Row) -> str:
    return " ".join(map(face_of, row))


DEALS = Deals(deal, OneRow(), write, fingerprint=lambda row: f"ladder {write(row)}")


# Scoring


def outcome(summary: Summary) -> Outcome:
    return Outcome(say("{score} in place", score=summary["score"]), plain(summary["score"]))


def criteria(summary: Summary) -> list[Criterion]:
    return [
        Criterion(say("In place")).known(summary["score"], summary["score"], outcome(summary).text)
    ]


SCORING: Scoring[Row, Summary] = Scoring(
    summarise=lambda attempt: {"score": attempt.best_progress},
    is_finished=lambda summary: summary["score"] == SIZE,
    outcome=outcome,
    criteria=criteria,
    share_text=lambda attempt, summary: outcome(summary).text,
    statistics=lambda tally: Statistics([figure(say("Climbed unaided"), len(tally.unaided))], []),
)


# View


class RowBoard(Board):
    row: list[CardView]


def board(row: Row, scene: Scene[Row, Summary]) -> RowBoard:
    return {
        "picks": scene.attempt.rules.places_per_move,
        "legal": scene.attempt.rules.legal_moves(row),
        "places": {card: place for place, card in enumerate(row)},
        "row": list(map(card_view, row)),
    }


def message(scene: Scene[Row, Summary]) -> Message:
    if SCORING.is_finished(scene.summary):
        result_card: ResultCard = {"headline": say("In order."), "figures": []}
        return Message(note(say("In order."), tone="good"), 1, result_card)
    return Message(note(say("Bring a card to the front.")))


def view(falls: bool) -> View[Row, Summary]:
    def hint(attempt: Attempt[Row]) -> Search[Advice]:
        """The latest of the cards that lie behind one that they should come before."""
        yield
        row = attempt.state
        order = {card: -rank_of(card) if falls else rank_of(card) for card in row}
        late = [one for at, one in enumerate(row) if any(order[c] > order[one] for c in row[:at])]
        if not late:
            return Advice(note(say("The row is in order.")))
        return Advice(
            note(say("This one."), marks=marked([max(late, key=order.__getitem__)], "hint"))
        )

    return View(
        board_type=RowBoard,
        board=board,
        message=message,
        how_to_play=lambda: {"paragraphs": [say("Tap a card to bring it to the front.")]},
        questions=lambda: {"hint": hint},
        say_move=lambda row, places: say("{card} to the front.", card=symbol(row[places[0]])),
        say_state=lambda row: say("The row is {cards}.", cards=symbols(row)),
    )


def variant(parameters: Mapping[str, str]) -> Game[Row, Summary]:
    falls = parameters.get("way") == "down"
    in_link = {"way": "down"} if falls else {}
    return Game(
        "ladder", ABOUT, rules(falls), DEALS, SCORING, view(falls), in_link, read_variant=variant
    )


GAME = variant({})
