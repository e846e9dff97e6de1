"""What a proof says: its facts against the layout, and its words."""

import re

import pytest
from fourteen_cases import cards_named, lost_samples, typed

from pyengine.core.cards import rank_of
from pyengine.core.search import finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.explain.facts import ProofBoard
from pyengine.games.fourteen.explain.proof import (
    Deadlock,
    Play,
    Safe,
    Split,
    branches,
    count_cases,
    parts,
)
from pyengine.games.fourteen.explain.steps import proof_of, steps_for


@pytest.fixture(scope="module")
def explained():
    return [
        (position, (finish(proof_of(position).find()), steps_in_english(position)))
        for position in lost_samples()
    ]


def steps_in_english(position):
    return [step._replace(text=str(step.text)) for step in finish(steps_for(position))]


def told(position):
    return [step.text for step in steps_in_english(position)]


def tables(proof, table):
    """Every part of a proof, with the table that it speaks of."""
    yield proof, table
    match proof:
        case Split(card, cases):
            for mates, rest in cases:
                yield from tables(rest, table.supposing(card, mates[0]))
        case Play(turns, backwards):
            for pair, rest in turns:
                yield from tables(rest, table.after(pair, backwards))
        case Safe(pair, backwards, rest):
            yield from tables(rest, table.after(pair, backwards))


def partners(position, card):
    return {one for one in position.cards if one != card and rank_of(one) + rank_of(card) == 14}


def column_of(position, card):
    return next(column for column in position.columns if card in column)


def is_behind(position, card, gate, backwards):
    column = column_of(position, gate)[:: 1 if backwards else -1]
    return card in column[column.index(gate) + 1 :]


def test_three_sevens_in_a_column():
    assert told(typed("KS / AD / 7S / 7C 7D 7H")) == [
        "7♣, 7♦ and 7♥ need 3 sevens from outside column 4. Only 7♠ is left. "
        "So the game cannot be won."
    ]


def test_two_cards_that_wait_for_each_other():
    assert told(typed("9C 8D / 6S 5H / KS AS / AD / KD AH / KH QS / 2S QD / 2D"))[1:] == [
        "Not 8♦. It needs a six. But 6♠ is covered by 5♥.",
        "Not 5♥. It needs a nine. But 9♣ is covered by 8♦.",
        "Neither 8♦ nor 5♥ can leave first. So the game cannot be won.",
    ]


@pytest.mark.parametrize("number", [167, 322, 407, 1246, 1260])
def test_a_game_of_one_move_takes_few_words(number):
    assert len(" ".join(told(numbered_deal(number))).split()) < 70


def test_each_deadlock_accounts_for_every_partner_on_the_board(explained):
    for position, (proof, _) in explained:
        for part, table in tables(proof, ProofBoard(position)):
            if isinstance(part, Deadlock) and part.gates[1:]:
                waits = table.waits(part)
                assert sorted(gate for wait in waits for gate in wait.gates) == sorted(part.gates)
                for wait in waits:
                    check_wait(wait, table, part)
            elif isinstance(part, Deadlock):
                check_crowd(table, part.gates[0])


def check_wait(wait, table, deadlock):
    board, backwards = table.shown, deadlock.backwards
    assert set(wait.holders) <= set(deadlock.gates)
    assert all(any(is_behind(board, c, g, backwards) for g in wait.holders) for c in wait.held)
    for gate in wait.gates:
        if wait.is_paired:
            assert {gate, *wait.held} in map(set, table.pairs)
            continue
        told = [*wait.free, *wait.held, *wait.beside, *wait.taken]
        assert sorted(told) == sorted(partners(board, gate) - set(wait.rivals))
        assert all(is_behind(board, gate, card, backwards) for card in wait.beside + wait.rivals)
        assert set(wait.taken) <= set(table.taken)
        assert len(wait.free) <= len(wait.rivals)


def check_crowd(table, gate):
    place, cards, beside, outside = table.crowd(gate)
    column = set(table.shown.columns[place]) - set(table.taken)
    assert set(cards) == {card for card in column if card[0] == gate[0]}
    assert {*cards, *beside, *outside, *table.taken} >= partners(table.shown, gate)
    assert set(beside) <= column and not set(outside) & column
    assert len(outside) < len(cards)


def test_steps_are_short_and_light_the_cards_that_they_name(explained):
    for _, (_, steps) in explained:
        for text, table, marks, _ in steps:
            assert len(text.split()) <= 45
            assert marks and set(marks) <= set(table.shown.cards)
            assert set(cards_named(text.partition("So the case")[0])) <= set(marks)
            assert not re.search("under |deepest|key card|serve|spend", text)


def test_every_case_ends_by_failing_and_is_crossed_off_and_only_the_last_step_concludes(explained):
    for _, (proof, steps) in explained:
        cases = sum(len(ways) for ways in map(branches, parts(proof)) if ways[1:])
        assert sum(step.text.endswith(" fails.") for step in steps) == cases
        assert [step for step in steps if "cannot be won" in step.text] == steps[-1:]
        for step in steps:
            if step.cases and step.cases["current"] is not None:
                is_over = step.text.endswith((" fails.", "cannot be won."))
                assert step.cases["failed"] == step.cases["current"] + is_over
        if count_cases(proof) > 1:
            assert steps[-1].cases["failed"] == len(steps[-1].cases["labels"])


def test_a_backward_argument_says_so_first(explained):
    for _, (proof, steps) in explained:
        texts = [step.text for step in steps]
        first = next((text for text in texts if re.search("last|earlier|before", text)), None)
        assert (first is not None) == any(getattr(one, "backwards", 0) for one in parts(proof))
        assert first is None or first.startswith("Work backwards")
