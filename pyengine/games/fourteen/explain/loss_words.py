"""What is said of a lost position, at one look and on the scratch board."""

from pyengine.core.cards import RANK_NAMES
from pyengine.games.fourteen.explain.facts import Table
from pyengine.games.fourteen.explain.loss import Cause, Loss
from pyengine.games.fourteen.explain.proof import Cards
from pyengine.games.fourteen.explain.words import NO_PAIR
from pyengine.games.fourteen.rules import PARTNER_RANK, Move, Position
from pyengine.games.fourteen.symbols import symbol, symbols
from pyengine.games.fourteen.words import pair_sign, plural, so_many
from pyengine.text.words import a_rank, counted, listed, spelled

MOST_LISTED = 4

TRY_IT = "Try it yourself"
SCRATCH_TITLE = "Try it yourself"
SCRATCH_PLACE = "Your game stays as it is"
SEE_PROOF = "See the proof"
PROOF_TITLE = "The proof"
NO_WAY = "No order of moves clears the board."
ONE_ENDING = "One ending leaves the ringed cards."


def lost_the_game(move: Move) -> str:
    return f"{pair_sign(move)} lost the game."


def would_have_won(move: Move) -> str:
    return f"{pair_sign(move)} (ticked) would have won."


def on_the_board(loss: Loss, position: Position) -> str:
    if loss.never:
        striped = f"The striped {'cards' if loss.never[1:] else 'card'} can never leave."
        return _with_cause(striped, loss, position)
    return f"{_always_left(loss)} {ONE_ENDING}" if loss.ending else NO_WAY


def without_marks(loss: Loss, position: Position) -> str:
    if loss.never:
        cards = (
            counted(len(loss.never), "card") if loss.never[MOST_LISTED:] else symbols(loss.never)
        )
        return _with_cause(f"{cards} can never leave.", loss, position)
    if loss.ending:
        return f"{_always_left(loss)} One ending leaves {symbols(loss.ending)}."
    return NO_WAY


def _with_cause(said: str, loss: Loss, position: Position) -> str:
    return f"{said} {cause(loss.cause, position)}" if loss.cause else said


def _always_left(loss: Loss) -> str:
    if not loss.families:
        return f"At least {spelled(len(loss.ending))} cards are always left over."
    if loss.families[2:]:
        return f"You cannot clear all {_ranks(loss)}."  # Terser, since the list is long.
    return f"You can never clear all the {_ranks(loss)}."


def _ranks(loss: Loss) -> str:
    ranks = dict.fromkeys(rank for low in loss.families for rank in (low, PARTNER_RANK[low]))
    return listed(map(plural, ranks))


def cause(found: Cause, position: Position) -> str:
    kind, cards, moves = found
    match kind:
        case "no-move":
            return NO_PAIR
        case "jam":
            return f"Play stops within {spelled(moves)} {'moves' if moves > 1 else 'move'}."
        case "column":
            return _crowded(position, found)
        case "blocked" if len(cards) == 2:
            return f"{symbols(cards)} each cover what the other needs."
        case "blocked":
            return f"{symbols(cards)} cover every partner that they could take."
    card, need = symbol(cards[0]), PARTNER_RANK[cards[0][0]]
    if kind == "covered":
        return f"Every {RANK_NAMES[need]} that {card} could take is covered for good."
    return f"{card} needs {a_rank(need)}, but uncovering it leaves none within reach."


def _crowded(position: Position, found: Cause) -> str:
    place, cards, beside, outside = Table(position).crowd(found.cards[0])
    need = PARTNER_RANK[cards[0][0]]
    if outside:
        has, others = so_many(len(cards), cards[0][0]), so_many(len(outside), need)
        return f"Column {place + 1} has {has}, with only {others} elsewhere."
    if len(cards + beside) == 2:
        return f"{symbols(cards + beside)} need each other, but share a column."
    return f"{symbol(cards[0])} needs {a_rank(need)}, but only its own column has one."


# The scratch board


def challenge(loss: Loss) -> str:
    if loss.never:
        return (
            f"Play on as you like, and try to free {'a' if loss.never[1:] else 'the'} striped card."
        )
    if loss.families:
        return f"Play on as you like, and try to clear all the {_ranks(loss)}."
    return "Play on as you like, and try to clear the board."


def runs_into(loss: Loss, stuck_before: Cards, position: Position) -> str:
    """What a move has done, and what is in the way now."""
    if not loss.never:
        return f"No one card is stuck yet. {_always_left(loss)}" if loss.ending else NO_WAY
    more = len(loss.never) - len(stuck_before)
    if not stuck_before:
        done = f"Now the striped {'cards' if more > 1 else 'card'} can never leave."
    elif more > 0:
        done = f"Now {spelled(more)} more {'cards' if more > 1 else 'card'} can never leave."
    else:
        done = "That frees no striped card."
    return _with_cause(done, loss, position)
