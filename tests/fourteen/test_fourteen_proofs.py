"""Knots, and the facts behind each explanation, checked against the layout from scratch."""

from collections import Counter
from functools import cache

from fourteen_cases import CROSSBLOCK, MOST_CARDS, part_played, replay, scattered

from pyengine.core.search import finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.explain.chain import chain
from pyengine.games.fourteen.explain.explanation import SMALL_KNOT, proof_to_tell
from pyengine.games.fourteen.explain.facts import Crowd, Deadlock, Split, Standstill
from pyengine.games.fourteen.explain.knot import find_knot
from pyengine.games.fourteen.rules import FAMILY, Position, are_partners
from pyengine.games.fourteen.solve.baseline import baseline_line
from pyengine.games.fourteen.solve.solver import winning_line


@cache
def knots():
    positions = [
        CROSSBLOCK,
        *map(numbered_deal, MOST_CARDS),
        *map(part_played, range(200)),
        *map(scattered, range(500)),
    ]
    lost = [position for position in positions if finish(winning_line(position)) is None]
    return [(position, finish(find_knot(position))) for position in lost]


def with_only(position, kept):
    """Every other card lifted. A family that is all lifted clears itself, so it is left out."""
    families = {FAMILY[card[0]] for card in kept}
    columns = [tuple(card for card in column if card in kept) for column in position.columns]
    lifted = [(card,) for card in position.cards if card not in kept]
    return Position((*columns, *(card for card in lifted if FAMILY[card[0][0]] in families)))


def test_a_knot_cannot_be_cleared():
    for position, knot in knots():
        lifted = with_only(position, knot)
        # Lifted cards multiply the baseline's work, so the largest knots are beyond it.
        solve = baseline_line if lifted.cards_left <= 26 else lambda p: finish(winning_line(p))
        assert solve(lifted) is None


def test_a_knot_can_be_cleared_once_any_card_is_lifted():
    for position, knot in knots():
        for card in knot:
            eased = with_only(position, set(knot) - {card})
            assert replay(eased, finish(winning_line(eased))).won


def column_with(position, card):
    return next(column for column in position.columns if card in column)


def under(position, card, backwards=False):
    column = column_with(position, card)
    height = column.index(card)
    return set(column[height + 1 :] if backwards else column[:height])


def partners(position, card, pairs):
    if card in pairs:
        return {pairs[card]}
    return {other for other in position.cards if are_partners(card, other) and other not in pairs}


def check_crowd(position, crowd, pairs):
    card = crowd.cards[0]
    column = set(column_with(position, card)) - set(pairs)
    assert set(crowd.cards) == {other for other in column if other[0] == card[0]}
    assert set(crowd.beside) - {card} == partners(position, card, pairs) & column
    assert set(crowd.outside) == partners(position, card, pairs) - column
    assert len(crowd.outside) < len(crowd.cards)


def check_deadlock(position, knot, deadlock, pairs):
    gates = {wait.gate for wait in deadlock.waits}
    assert gates and gates <= set(knot)
    for gate, cards, free, held, beside in deadlock.waits:
        ahead = under(position, gate, not deadlock.backwards)
        assert gate in cards and {*cards, *beside} - {gate} <= ahead
        assert {card[0] for card in cards} == {gate[0]}
        assert cards == (gate,) or not set(cards) & set(pairs)
        for holder, behind in held:
            assert holder in gates
            assert set(behind) <= under(position, holder, deadlock.backwards) & set(knot)
        accounted = [*free, *beside, *(card for _, behind in held for card in behind)]
        assert sorted(accounted) == sorted(partners(position, gate, pairs) - set(cards))
        assert len(free) < len(cards)


def check_split(position, knot, split, pairs, seen):
    assert set(split.beside) <= set(column_with(position, split.card))
    covered = [*split.beside, *(mate for case in split.cases for mate in case.mates)]
    assert sorted(covered) == sorted(partners(position, split.card, pairs))
    for (mate, *twins), proof in split.cases:
        assert not twins or not {mate, *twins} & set(knot)
        check(position, knot, proof, {**pairs, split.card: mate, mate: split.card}, seen)


def check(position, knot, proof, pairs, seen):
    seen[type(proof), getattr(proof, "backwards", False)] += 1
    match proof:
        case Crowd():
            check_crowd(position, proof, pairs)
        case Deadlock():
            check_deadlock(position, knot, proof, pairs)
        case Split():
            check_split(position, knot, proof, pairs, seen)
        case Standstill(cards, backwards):
            ends = {c for c in position.cards if not under(position, c, not backwards)}
            assert set(cards) == ends
            assert not any(are_partners(a, b) for a in ends for b in ends)


def test_every_small_knot_has_a_proof_and_every_proof_is_sound():
    seen = Counter()
    for position, knot in knots():
        proof = finish(proof_to_tell(position, knot))
        if proof is None:
            assert len(knot) > SMALL_KNOT
        else:
            check(position, knot, proof, {}, seen)
    assert len(seen) == 6, "every kind of fact, in each of its directions"


def test_every_link_of_a_chain_is_true():
    large = [(position, knot) for position, knot in knots() if len(knot) > SMALL_KNOT]
    assert len(large) > 20
    for position, knot in large:
        blocks = chain(position, knot)
        assert blocks
        for needy, piles in blocks:
            assert needy and piles
            for cards, covers in piles:
                assert covers and {*cards, *covers} <= set(knot)
                assert all(a == b or are_partners(a, b) for a in needy for b in cards)
                assert all(set(cards) <= under(position, cover) for cover in covers)
