"""What is said of a loss, short of its proof. No sentence relies on a mark to be understood."""

from collections.abc import Sequence

from pyengine.core.cards import Card
from pyengine.games.fourteen.explain.causes import Blocked, Cause, Need, OneColumn, Stuck
from pyengine.games.fourteen.explain.cost import MoveCost
from pyengine.games.fourteen.explain.facts import Crowd
from pyengine.games.fourteen.explain.impossible import DealCause, Gridlock, Jam, NoPartner, UsedUp
from pyengine.games.fourteen.explain.others import Detour, Other, Waiting
from pyengine.games.fourteen.explain.words import (
    LAST_MOVE,
    NO_PAIR,
    crowd,
    crowd_needs,
    no_move,
    suppose,
)
from pyengine.games.fourteen.rules import PARTNER_RANK, Move, are_partners
from pyengine.games.fourteen.symbols import symbol, symbols
from pyengine.games.fourteen.words import NO_MOVES, pair_sign
from pyengine.language import Text, say, say_plural, sentences
from pyengine.text.words import a_rank

# Translators: It asks why the card that needed a partner could not take another one.
WHY_NOT_ANOTHER = say("Why not another?")
TRY_IT = say("Try it yourself")
GAME_STAYS = say("Your game stays as it is")
SEE_PROOF = say("See the proof")
PROOF_TITLE = say("The proof")
TO_THE_END = say("To the end")
PLAY_ON = say("Take any pairs you like. Nothing from here can win.")
NO_SHORT_REASON = say("There is no short reason, but every position was checked.")
ONLY_A_PROOF = say("The reason takes a few steps.")
GETS_STUCK = say("Every game in which {card} takes {partner} gets stuck.")
LOSES = say("That move loses.")
NEVER_IN_ONE_COLUMN = say("Cards in one column can never pair.")

# What a move cost


def what_it_cost(cost: MoveCost) -> Text:
    card, cards = symbol(cost.card), symbols(cost.needed_by, "or")
    took = say("You took {card} with {partner}.", card=card, partner=symbol(cost.taker))
    if cost.needed_by[1:]:
        needed = say("But {cards} needed {card}: to win, one of them had to take it.")
    else:
        # Translators: Here {cards} is one card.
        needed = say("But {cards} needed {card}: every win pairs them.")
    return sentences(took, needed.filled(cards=cards, card=card))


def used_up(cost: MoveCost) -> Text:
    """For when the pair has left the board."""
    return say(
        # Translators: "It" is the move. {cards} is one card, or several with "or" between them.
        "It used up {a_rank} that {cards} needed.",
        a_rank=a_rank(cost.card[0]),
        cards=symbols(cost.needed_by, "or"),
    )


# Causes


def cause(found: DealCause) -> Text:
    match found:
        case OneColumn(pair):
            return in_its_column(pair[0], pair[1:])
        case Crowd(_, cards, beside, ()) if len(cards + beside) > 2:
            return say(
                "{card} needs {a_rank}, but only its own column has one.",
                card=symbol(cards[0]),
                a_rank=a_rank(PARTNER_RANK[cards[0][0]]),
            )
        case Crowd():
            return crowd(found)
        case Blocked(needs):
            block = say("So {cards} block each other.", cards=symbols(found.cards))
            return sentences(*map(_need, needs), block)
        case Stuck():
            return NO_PAIR
        case Jam():
            return _jam(found)
        case Gridlock():
            return _gridlock(found)
        case UsedUp(crowded, used, backwards):
            if len(used) == 2 and are_partners(*used):
                start = say("But every way to start the game pairs {cards} with each other.")
                end = say("But every way to end the game pairs {cards} with each other.")
            else:
                start = say("But every way to start the game gives {cards} to other cards.")
                end = say("But every way to end the game gives {cards} to other cards.")
            because = (end if backwards else start).filled(cards=symbols(used))
            return sentences(crowd_needs(crowded), because)
        case NoPartner(card, mates):
            return say(
                "{card} can take only {cards}, and each choice leaves other cards blocked.",
                card=symbol(card),
                cards=symbols(mates, "or"),
            )


def _need(need: Need) -> Text:
    card, mates, holders, is_paired, beside = need
    slots = {"cards": symbols(mates, "or"), "others": symbols(holders)}
    if is_paired:
        return say_plural(
            "But {cards} is covered by {others}.", "But {cards} are covered by {others}.", 1
        ).filled(**slots)
    cannot = say("{card} cannot take {cards}, in its own column.")
    needs = say_plural(
        "{card} needs {cards}, which is covered by {others}.",
        "{card} needs {cards}, which are covered by {others}.",
        len(mates),
    )
    return sentences(
        cannot.filled(card=symbol(card), cards=symbols(beside, "or")) if beside else None,
        needs.filled(card=symbol(card), **slots),
    )


def _jam(jam: Jam) -> Text:
    moves, cards, backwards = jam
    if not backwards:
        return say_plural(
            "Only {cards} can be taken now, and play stops after one move.",
            "Only {cards} can be taken now, and play stops within {count} moves.",
            moves,
            cards=symbols(cards),
        )
    if not moves:
        return sentences(LAST_MOVE, no_move(backwards, is_last=True))
    runs_out = say_plural(
        "Only {cards} could do that, and no move could come before it.",
        "Only {cards} could do that, and working back, the pairs run out within {count} moves.",
        moves,
        cards=symbols(cards),
    )
    return sentences(LAST_MOVE, runs_out)


def _gridlock(found: Gridlock) -> Text:
    gates, _, has_others, backwards = found
    if backwards:
        said = say(
            "Whichever of {cards} leaves last will have no partner: "
            "the cards that they need cover them, and must leave first."
        )
    else:
        said = say("{cards} block each other: they cover the cards that they need.")
    too_few = say("Their other partners are too few.") if has_others else None
    return sentences(said.filled(cards=symbols(gates)), too_few)


# Why not another?


def choose(card: Card, others: Sequence[Card], cost: MoveCost | None) -> Text:
    now = say("After your move, {card} still needs {a_rank}.")
    needs = now if cost else say("{card} needs {a_rank}.")
    return sentences(
        _one_of_several(cost, others) if cost else None,
        needs.filled(card=symbol(card), a_rank=a_rank(PARTNER_RANK[card[0]])),
        say("Tap {cards} to see why it will not do.", cards=symbols(others, "or")),
    )


def only_left(cost: MoveCost, others: Sequence[Card]) -> Text:
    only = say_plural(
        "After your move, only {cards} is left for {card}.",
        "After your move, only {cards} are left for {card}.",
        len(others),
        card=symbol(cost.needy),
        cards=symbols(others),
    )
    return sentences(_one_of_several(cost, others), only)


def _one_of_several(cost: MoveCost, others: Sequence[Card]) -> Text | None:
    """If a card that the first look named is about to go unmentioned."""
    is_dropped = {*cost.needed_by} - {cost.needy, *others}
    just = say("One stuck card loses the game, so look at just {card}.", card=symbol(cost.needy))
    return just if is_dropped else None


def in_its_column(card: Card, others: Sequence[Card]) -> Text:
    beside = say_plural(
        "{cards} is in the same column as {card}.",
        "{cards} are in the same column as {card}.",
        len(others),
        card=symbol(card),
        cards=symbols(others),
    )
    return sentences(beside, NEVER_IN_ONE_COLUMN)


def out_of_reach(card: Card, others: Sequence[Card]) -> Text:
    return say(
        "No move is left, so {card} never gets {cards}.",
        card=symbol(card),
        cards=symbols(others, "or"),
    )


def ruling_out(pair: Move, found: Cause | Detour, says_the_pair: bool) -> Text:
    if isinstance(found, Detour):
        return _detour(pair, found)
    if isinstance(found, Stuck):
        return out_of_reach(pair[0], pair[1:])
    is_said = says_the_pair and not isinstance(found, OneColumn)
    return sentences(suppose(pair[0], pair[1:]) if is_said else None, cause(found))


def _detour(pair: Move, detour: Detour) -> Text:
    card, partner = map(symbol, pair)
    unless = say("{card} cannot reach {partner} unless you first take {pair}.")
    _, cards, beside, outside = detour.crowd
    if len(cards + beside + outside) == 2:
        leaves = say("That leaves {cards} in one column, where they can never pair.")
        cards += beside
    else:
        leaves = say("That leaves {cards} with too few partners in other columns.")
    return sentences(
        unless.filled(card=card, partner=partner, pair=pair_sign(detour.move)),
        leaves.filled(cards=symbols(cards)),
    )


def what_about(card: Card) -> Text:
    # Translators: A button, which leads to the next partner. Keep it short.
    return say("And {card}?", card=symbol(card))


def watch(other: Other, has_proof: bool) -> Text:
    card, partner = map(symbol, other.pair)
    if other.never_meet:
        said = say("However you play, {card} and {partner} are never uncovered together.")
    elif other.is_met:
        said = say("{card} can get {partner}, but then other cards always get stuck.")
    else:
        said = GETS_STUCK
    no_reason = None if has_proof or other.never_meet else say("There is no short reason why.")
    watch = say("Watch it fail, or take over at any time.")
    return sentences(said.filled(card=card, partner=partner), no_reason, watch)


def taken(pair: Move) -> Text:
    card, partner = map(symbol, pair)
    return say("{card} has taken {partner}. Now watch the rest.", card=card, partner=partner)


def dead_end(other: Other, found: DealCause, is_price: bool) -> Text:
    """The cause is the pair's price if it was there as soon as the two had met."""
    card, partner = map(symbol, other.pair)
    price = say("Bringing {card} and {partner} together used up cards that others needed.")
    took = say("{card} took {partner}, and this is where it ends.")
    best = say("Every position was checked, and no game with that pair gets further.")
    return sentences(
        (price if is_price else took).filled(card=card, partner=partner),
        cause(found),
        best if other.is_furthest else say("Every other way to pair them loses too."),
    )


def still_waiting(other: Other, waiting: Waiting) -> Text:
    buried, top, mates, holders, takers = waiting
    covered: Text
    covered = say("{card} is still covered by {partner}.", card=symbol(buried), partner=symbol(top))
    if holders:
        covered = sentences(covered, _need(Need(top, mates, holders, is_paired=False, beside=())))
    elif mates:
        covered = say(
            "{card} is still covered by {partner}, which cannot reach {cards}.",
            card=symbol(buried),
            partner=symbol(top),
            cards=symbols(mates, "or"),
        )
    (free,) = {*other.pair} - {buried}
    gives = say("The only way on is to give {card} to {cards}.", card=symbol(free))
    ended = gives.filled(cards=symbols(takers, "or")) if takers else NO_MOVES
    card, partner = map(symbol, other.pair)
    never = say("Every position was checked, and {card} never gets {partner}.")
    verdict = (never if other.never_meet else GETS_STUCK).filled(card=card, partner=partner)
    return sentences(covered, ended, verdict)
