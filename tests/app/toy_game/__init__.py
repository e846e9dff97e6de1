"""Ladder, a game for the tests: bring cards to the front until their ranks rise.

It is dealt from two decks, and has a variant, to show that neither needs anything of shared code.
"""

from dataclasses import dataclass, replace
from random import Random

from pyengine.core.cards import DECK, face_of, rank_of, told_apart
from pyengine.core.game import Game
from pyengine.core.showing import Advice, Showing
from pyengine.core.tally import Measure, Outcome, Statistics
from pyengine.core.views import Board, CardView, card_view, figure, marked, note
from pyengine.errors import IllegalMoveError
from pyengine.text.links import unpacked
from pyengine.text.tokens import GRID_WORD
from pyengine.text.typed import Checker, laid_out

SIZE = 7
SMALL_DECK = DECK[:12] * 2


class RowBoard(Board):
    row: list[CardView]


class OneRow:
    title = "Ladder"
    slots = (SIZE,)
    in_columns = False
    decks = 2

    def draft(self, text):
        return laid_out(text, GRID_WORD, self._lay, SIZE)

    def unpack(self, text):
        return self._lay(unpacked(text))

    def remark(self, layout):
        return None

    def _lay(self, lines):
        checker = Checker(decks=self.decks)
        words = [word for line in lines for word in line]
        cards = checker.take(words)
        missing = None if len(cards) == SIZE else f"a row has {SIZE} cards"
        return checker.draft([cards], missing, [words])


@dataclass(frozen=True)
class Ladder(Game):
    way: str = "up"

    id = "ladder"
    about = {  # noqa: RUF012
        "title": "Ladder",
        "blurb": "Put the row in order",
        "rule": "Bring cards to the front until their ranks are in order.",
        "emblem": ["AC", "2C"],
        "on_home": True,
        "board": "row",
        "typing": "The cards from left to right.",
        "choices": [
            {
                "id": "way",
                "legend": "Order",
                "labels": {"up": "Rising", "down": "Falling"},
                "default": "up",
                "in_link": True,
            }
        ],
        "switches": [],
    }
    picks = 1
    notation = OneRow()
    board_type = RowBoard

    @property
    def parameters(self):
        return {} if self.way == "up" else {"way": self.way}

    def variant(self, parameters):
        return replace(self, way="down" if parameters.get("way") == "down" else "up")

    def deal(self, source):
        if not isinstance(source, tuple):
            source = (Random(str(source)).sample(SMALL_DECK, SIZE),)
        return told_apart(source)[0]

    def cards_text(self, dealt):
        return "ladder" + "".join(map(face_of, dealt))

    def play(self, state, places):
        [place] = places
        if not 0 < place < SIZE:
            raise IllegalMoveError("that card cannot move to the front")
        return (state[place], *state[:place], *state[place + 1 :])

    def progress(self, dealt, state):
        """How many cards lie where they will at the end."""
        ranks = list(map(rank_of, state))
        wanted = sorted(ranks, reverse=self.way == "down")
        return sum(rank == goal for rank, goal in zip(ranks, wanted, strict=True))

    def write(self, state):
        return " ".join(map(face_of, state))

    def measure(self, attempt):
        return {"score": attempt.peak}

    def finished(self, summary):
        return summary["score"] == SIZE

    def outcome(self, summary):
        return Outcome(f"{summary['score']} in place", str(summary["score"]))

    def measures(self, summary):
        score = summary["score"]
        return [Measure("In place").known(score, score, self.outcome(summary).text)]

    def statistics(self, tally):
        return Statistics([figure("Climbed unaided", len(tally.unaided))], [])

    def board(self, state, scene):
        return {
            "picks": 1,
            "places": {card: place for place, card in enumerate(state)},
            "legal": [[place] for place in range(1, SIZE)],
            "row": list(map(card_view, state)),
        }

    def show(self, scene):
        if self.finished(scene.summary):
            finale = {"headline": "In order.", "figures": []}
            return Showing(note("In order.", tone="good"), milestone=1, finale=finale)
        return Showing(note("Bring a card to the front."))

    def questions(self):
        return {"hint": self._hint}

    def _hint(self, attempt):
        """The latest of the cards that lie behind one that they should come before."""
        yield
        row, sign = attempt.state, 1 if self.way == "up" else -1
        order = {card: sign * rank_of(card) for card in row}
        late = [
            card
            for place, card in enumerate(row)
            if any(order[earlier] > order[card] for earlier in row[:place])
        ]
        return Advice(note("This one.", marks=marked([max(late, key=order.get)], "hint")))

    def rules(self):
        return {"paragraphs": ["Tap a card to bring it to the front. Put the row in order."]}

    def say_move(self, state, places):
        return f"{face_of(state[places[0]])} to the front."

    def say_state(self, state):
        return f"The row is {self.write(state)}."

    def say_result(self, best, summary):
        return self.outcome(summary).text


GAME = Ladder()
