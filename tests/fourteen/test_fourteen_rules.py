from datetime import date

import pytest
from fourteen_cases import EMPTY, part_played, scattered, typed

from pyengine.core.cards import DECK, RANKS
from pyengine.core.deals import LAST_NUMBER, fnv1a
from pyengine.errors import IllegalMoveError, UnreadableError
from pyengine.games.fourteen.deals import daily_number, numbered_deal
from pyengine.games.fourteen.rules import FAMILY, PARTNER_RANK, Position, are_partners
from pyengine.games.fourteen.solve.baseline import baseline_line


def test_partners_add_up_to_fourteen():
    pairs = {a[0] + b[0] for a in DECK for b in DECK if are_partners(a, b)}
    assert pairs == {"AK", "2Q", "3J", "4T", "59", "68", "77", "86", "95", "T4", "J3", "Q2", "KA"}
    assert pairs == {rank + PARTNER_RANK[rank] for rank in RANKS}
    assert "".join(FAMILY[rank] for rank in RANKS) == "A23456765432A"


def test_a_move_takes_its_cards_in_either_order():
    position = typed("KS 5H / AD 9C")
    assert position.legal_moves() == [("5H", "9C")]
    assert position.play(("5H", "9C")) == position.play(("9C", "5H")) == typed("KS / AD")


def test_two_copies_of_a_face_pair_and_only_those_named_leave():
    position = Position((("9C", "7H"), ("7H",), ("5D", "7H")))
    assert position.legal_places() == [(0, 1), (0, 2), (1, 2)]
    assert position.play_at((1, 2)).columns == (("9C", "7H"), (), ("5D",))
    assert position.play(position.legal_moves()[0]).cards_left == 3


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (("9C", "5H"), "9C is not an uncovered card"),
        (("7C", "7S"), "7S is not an uncovered card"),
        (("7C", "7C"), "cannot pair with itself"),
        (("5H", "7C"), "make 12, not 14"),
    ],
)
def test_an_illegal_move_names_its_cause(move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        typed("9C 5H / 7C / 7D").play(move)


def test_a_won_game_is_not_stuck():
    assert EMPTY.won
    assert not EMPTY.stuck


def is_allowed(position, move):
    try:
        position.play(move)
    except IllegalMoveError:
        return False
    return True


@pytest.mark.parametrize("make", [part_played, scattered])
def test_stuck_exactly_when_no_legal_move_exists(make):
    outcomes = set()
    for position in map(make, range(100)):
        cards = position.cards
        allowed = {frozenset((a, b)) for a in cards for b in cards if is_allowed(position, (a, b))}
        assert allowed == set(map(frozenset, position.legal_moves()))
        assert position.stuck == (not allowed)
        outcomes.add(position.stuck)
    assert outcomes == {True, False}


def test_deal_one():
    assert numbered_deal(1).columns[0] == ("JD", "AD", "4C", "8H", "6S")


@pytest.mark.parametrize("number", [1, 1344, 31_999, LAST_NUMBER])
def test_a_deal_is_the_whole_deck_in_twelve_columns(number):
    deal = numbered_deal(number)
    assert sorted(deal.cards) == sorted(DECK)
    assert [len(column) for column in deal.columns] == [5] * 4 + [4] * 8


@pytest.mark.parametrize("number", [0, -1, LAST_NUMBER + 1])
def test_numbers_out_of_range_are_refused(number):
    with pytest.raises(UnreadableError, match="there is no deal"):
        numbered_deal(number)


def test_a_known_daily_deal():
    assert daily_number(date(2027, 1, 1)) == 780317


def test_the_daily_deal_is_the_first_winnable_one_from_its_hash():
    skipped = 0
    for day in (date(2027, 1, number) for number in range(1, 32)):
        first = fnv1a(f"fourteen:{day}") % 1_000_000 + 1
        numbers = range(first, daily_number(day) + 1)
        *passed_over, chosen = (baseline_line(numbered_deal(number)) for number in numbers)
        assert chosen and not any(passed_over)
        skipped += len(passed_over)
    assert skipped
