"""The sentences of a proof. Columns are given from 0, and said from 1.

They speak of a column as it is drawn: its top card is covered by all the others.
"""

from collections.abc import Sequence

from pyengine.core.cards import RANK_NAMES, Card
from pyengine.games.fourteen.explain.facts import Crowd, Wait
from pyengine.games.fourteen.rules import PARTNER_RANK, Move
from pyengine.games.fourteen.symbols import symbol, symbols
from pyengine.games.fourteen.words import family, pair_sign, so_many
from pyengine.text.words import a_rank, spelled

MOST_NAMED = 4


def so_it_fails(case: Move | None) -> str:
    return f"So the case of {pair_sign(case)} fails." if case else "So the game cannot be won."


# Deadlocks. A key that is true or false says whether the argument runs backwards.

DEADLOCK_IN_BRIEF = {
    False: "The ringed cards need the dashed ones, but cover them all.",
    True: "Work backwards: which ringed card would leave last? "
    "It needs a dashed card, but each of those covers a ringed one, so has gone by then.",
}


def crowd(found: Crowd) -> str:
    place, cards, beside, outside = found
    if len(cards + beside) == 2 and not outside:
        return (
            f"{symbols(cards + beside)} have only each other left, "
            "but two cards in one column can never pair."
        )
    need = so_many(len(cards), PARTNER_RANK[cards[0][0]])
    needs = f"{symbols(cards)} {'need' if cards[1:] else 'needs'} {need} from outside column"
    supply = f"Only {symbols(outside)} {'are' if outside[1:] else 'is'}" if outside else "None is"
    return f"{needs} {place + 1}. {supply} left."


def deadlock(gates: Sequence[Card], backwards: bool, is_named: bool) -> str:
    these = symbols(gates) if is_named else "the ringed cards"
    if backwards:
        return (
            f"Work backwards: which of {these} would leave last? "
            "By then, every card that covers one of them has gone."
        )
    return (
        f"Which of {these} can leave first? Until one does, the cards that they cover stay covered."
    )


def wait(found: Wait, backwards: bool) -> str:
    gates, need = found.gates, PARTNER_RANK[found.gates[0][0]]
    if found.is_paired:
        needs = "It needs its partner."
    elif found.rivals:
        lead = "It shares a column with" if backwards else "It leaves after"
        needs = (
            f"{lead} {symbols(found.rivals)}, so they need "
            f"{so_many(len(found.rivals) + 1, need)}, and only {symbols(found.free)} "
            f"{'are' if found.free[1:] else 'is'} there to take."
        )
    else:
        needs = f"{'Each' if gates[1:] else 'It'} needs {a_rank(need)}."
    told = (f"Not {symbols(gates, 'or')}.", needs, _held(found, backwards), _others(found, need))
    return " ".join(filter(None, told))


def _held(found: Wait, backwards: bool) -> str:
    held, holders = found.held, found.holders
    if not held:
        return ""
    lead = "" if found.rivals else "But "
    if backwards:
        leaves = "they leave" if held[1:] else "it leaves"
        covers = "cover" if held[1:] else "covers"
        return f"{lead}{symbols(held)} {covers} {symbols(holders, 'or')}, so {leaves} earlier."
    return (
        f"{lead}{symbols(held)} {'are' if held[1:] else 'is'} covered by {symbols(holders, 'or')}."
    )


def _others(found: Wait, need: str) -> str:
    other = f"Any other {RANK_NAMES[need]}"
    if found.beside and found.taken:
        return f"{other} is in the same column, or paired already."
    if found.beside:
        return f"{other} is in the same column."
    return f"{other} is paired already." if found.taken else ""


def none_can(gates: Sequence[Card], backwards: bool, is_named: bool) -> str:
    if len(gates) == 2:
        none = f"Neither {symbols(gates, 'nor')}"
    else:
        none = f"None of {symbols(gates) if is_named else 'the ringed cards'}"
    return f"{none} can leave {'last' if backwards else 'first'}."


# Cases on a partner


def must_pair(card: Card, mates: Sequence[Card], beside: Sequence[Card]) -> str:
    must = f"{symbol(card)} must pair with {symbols(mates, 'or')}."
    return f"{must} It cannot take {symbols(beside, 'or')}, in its own column." if beside else must


def partners_for(card: Card) -> str:
    return f"{symbol(card)} with"


def case_label(mates: Sequence[Card]) -> str:
    return f"{symbol(mates[0])} or {len(mates) - 1} more" if mates[3:] else symbols(mates, "or")


def suppose(card: Card, mates: Sequence[Card]) -> str:
    supposed = f"Suppose that {symbol(card)} pairs with {symbol(mates[0])}."
    if not mates[1:]:
        return supposed
    return f"{supposed} Taking {symbols(mates[1:], 'or')} instead fails in just the same way."


def no_partner(card: Card) -> str:
    return f"No partner works for {symbol(card)}."


# Playing it out

FROM_THE_END = (
    "Work backwards, from the end of the game. "
    "The last move must take the cards at the very top of two columns."
)
NO_PAIR = "No two uncovered cards add to 14."
EVERY_MOVE_FAILS = "Every one of these moves fails."


def _when(is_last: bool) -> str:
    return "The last move" if is_last else "The move before that"


def no_move(backwards: bool, is_last: bool) -> str:
    if not backwards:
        return NO_PAIR
    if is_last:
        return "No two of those top cards add to 14."
    return "No move can come before that: no two of the top cards still to pair add to 14."


def only_move(pair: Move, backwards: bool, is_last: bool) -> str:
    if backwards:
        return f"{_when(is_last)} can only be {pair_sign(pair)}."
    return f"The only move is {pair_sign(pair)}."


def safe_move(pair: Move, backwards: bool, is_last: bool) -> str:
    if backwards:
        return (
            f"The {family(pair[0])} cover no card that is still to pair. "
            f"{_when(is_last)} may as well be {pair_sign(pair)}."
        )
    return f"The {family(pair[0])} are all uncovered, so {pair_sign(pair)} can do no harm."


def moves_open(count: int, backwards: bool, is_last: bool) -> str:
    if backwards:
        return f"{_when(is_last)} can be any of {spelled(count)} pairs. Try each in turn."
    return f"There are {spelled(count)} moves. Try each in turn."


def suppose_move(pair: Move, backwards: bool, is_last: bool) -> str:
    if backwards:
        return f"Suppose that {_when(is_last).lower()} is {pair_sign(pair)}."
    return f"Suppose that you take {pair_sign(pair)}."
