"""What is said of a lost position, at one look and on the scratch board."""

from pyengine.games.fourteen.explain.facts import ProofBoard
from pyengine.games.fourteen.explain.loss import Cause, Loss
from pyengine.games.fourteen.explain.proof import Cards
from pyengine.games.fourteen.explain.words import NO_PAIR
from pyengine.games.fourteen.rules import PARTNER_RANK, Move, Position
from pyengine.games.fourteen.symbols import symbol, symbols
from pyengine.games.fourteen.words import pair_sign
from pyengine.language import Text, fixed, listed, say, say_plural, sentences
from pyengine.text.words import a_rank, ranks_named, so_many

MOST_LISTED = 4

TRY_IT = say("Try it yourself")
SCRATCH_TITLE = TRY_IT
SCRATCH_PLACE = say("Your game stays as it is")
SEE_PROOF = say("See the proof")
PROOF_TITLE = say("The proof")
NO_WAY = say("No order of moves clears the board.")
ONE_ENDING = say("One ending leaves the ringed cards.")


def lost_the_game(move: Move) -> Text:
    return say("{pair} lost the game.", pair=pair_sign(move))


def would_have_won(move: Move) -> Text:
    # Translators: The two cards have a ✓ on the board.
    return say("{pair} (ticked) would have won.", pair=pair_sign(move))


def on_the_board(loss: Loss, position: Position) -> Text:
    if count := len(loss.never):
        striped = say_plural(
            # Translators: Such cards have stripes on the board. To leave is to be removed.
            "The striped card can never leave.",
            "The striped cards can never leave.",
            count,
        )
        return _with_cause(striped, loss, position)
    return sentences(_always_left(loss), ONE_ENDING) if loss.ending else NO_WAY


def without_marks(loss: Loss, position: Position) -> Text:
    """For the command line."""
    if loss.never:
        cards = f"{len(loss.never)} cards" if loss.never[MOST_LISTED:] else symbols(loss.never)
        return _with_cause(fixed("{cards} can never leave.", cards=cards), loss, position)
    ending = fixed("One ending leaves {cards}.", cards=symbols(loss.ending))
    return sentences(_always_left(loss), ending) if loss.ending else NO_WAY


def _with_cause(said: Text, loss: Loss, position: Position) -> Text:
    return sentences(said, cause(loss.cause, position) if loss.cause else None)


def _always_left(loss: Loss) -> Text:
    if not loss.families:
        return say_plural(
            "At least one card is always left over.",
            "At least {count} cards are always left over.",
            len(loss.ending),
        )
    if loss.families[2:]:
        return say("You cannot clear all {ranks}.", ranks=_ranks(loss))  # The list is long.
    return say("You can never clear all the {ranks}.", ranks=_ranks(loss))


def _ranks(loss: Loss) -> Text:
    ranks = dict.fromkeys(rank for low in loss.families for rank in (low, PARTNER_RANK[low]))
    return listed(map(ranks_named, ranks))


def cause(found: Cause, position: Position) -> Text:
    kind, cards, moves = found
    match kind:
        case "no-move":
            return NO_PAIR
        case "jam":
            return say_plural(
                "Play stops within one move.", "Play stops within {count} moves.", moves
            )
        case "column":
            return _crowded(position, found)
        case "blocked" if len(cards) == 2:
            return say("{cards} each cover what the other needs.", cards=symbols(cards))
        case "blocked":
            return say("{cards} cover every partner that they could take.", cards=symbols(cards))
    card, need = symbol(cards[0]), a_rank(PARTNER_RANK[cards[0][0]])
    if kind == "covered":
        return say("Every partner that {card} could take is covered for good.", card=card)
    return say(
        # Translators: By the time that {card} is uncovered, no such partner can be had.
        "{card} needs {a_rank}, but uncovering it leaves none within reach.",
        card=card,
        a_rank=need,
    )


def _crowded(position: Position, found: Cause) -> Text:
    place, cards, beside, outside = ProofBoard(position).crowd(found.cards[0])
    rank, need = cards[0][0], PARTNER_RANK[cards[0][0]]
    if outside:
        return say(
            # Translators: As in "Column 4 has 3 fives, with only 2 nines elsewhere."
            "Column {column} has {so_many}, with only {others} elsewhere.",
            column=place + 1,
            so_many=so_many(len(cards), rank),
            others=so_many(len(outside), need),
        )
    if len(cards + beside) == 2:
        return say("{cards} need each other, but share a column.", cards=symbols(cards + beside))
    return say(
        "{card} needs {a_rank}, but only its own column has one.",
        card=symbol(cards[0]),
        a_rank=a_rank(need),
    )


# The scratch board


def challenge(loss: Loss) -> Text:
    if loss.never:
        return say_plural(
            "Play on as you like, and try to free the striped card.",
            "Play on as you like, and try to free a striped card.",
            len(loss.never),
        )
    if loss.families:
        return say("Play on as you like, and try to clear all the {ranks}.", ranks=_ranks(loss))
    return say("Play on as you like, and try to clear the board.")


def runs_into(loss: Loss, stuck_before: Cards, position: Position) -> Text:
    """What a move has done, and what is in the way now."""
    if not loss.never:
        return (
            sentences(say("No one card is stuck yet."), _always_left(loss))
            if loss.ending
            else NO_WAY
        )
    more = len(loss.never) - len(stuck_before)
    if not stuck_before:
        done = say_plural(
            "Now the striped card can never leave.", "Now the striped cards can never leave.", more
        )
    elif more > 0:
        done = say_plural(
            "Now one more card can never leave.", "Now {count} more cards can never leave.", more
        )
    else:
        done = say("That frees no striped card.")
    return _with_cause(done, loss, position)
