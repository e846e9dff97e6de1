"""What hints, reviews and drills say. Moves and columns are given from 0, and said from 1."""

from collections.abc import Sequence

from pyengine.core.cards import RANK_NAMES
from pyengine.core.page import MoveKind
from pyengine.games.fourteen.advice.reasons import Loss, Merit
from pyengine.games.fourteen.explain.facts import Table
from pyengine.games.fourteen.explain.proof import Deadlock, Play, Split, count_cases
from pyengine.games.fourteen.explain.words import MOST_NAMED
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.symbols import symbol, symbols
from pyengine.games.fourteen.words import family, pair_sign
from pyengine.text.words import a_rank, counted, listed, spelled

SHOW_MOVE = "Show the move"
SHOW_WHY = "Show why"

# Reasons


def merit(found: Merit) -> str:
    kind, move, needy, wanted = found
    match kind:
        case "free":
            return f"It is safe: the {family(move[0])} are all uncovered."
        case "forced":
            return "It is the only move."
        case "lone":
            only = f"{'other ' * (needy[0] == wanted[0])}{RANK_NAMES[wanted[0]]}"
            return (
                f"{symbol(needy)} has no choice: "
                f"{symbol(wanted)} is the only {only} in another column."
            )
        case "kept":
            return (
                f"{symbol(wanted)} must be kept for {symbol(needy)}: "
                f"with any other {RANK_NAMES[wanted[0]]}, cards would be blocked for good."
            )
        case "frees":
            return (
                f"It frees {symbol(wanted)} for {symbol(needy)}, which needs {a_rank(wanted[0])}."
            )
        case "sole":
            return "No simple reason shows it, but every other move loses."
    return "No simple reason shows it, but a search finds a win from there."


def merit_after(found: Merit) -> str:
    """The same, for when the pair has left the board."""
    kind, move, needy, wanted = found
    match kind:
        case "free":
            return f"It was safe: the {family(move[0])} were all uncovered."
        case "forced":
            return "It was the only move."
        case "lone":
            return f"{symbol(needy)} had no other partner outside its own column."
        case "kept":
            return f"{symbol(wanted)} had to be kept for {symbol(needy)}."
    return merit(found)


def loss(found: Loss, before: Position) -> str:
    """True both before the move and after it."""
    _, proof, lead, crux, spent = found
    if not found.is_short:
        return f"No simple reason shows it: the proof has {spelled(count_cases(proof))} cases."
    spends = f"It spends {symbol(spent[1])}, a partner for {symbol(spent[0])}. " if spent else ""
    then = "Then" if spent else "After it,"
    if lead:
        moves = "move" if len(lead) == 1 else "moves"
        then = f"{spelled(len(lead)).capitalize()} obvious {moves} later,"
    match crux:
        case Deadlock((gate,)):
            table = Table(before.play(found.move))
            for pair in lead:
                table = table.after(pair, False)
            place, cards, beside, outside, _ = table.crowd(gate)
            if len(cards + beside) == 2 and not outside:
                only = f"{symbols(cards + beside)} have only each other, and both are in column"
                return f"{then if lead else 'After it,'} {only} {place + 1}."
            short = "have too few partners" if cards[1:] else "has no partner"
            return f"{spends}{then} {symbols(cards)} {short} outside column {place + 1}."
        case Deadlock(gates, backwards):
            these = (
                symbols(gates) if len(gates) <= MOST_NAMED else f"{spelled(len(gates))} key cards"
            )
            if backwards:
                return f"{spends}{then} whichever of {these} leaves last has no partner."
            return f"{spends}{then} {these} block each other for good."
        case Split(card):
            return f"{spends}{then} no partner works for {symbol(card)}."
        case Play((), False):
            return f"{then} no move is left."
        case Play(turns, False):
            return f"{then} there are {spelled(len(turns))} moves, and each is soon blocked."
    return f"{then} the deepest cards leave no way to finish."


# Hints


def look_at(move: Move) -> str:
    return f"Look at the {family(move[0])}."


def take(found: Merit) -> str:
    return f"Take {pair_sign(found.move)}. {merit(found)}"


def take_for_furthest(move: Move, most: int) -> str:
    return f"Take {pair_sign(move)}. It leads to {most} cards out, the most that this deal allows."


def gave_up_furthest(move: int, most: int) -> str:
    return f"This deal allows {most} cards out, but move {move + 1} put that out of reach."


# The review

KINDS: dict[MoveKind, str] = {
    "forced": "forced",
    "safe": "no risk",
    "choice": "real choice",
    "only": "only winning",
    "losing": "losing",
    "late": "too late",
}
SUMMARY = "Summary"
ALL_MOVES_WIN = "Every move here keeps the game winnable."
TOO_LATE = "The game was lost by then."
TOO_LATE_FOR_FURTHEST = "The best result was out of reach by then."
STILL_FURTHEST = "The best result is still within reach."
GAME_SO_FAR = "This is the game so far."


def which_move(move: int, moves: int) -> str:
    return f"Move {move + 1} of {moves}"


def see_move(move: int) -> str:
    return f"See move {move + 1}"


def summary(moves: int, tests: int, lost_at: int | None, won: bool) -> str:
    if lost_at is not None:
        return f"Move {lost_at + 1} of {moves} lost the game."
    if not tests:
        passed = "None of them could have lost."
    else:
        passed = f"At {spelled(tests)} of them, another move would have lost."
    state = "Won in" if won else "Still winnable after"
    return f"{state} {counted(moves, 'move')}. {passed}"


def summary_of_impossible(lost_at: int | None, most: int) -> str:
    if lost_at is None:
        return (
            f"This deal cannot be won. No move so far has put its best, {most} cards, out of reach."
        )
    return gave_up_furthest(lost_at, most)


def judged(kind: MoveKind, move: Move, remark: str) -> str:
    heading = {
        "forced": "Forced",
        "safe": "No risk",
        "choice": "A real choice",
        "only": "The only winning move",
    }.get(kind)
    return f"{heading}: {pair_sign(move)}. {remark}" if heading else f"{pair_sign(move)}. {remark}"


def share_that_win(winning: int, legal: int) -> str:
    return f"{spelled(winning).capitalize()} of the {spelled(legal)} moves here win."


def losing(made: int, move: Move, reason: str) -> str:
    return f"Move {made + 1}, {pair_sign(move)}, lost the game. {reason}"


def loses(move: Move, reason: str) -> str:
    return f"{pair_sign(move)} loses. {reason}"


def wins(move: Move) -> str:
    return f"{pair_sign(move)} wins."


def instead(winning: Sequence[Move]) -> str:
    return f"{listed(map(pair_sign, winning[:3]), 'or')} would have kept the game winnable."


def after_losing(move: Move) -> str:
    return f"This is the board after {pair_sign(move)}. Here is why it cannot be cleared."


def cost_furthest(move: Move, most: int) -> str:
    return f"After {pair_sign(move)}, the {most} cards that this deal allows are out of reach."


# Drills

DRILLS = "One position, one move. They follow your level, and return to games that you lost."
FIND_A_MOVE = "Find a move that keeps it winnable."
THEMES: dict[str, str] = {
    "column": "Crowded column",
    "crossblock": "Crossblock",
    "buried": "Buried partners",
    "dead-end": "Dead end",
    "finish": "The finish",
}


def drill_question(origin: str | None) -> str:
    if origin is None:
        return FIND_A_MOVE
    return f"{FIND_A_MOVE} You met this in {origin}."


def drill_badge(theme: str, difficulty: int) -> str:
    return f"{THEMES[theme]} · Level {difficulty}"


def would_have_lost(move: Move) -> str:
    return f"The game stays winnable, where {pair_sign(move)} would have lost it."
