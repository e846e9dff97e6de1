"""What is said and marked of why one cell is better than another."""

from pyengine.core.cards import Card
from pyengine.core.page import Action, Mark, Marks, Tone, marked
from pyengine.games.poker.classic.advice.reasons import (
    NEAR,
    Builds,
    Crowds,
    Hope,
    Makes,
    Merit,
    Price,
    Reason,
    Spoils,
    Waits,
)
from pyengine.games.poker.classic.view import ClassicNote
from pyengine.games.poker.grid import LINES
from pyengine.games.poker.hands import REPEATS
from pyengine.games.poker.words import A_HAND, cell_name, line_name, made_name
from pyengine.language import Capitalised, Phrase, Text, listed, say, say_as, say_plural, sentences
from pyengine.text.words import SUIT_NAMES, ranks_named, symbol, symbols

MOST_RANKS_NAMED = 2
MOST_CARDS_NAMED = 2
# Translators: "it" is the better cell.
NO_SIMPLE_REASON = say("The coach expects more from it, but there is no simple reason.")
# Translators: This and the next are labels on two cells. There is room for seven letters.
YOURS: Text = say_as("a cell", "Yours")
BETTER: Text = say_as("a cell", "Better")


def explained(
    verdict: Text,
    reason: Reason,
    better: int,
    mark: Mark,
    *actions: Action,
    tone: Tone = "plain",
    is_brief: bool = False,
) -> ClassicNote:
    """The better cell and its lines are dashed, and the other cell's lines are solid.

    It is brief where the grid must stay large enough to play on.
    """
    card, merit, price, also = reason
    why = _merit(merit, card, bool(price), is_brief) if merit else NO_SIMPLE_REASON
    text = sentences(verdict, why, also and _also(also), price and _price(price, card))
    lines: Marks = {str(line): mark if better in LINES[line] else "played" for line in reason.lines}
    return ClassicNote(
        text=text, tone=tone, actions=[*actions], marks=marked([better], mark), lines=lines
    )


def against_played(said: ClassicNote, played: int) -> ClassicNote:
    """With the player's cell marked too, and a label on each."""
    labels = {**dict.fromkeys(said["marks"], BETTER), str(played): YOURS}
    return {**said, "marks": said["marks"] | marked([played], "played"), "labels": labels}


def is_better(cell: int) -> Text:
    return Capitalised(say("{cell} is better.", cell=cell_name(cell)))


def is_better_by(cell: int, points: int) -> Text:
    return Capitalised(
        say_plural(
            "{cell} is better by about {count} point.",
            "{cell} is better by about {count} points.",
            points,
            cell=cell_name(cell),
        )
    )


def _merit(merit: Merit, card: Card, has_price: bool, is_brief: bool) -> Text:
    said: Phrase
    match merit:
        case Makes(_, made, _, Hope() as goal) if is_brief:
            said = say(
                "It makes {hand} in {line}, toward {goal} worth {points}.",
                hand=made_name(made),
                goal=A_HAND[goal.hand],
                points=goal.points,
            )
        case Makes(_, made, _, Hope() as goal, others):
            said = say(
                # Translators: "It" is the better cell, here and below. {goal} is a hand too.
                "It makes {hand} in {line}, toward {goal} worth {points}. "
                "The chance may not come again: {unseen}.",
                hand=made_name(made),
                goal=A_HAND[goal.hand],
                points=goal.points,
                unseen=_only(len(others), ranks_named(card[0])),
            )
        case Makes(_, made, gain, _, others) if has_price and made.hand in REPEATS:
            said = say_plural(
                "It makes {hand} in {line}, for {count} more point, and {unseen}.",
                "It makes {hand} in {line}, for {count} more points, and {unseen}.",
                gain,
                hand=made_name(made),
                unseen=_only(len(others), ranks_named(card[0])),
            )
        case Makes(_, made, gain):
            said = say_plural(
                "It makes {hand} in {line}, which adds {count} point.",
                "It makes {hand} in {line}, which adds {count} points.",
                gain,
                hand=made_name(made),
            )
        case Builds(_, hope, Hope() as beyond):
            said = say(
                "It leaves {line} one card from {hand}, and {cards} would even make {goal} "
                "worth {points}.",
                hand=A_HAND[hope.hand],
                cards=symbols(beyond.outs, "or"),
                goal=A_HAND[beyond.hand],
                points=beyond.points,
            )
        case Builds(_, hope):
            said = say_plural(
                "It brings {line} within {count} card of {hand} worth {points}, and {unseen}.",
                "It brings {line} within {count} cards of {hand} worth {points}, and {unseen}.",
                hope.needed,
                hand=A_HAND[hope.hand],
                points=hope.points,
                unseen=_unseen(hope),
            )
        case Spoils(_, hope) if hope.hand == "full house" and hope.needed > NEAR:
            said = say(
                "It keeps {card} out of {line}, where a third rank would rule out a full house: "
                "{unseen}.",
                card=symbol(card),
                unseen=_unseen(hope),
            )
        case Spoils(_, hope):
            said = say(
                "It keeps {line} open for {hand} worth {points}, which {card} would "
                "spoil: {unseen}.",
                hand=A_HAND[hope.hand],
                points=hope.points,
                card=symbol(card),
                unseen=_unseen(hope),
            )
        case Crowds():
            said = say(
                "It leaves room in {line}, where {card} pairs with nothing.", card=symbol(card)
            )
    return said.filled(line=line_name(merit.line))


def _also(merit: Makes | Builds | Spoils) -> Text:
    match merit:
        case Makes(_, made):
            said = say("It also makes {hand} in {line}.", hand=made_name(made))
        case Builds(_, hope) if hope.needed == 1:
            said = say("It also leaves {line} one card from {hand}.", hand=A_HAND[hope.hand])
        case Builds(_, hope):
            said = say("It also brings {line} nearer to {hand}.", hand=A_HAND[hope.hand])
        case Spoils(_, hope):
            said = say("It also keeps {line} open for {hand}.", hand=A_HAND[hope.hand])
    return said.filled(line=line_name(merit.line))


def _price(price: Price, card: Card) -> Text:
    match price:
        case Waits(_, hope, is_likely):
            if hope.needed > 1:
                said = say("{line} can wait for {hand}: {unseen}.")
            elif is_likely:
                said = say("{card} would complete {hand} in {line}, but that can wait: {unseen}.")
            else:
                said = say(
                    "{card} would complete {hand} in {line}, but so might a later card: {unseen}."
                )
            said = said.filled(card=symbol(card)) if hope.needed == 1 else said
            said = said.filled(hand=A_HAND[hope.hand], unseen=_unseen(hope))
        case Makes(_, made, gain):
            said = say_plural(
                "That outweighs {hand} in {line}, which would add {count} point.",
                "That outweighs {hand} in {line}, which would add {count} points.",
                gain,
                hand=A_HAND[made.hand],
            )
        case Spoils(_, hope):
            said = say_plural(
                "It gives up {hand} worth {points} in {line}, which was {count} card away.",
                "It gives up {hand} worth {points} in {line}, which was {count} cards away.",
                hope.needed,
                hand=A_HAND[hope.hand],
                points=hope.points,
            )
        case Builds(_, hope):
            said = say_plural(
                "That outweighs {hand} in {line}, which would still be {count} card away.",
                "That outweighs {hand} in {line}, which would still be {count} cards away.",
                hope.needed,
                hand=A_HAND[hope.hand],
            )
    return Capitalised(said.filled(line=line_name(price.line)))


def _unseen(hope: Hope) -> Text:
    count, ranks = len(hope.outs), dict.fromkeys(card[0] for card in hope.outs)
    goes_by_rank = hope.hand in (*REPEATS, "straight") and len(ranks) <= MOST_RANKS_NAMED
    if not (goes_by_rank or hope.hand == "flush"):
        if hope.needed == 1 and count <= MOST_CARDS_NAMED:
            return say("only {cards} would fit", cards=symbols(hope.outs, "or"))
        # Translators: This, the last and the next three are clauses for {unseen}.
        return say_plural("{count} unseen card would fit", "{count} unseen cards would fit", count)
    return say_plural(
        # Translators: {kind} is a suit or ranks, such as "spades" or "fives and nines".
        "one of the {kind} is still unseen",
        "{count} more {kind} are unseen",
        count,
        kind=SUIT_NAMES[hope.outs[0][1]]
        if hope.hand == "flush"
        else listed(map(ranks_named, ranks)),
    )


def _only(count: int, ranks: Text) -> Text:
    if not count:
        return say("no more {ranks} can come", ranks=ranks)
    return say_plural(
        "only one of the {ranks} is unseen",
        "only {count} more {ranks} are unseen",
        count,
        ranks=ranks,
    )
