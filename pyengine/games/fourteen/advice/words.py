"""What hints, reviews and drills say. Moves and columns are given from 0, and said from 1."""

from pyengine.core.cards import RANK_NAMES
from pyengine.games.fourteen.advice.reasons import Merit
from pyengine.games.fourteen.rules import Move
from pyengine.games.fourteen.symbols import symbol
from pyengine.games.fourteen.words import family, once_in, pair_sign
from pyengine.text.words import a_rank, counted, spelled

SHOW_MOVE = "Show the move"
SHOW_WHY = "Show why"

# Reasons


def merit(found: Merit) -> str:
    kind, move, winning, legal, needy, wanted = found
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
        case "freed":
            return (
                f"The last move freed {symbol(wanted)} for {symbol(needy)}, "
                f"which was waiting for {a_rank(wanted[0])}."
            )
    return share_that_win(winning, legal)


def share_that_win(winning: int, legal: int) -> str:
    if winning == legal:
        return "Every move here still wins."
    if winning == 1:
        return f"It is the only one of {spelled(legal)} moves that still wins."
    return f"It is one of {spelled(winning)} moves that still win, out of {spelled(legal)}."


def merit_after(found: Merit) -> str:
    """The same, for when the pair has left the board."""
    kind, move, _, _, needy, wanted = found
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


def loses(move: Move) -> str:
    return f"{pair_sign(move)} loses."


def wins(move: Move) -> str:
    return f"{pair_sign(move)} wins."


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

EVERY_MOVE = "Go through every move"
EVERY_MOVE_TITLE = "Every move"
THE_END = "After the last move"
CHANCE_PLOT = "The chance that random play wins, move by move"
CARDS_PLOT = "The most cards that could go, move by move"
TOO_LATE = "The game was lost by then."
TOO_LATE_FOR_FURTHEST = "The best result was out of reach by then."
STILL_FURTHEST = "The best result is still within reach."
GAME_SO_FAR = "This is the game so far."


def which_move(move: int, moves: int) -> str:
    return f"Move {move + 1} of {moves}"


def after_move(move: int) -> str:
    return f"After move {move + 1}"


def why_move_lost(move: int) -> str:
    return f"See why move {move + 1} lost"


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


def choice(move: int, good: int, legal: int) -> str:
    return f"Move {move + 1}: {counted(good, 'right choice')} in {legal}"


def odds(chance: float) -> str:
    if chance in (0, 1):
        return "Certain" if chance else "Lost"
    return f"1 in {once_in(chance):,}" if chance <= 0.5 else f"{min(chance, 0.99):.0%}"


def plot_spoken(first: str, last: str) -> str:
    return f"At the start: {first}. At the end: {last}."


def played(move: Move, remark: str) -> str:
    return f"The move was {pair_sign(move)}. {remark}"


def merit_in_review(found: Merit) -> str:
    """With a count of the moves that won, if some did not and the reason does not give it."""
    if found.kind == "counted" or found.winning == found.legal:
        return merit(found)
    return f"{merit(found)} {_could_have(found.winning, found.legal)}"


def _could_have(winning: int, legal: int) -> str:
    verb = "wins" if winning == 1 else "win"
    return f"Of the {spelled(legal)} moves here, {spelled(winning)} {verb}."


def losing(move: Move, winning: int, legal: int) -> str:
    return played(move, f"That lost the game. {_could_have(winning, legal)}")


def share_on_course(good: int, legal: int) -> str:
    if good == legal:
        return "It is the only move." if legal == 1 else "No move here can do any harm."
    return f"It keeps the best result within reach, as {good} of the {legal} moves here do."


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
