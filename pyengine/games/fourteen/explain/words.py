"""The sentences of a proof. Columns are given from 0, and said from 1.

They speak of a column as it is drawn: its top card is covered by all the others.
"""

from collections.abc import Sequence

from pyengine.core.cards import Card
from pyengine.games.fourteen.explain.facts import Crowd, Wait
from pyengine.games.fourteen.rules import PARTNER_RANK, Move
from pyengine.games.fourteen.symbols import each_symbol, symbol, symbols
from pyengine.games.fourteen.words import family, pair_sign
from pyengine.language import Text, say, say_plural, sentences
from pyengine.text.words import a_rank, so_many


def so_it_fails(case: Move | None) -> Text:
    if case:
        # Translators: A proof tries each possibility in turn, and calls it a case.
        return say("So the case of {pair} fails.", pair=pair_sign(case))
    return say("So the game cannot be won.")


# Deadlocks


def crowd(found: Crowd) -> Text:
    _, cards, beside, outside = found
    if len(cards + beside) == 2 and not outside:
        return say(
            "{cards} have only each other left, but two cards in one column can never pair.",
            cards=symbols(cards + beside),
        )
    needs = crowd_needs(found)
    if not outside:
        return sentences(needs, say("None is left."))
    supply = say_plural("Only {cards} is left.", "Only {cards} are left.", len(outside))
    return sentences(needs, supply.filled(cards=symbols(outside)))


def crowd_needs(found: Crowd) -> Text:
    place, cards, *_ = found
    return say_plural(
        "{cards} needs {so_many} from outside column {column}.",
        "{cards} need {so_many} from outside column {column}.",
        len(cards),
        cards=symbols(cards),
        so_many=so_many(len(cards), PARTNER_RANK[cards[0][0]]),
        column=place + 1,
    )


def deadlock(gates: Sequence[Card], backwards: bool) -> Text:
    if backwards:
        named = say("Work backwards: which of {cards} would leave last?")
        until = say("By then, every card that covers one of them has gone.")
    else:
        named = say("Which of {cards} can leave first?")
        until = say("Until one does, the cards that they cover stay covered.")
    return sentences(named.filled(cards=symbols(gates)), until)


def wait(found: Wait, backwards: bool) -> Text:
    # Translators: It answers the question of which card can leave first, or last.
    not_these = say("Not {cards}.", cards=symbols(found.gates, "or"))
    return sentences(not_these, _needs(found, backwards), _held(found, backwards), _others(found))


def _needs(found: Wait, backwards: bool) -> Text:
    gates, rivals, need = found.gates, found.rivals, PARTNER_RANK[found.gates[0][0]]
    if found.is_paired:
        return say("It needs its partner.")
    if not rivals:
        return say_plural(
            # Translators: The subject is the card, or the cards, just named.
            "It needs {a_rank}.",
            "Each needs {a_rank}.",
            len(gates),
            a_rank=a_rank(need),
        )
    if backwards:
        needs = say("It shares a column with {cards}, so together they need {so_many}.")
    else:
        needs = say("It leaves after {cards}, so together they need {so_many}.")
    supply = say_plural(
        "Only {cards} is there to take.", "Only {cards} are there to take.", len(found.free)
    )
    return sentences(
        needs.filled(cards=symbols(rivals), so_many=so_many(len(rivals) + 1, need)),
        supply.filled(cards=symbols(found.free)),
    )


def _held(found: Wait, backwards: bool) -> Text | None:
    if not (count := len(found.held)):
        return None
    if backwards and found.rivals:
        said = say_plural(
            "{cards} covers {others}, so it leaves earlier.",
            "{cards} cover {others}, so they leave earlier.",
            count,
        )
    elif backwards:
        said = say_plural(
            "But {cards} covers {others}, so it leaves earlier.",
            "But {cards} cover {others}, so they leave earlier.",
            count,
        )
    elif found.rivals:
        said = say_plural(
            "{cards} is covered by {others}.", "{cards} are covered by {others}.", count
        )
    else:
        said = say_plural(
            "But {cards} is covered by {others}.", "But {cards} are covered by {others}.", count
        )
    return said.filled(cards=symbols(found.held), others=symbols(found.holders, "or"))


def _others(found: Wait) -> Text | None:
    if found.beside and found.taken:
        return say("Any other partner is in the same column, or paired already.")
    if found.beside:
        return say("Any other partner is in the same column.")
    return say("Any other partner is paired already.") if found.taken else None


def none_can(gates: Sequence[Card], backwards: bool) -> Text:
    if backwards:
        neither = say("Neither {first} nor {second} can leave last.")
        named = say("None of {cards} can leave last.")
    else:
        neither = say("Neither {first} nor {second} can leave first.")
        named = say("None of {cards} can leave first.")
    if len(gates) == 2:
        first, second = each_symbol(gates)
        return neither.filled(first=first, second=second)
    return named.filled(cards=symbols(gates))


# Cases on a partner


def must_pair(card: Card, mates: Sequence[Card], beside: Sequence[Card]) -> Text:
    must = say("{card} must pair with {cards}.", card=symbol(card), cards=symbols(mates, "or"))
    cannot = say("It cannot take {cards}, in its own column.", cards=symbols(beside, "or"))
    return sentences(must, cannot if beside else None)


def partners_for(card: Card) -> Text:
    # Translators: It heads a row of the partners that the proof tries for this card.
    return say("{card} with", card=symbol(card))


def case_label(mates: Sequence[Card]) -> Text:
    if mates[3:]:
        return say("{card} or {number} more", card=symbol(mates[0]), number=len(mates) - 1)
    return symbols(mates, "or")


def suppose(card: Card, mates: Sequence[Card]) -> Text:
    supposed = say(
        "Suppose that {card} pairs with {partner}.", card=symbol(card), partner=symbol(mates[0])
    )
    alike = say(
        "Taking {cards} instead fails in just the same way.", cards=symbols(mates[1:], "or")
    )
    return sentences(supposed, alike if mates[1:] else None)


def no_partner(card: Card) -> Text:
    return say("No partner works for {card}.", card=symbol(card))


# Playing it out. Going backwards, `is_last` tells the last move from an earlier one.

LAST_MOVE = say("The last move must take the cards at the very top of two columns.")
FROM_THE_END = sentences(say("Work backwards, from the end of the game."), LAST_MOVE)
NO_PAIR = say("No two uncovered cards add to 14.")
EVERY_MOVE_FAILS = say("Every one of these moves fails.")


def no_move(backwards: bool, is_last: bool) -> Text:
    if not backwards:
        return NO_PAIR
    if is_last:
        return say("No two of those top cards add to 14.")
    return say("No move can come before that: no two of the top cards still to pair add to 14.")


def only_move(pair: Move, backwards: bool, is_last: bool) -> Text:
    if not backwards:
        return say("The only move is {pair}.", pair=pair_sign(pair))
    if is_last:
        return say("The last move can only be {pair}.", pair=pair_sign(pair))
    return say("The move before that can only be {pair}.", pair=pair_sign(pair))


def safe_move(pair: Move, backwards: bool, is_last: bool) -> Text:
    ranks, move = family(pair[0]), pair_sign(pair)
    if not backwards:
        return say(
            "The {ranks} are all uncovered, so {pair} can do no harm.", ranks=ranks, pair=move
        )
    if is_last:
        then = say("The last move may as well be {pair}.", pair=move)
    else:
        then = say("The move before that may as well be {pair}.", pair=move)
    return sentences(say("The {ranks} cover no card that is still to pair.", ranks=ranks), then)


def moves_open(count: int, backwards: bool, is_last: bool) -> Text:
    if not backwards:
        said = say_plural("There is one move.", "There are {count} moves.", count)
    elif is_last:
        said = say("The last move can be any of {total} pairs.", total=count)
    else:
        said = say("The move before that can be any of {total} pairs.", total=count)
    return sentences(said, say("Try each in turn."))


def suppose_move(pair: Move, backwards: bool, is_last: bool) -> Text:
    if not backwards:
        return say("Suppose that you take {pair}.", pair=pair_sign(pair))
    if is_last:
        return say("Suppose that the last move is {pair}.", pair=pair_sign(pair))
    return say("Suppose that the move before that is {pair}.", pair=pair_sign(pair))
