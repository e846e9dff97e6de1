"""A proof in plain sentences, as a player would put it.

`paired` is always the cards whose partners the surrounding cases have supposed.
"""

from collections.abc import Iterator

from pyengine.core.cards import RANK_NAMES
from pyengine.games.fourteen.explain.facts import (
    Cards,
    Crowd,
    Deadlock,
    Proof,
    Split,
    Standstill,
    Step,
)
from pyengine.games.fourteen.explain.phrases import (
    NUMBERS,
    agreeing,
    column_of,
    either,
    named,
    of_rank,
    plural,
    step,
    tally,
)
from pyengine.games.fourteen.explain.tell_deadlock import tell_deadlock
from pyengine.games.fourteen.rules import PARTNER_RANK, Position


def tell_proof(position: Position, proof: Proof, paired: Cards = ()) -> Iterator[Step]:
    match proof:
        case Standstill(cards, backwards=False):
            yield step(cards, "no two uncovered cards add up to 14, so there is no move to make")
        case Standstill(cards):
            yield step(
                cards,
                "the last move of a win takes the deepest cards of two columns",
                "no two of the deepest cards add up to 14, so there is no way to finish",
            )
        case Crowd():
            yield from _crowd(position, proof, paired)
        case Deadlock():
            yield from tell_deadlock(proof, paired)
        case Split():
            yield from _split(position, proof, paired)


def _crowd(position: Position, crowd: Crowd, paired: Cards) -> Iterator[Step]:
    cards, beside, outside = crowd
    rank, need = cards[0][0], PARTNER_RANK[cards[0][0]]
    column = column_of(position, cards[0])
    leaves = any(card[0] == rank for card in paired)
    if len({*cards, *beside}) == 2 and not outside:
        last = f"the last {RANK_NAMES[rank]} and the last {RANK_NAMES[need]}"
        last = "the last two sevens" if rank == need else last
        fact = f"that leaves {last} in {column}" if leaves else f"{last} are both in {column}"
        yield step(cards + beside, fact, "one lies under the other, so they can never pair")
        return
    holds = tally(dict.fromkeys(cards + beside))
    yield step(
        cards + beside,
        f"that leaves {holds} in {column}" if leaves else f"{column} holds {holds}",
        "cards in the same column can never pair with each other",
    )
    wanted = f"{NUMBERS[len(cards)]} more" if rank == need else of_rank(len(cards), need)
    supply = f"only {NUMBERS[len(outside)]}" if outside else "none"
    yield step(
        cards + outside,
        f"so those {plural(rank)} need {wanted} from other columns, "
        f"and there {agreeing(len(outside), 'is', 'are')} {supply}{' left' * leaves}",
    )


def _split(position: Position, split: Split, paired: Cards) -> Iterator[Step]:
    card, cases, beside = split
    mates = [mate for case in cases for mate in case.mates]
    name = named([card])
    choice = f"{name} has to pair with {either(mates)}"
    if beside:
        choice += f", since {named(beside)} {agreeing(len(beside), 'is', 'are')} in its own column"
    yield step([card, *mates, *beside], choice)
    for number, (alike, proof) in enumerate(cases):
        if len(mates) > 1:
            suppose = f"suppose instead that {name}" if number else "suppose it"
            sentences = [f"{suppose} pairs with {named(alike[:1])}"]
            if alike[1:]:
                sentences.append(f"the same argument works for {named(alike[1:])}")
            yield step([card, *alike], *sentences)
        yield from tell_proof(position, proof, (*paired, card, alike[0]))
    if len(cases) > 1:
        yield step([card], f"so {name} has no partner that works")
