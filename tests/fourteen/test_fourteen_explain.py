"""The words of explanations."""

import re

import pytest
from fourteen_cases import CROSSBLOCK, EMPTY, part_played, scattered, typed

from pyengine.core.cards import card_name
from pyengine.core.search import finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.explain.explanation import SMALL_KNOT, Explanation, explain


def told(position):
    return [step.text for step in finish(explain(position)).steps]


@pytest.mark.parametrize("position", [EMPTY, numbered_deal(1344)])
def test_a_winnable_position_has_nothing_to_explain(position):
    assert finish(explain(position)) == Explanation(True, (), (), True)


def test_three_sevens_in_a_column():
    assert told(typed("KS / AD / 7S / 7C 7D 7H")) == [
        "Column 4 holds three sevens. Cards in the same column can never pair with each other.",
        "So those sevens need three more from other columns, and there is only one.",
    ]


def test_a_column_is_counted_whole_even_when_the_knot_needs_less():
    steps = told(typed("7C 7D 7H 7S"))
    assert steps[-1].endswith("four more from other columns, and there are none.")


def test_the_last_pair_in_one_column():
    assert told(typed("KS / 5S AD 9S")) == [
        "The last nine and the last five are both in column 2. "
        "One lies under the other, so they can never pair."
    ]


def test_two_cards_that_wait_for_each_other():
    assert told(typed("9C 8D / 6S 5H")) == [
        "The eight of diamonds needs a six, but the last six lies under the five of hearts.",
        "The five of hearts needs a nine, but the last nine lies under the eight of diamonds.",
        "So the eight of diamonds and the five of hearts wait for each other, "
        "and neither can ever leave.",
    ]


def test_a_game_that_can_start_but_not_finish():
    assert told(typed("KS AH / KH AC AD AS / KC / KD")) == [
        "All four aces lie on top of the kings of hearts and spades.",
        "So whichever of those kings goes last will find no ace left.",
    ]


def test_cases_are_opened_and_closed():
    steps = told(typed("AD KS / AC AH KH KD / AS / KC"))
    assert steps[0].startswith(
        "The ace of clubs has to pair with the king of spades or the king of"
    )
    assert [step for step in steps if step.startswith("Suppose")] == [
        "Suppose it pairs with the king of spades.",
        "Suppose instead that the ace of clubs pairs with the king of clubs.",
    ]
    assert steps[-1] == "So the ace of clubs has no partner that works."


def test_the_crossblock_is_one_short_paragraph_that_claims_no_proof():
    explanation = finish(explain(CROSSBLOCK))
    texts = [step.text for step in explanation.steps]
    assert texts[0] == (
        "The fives need nines, but all four nines are buried: "
        "two under fives, and two in column 2 under a ten, an ace and an eight."
    )
    assert len(" ".join(texts).split()) < 120
    assert not explanation.complete
    assert "The full proof is too long to tell here" in texts[-1]


@pytest.mark.parametrize("make", [part_played, scattered])
def test_steps_are_short_sentences_that_light_the_cards_they_name(make):
    for position in map(make, range(1000, 1100)):
        explanation = finish(explain(position))
        assert explanation.winnable == (not explanation.steps) == (not explanation.knot)
        assert explanation.complete or len(explanation.knot) > SMALL_KNOT
        for text, cards in explanation.steps:
            assert re.fullmatch(r"([A-Z](\w|[,:]? \w)+\.( (?=\w)|$)){1,2}", text)
            assert cards and set(cards) <= set(position.cards)
            assert {card for card in position.cards if card_name(card) in text} <= set(cards)
