"""Each form that the reader accepts, and each that it refuses."""

import re
from datetime import date

import pytest

from pyengine.core.game import Deal
from pyengine.core.notation import ParsedCards
from pyengine.errors import UnreadableError
from pyengine.games import game_named
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.notation import position_text
from pyengine.games.fourteen.rules import Position
from pyengine.games.poker.notation import grid_text
from pyengine.reader import parse_so_far, read_any_deal, read_deal

FOURTEEN, PUZZLE, CLASSIC = map(game_named, ("fourteen", "puzzle", "classic"))
TODAY = date(2027, 3, 4)
POSITION = numbered_deal(1)
COLUMNS = position_text(POSITION)
AS_IT_LIES = "\n".join(
    " ".join(column[row] for column in POSITION.columns if row < len(column)) for row in range(5)
)
ROWS = "8C KC 7S 4H QS\n9S AH QD 3H 9D\nTS 7H QC TH 4S\n2S AD TD 4C 5H\n3C 8S KD JH 9H"
GRID = tuple(ROWS.split())


def source(text, game):
    dealt = read_deal(text, game_named(game), TODAY).deal.dealt
    return dealt.cards if game == "classic" else dealt.grid if game == "puzzle" else dealt


def suits_as(symbols):
    return lambda text: text.translate(dict(zip(map(ord, "CDHS"), symbols, strict=True)))


def between(separator):
    return lambda text: text.replace(" ", separator)


FORMS = {
    "clean": str,
    "lower case": str.lower,
    "10 for T": lambda text: text.replace("T", "10"),
    "1 for A": lambda text: text.replace("A", "1"),
    "solid suits": suits_as("♣♦♥♠"),
    "hollow suits": suits_as("♧♢♡♤"),
    "emoji suits": suits_as([suit + "\ufe0f" for suit in "♣♦♥♠"]),
    "heart emoji": suits_as(["C", "D", "❤\ufe0f", "S"]),
    "many spaces": between("   "),
    "tabs": between("\t"),
    "non-breaking spaces": between("\xa0"),
    "narrow non-breaking spaces": between("\u202f"),
    "commas": between(", "),
    "semicolons": between(";"),
    "quoted cells": lambda text: between(",")(re.sub(r"(\w+)", r'"\1"', text)),
    "trailing empty cells": lambda text: between(",")(text).replace("\n", ',,""\n') + "\n,,,\n",
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n") + "\n\n",
    "title": lambda text: "Tuesday's deal, as dealt\n" + text,
    "short title": lambda text: "#7\n\n" + text,
    "link as title": lambda text: "https://example.org/#/fourteen/9\n" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "at the limit": lambda text: text.ljust(64 * 1024),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("game", "clean", "cards"),
    [("fourteen", COLUMNS, POSITION), ("fourteen", AS_IT_LIES, POSITION), ("puzzle", ROWS, GRID)],
    ids=["columns", "as it lies", "poker"],
)
def test_every_form_reads_as_the_clean_one(form, game, clean, cards):
    assert source(FORMS[form](clean), game) == cards


@pytest.mark.parametrize("mark", [": ", ":"])
def test_a_column_may_start_with_a_colon(mark):
    assert source(re.sub("(?m)^", mark, COLUMNS), "fourteen") == POSITION


@pytest.mark.parametrize("row_break", [" ", "/", " / "])
def test_poker_rows_may_share_a_line(row_break):
    assert source(ROWS.replace("\n", row_break), "classic") == GRID


@pytest.mark.parametrize("ten", ["10s", "10S", "ts", "10♠"])
def test_10s_is_the_ten_of_spades(ten):
    assert source(f"{ten}\n4h", "fourteen").uncovered == ["TS", "4H"]


def test_a_part_played_position_keeps_its_empty_columns():
    assert source(":\n5D 7C\n:\n9H 7S", "fourteen") == Position(
        ((), ("5D", "7C"), (), ("9H", "7S"), *[()] * 8)
    )


def test_written_cards_read_back():
    assert source(grid_text(GRID), "puzzle") == GRID
    position = POSITION
    while moves := position.legal_moves():
        position = position.play(moves[0])
        assert source(position_text(position), "fourteen") == position
    won = Position(((),) * 12)
    assert source(position_text(won), "fourteen") == won


@pytest.mark.parametrize(
    ("text", "named"),
    [
        *[(text, 1344) for text in ("1344", "#1344", "1,344", " 01344\r\n")],
        ("\ufeff1344\n", 1344),
        ("2,147,483,647", 2**31 - 1),
        ("2028-02-29", date(2028, 2, 29)),
        ("Today", TODAY),
        *[(text, 21) for text in ("Deal 21", "deal #21", "Game no. 21", "Poker Classic · Deal 21")],
        *[
            (text, date(2026, 12, 25))
            for text in (
                "25 Dec 2026",
                "Daily, 25 Dec 2026",
                "the daily of 25 Dec 2026",
                "Daily 2026-12-25",
                "Dec 25, 2026",
                "dec. 25 2026",
                "25\xa0December\xa02026",
                "Friday, December 25th, 2026",
                "Fri 25th of December 2026",
                "25-DEC-2026",
                "2026 Dec 25",
            )
        ],
        ("1 Sept 2027", date(2027, 9, 1)),
    ],
)
def test_numbers_and_dates(text, named):
    assert read_deal(text, CLASSIC, TODAY).deal == Deal(CLASSIC, named)
    assert parse_so_far(text, CLASSIC) == ParsedCards([], [], None)


@pytest.mark.parametrize("text", ["ms1344", "MS1,344", "Deal ms1344"])
def test_only_a_game_with_pysolfcs_shuffle_takes_its_numbers(text):
    for game in ("fourteen", "juvenile"):
        assert source(text, game) == source("1344", game)
    for game in ("classic", "puzzle"):
        with pytest.raises(UnreadableError, match="PySolFC"):
            source(text, game)


REFUSALS = [
    ("fourteen", COLUMNS.replace("2D", "JD"), "line 2: JD is also on line 1"),
    ("fourteen", COLUMNS.replace("AD", "jd"), "line 1: JD is there twice"),
    ("fourteen", COLUMNS.replace("QS", ""), "QS is missing, and not every card has a partner"),
    ("fourteen", COLUMNS.replace("QS", "").replace("3D", ""), "3D and QS are missing"),
    ("fourteen", "5D 5H\n9C", "has 2 fives but one nine)"),
    ("fourteen", "7D 7H\n7C", "has 3 sevens)"),
    ("fourteen", AS_IT_LIES.replace("QS", "").replace("2D", ""), "2D and QS are missing"),
    ("fourteen", AS_IT_LIES.replace("\n", " ", 1), "line 1: no room for"),
    ("fourteen", "\n".join(AS_IT_LIES.rsplit(" ", 1)), "line 6: no room for"),
    ("fourteen", COLUMNS.replace("2D", "2X"), 'line 2: "2X" is not a card'),
    ("fourteen", COLUMNS.replace("6S", "6ſ"), 'line 1: "6ſ" is not a card'),
    ("fourteen", COLUMNS.replace("JD AD", "JDAD"), "put a space between cards"),
    ("fourteen", COLUMNS.replace("\n2D", " 2D\n"), 'line 1: no room for "2D": a column holds'),
    ("fourteen", "\n".join(COLUMNS.rsplit(" ", 1)), "line 13: no room for"),
    ("fourteen", ":\n" + COLUMNS, "there are only 12 columns"),
    ("fourteen", "5D : 9H", 'line 1: ":" is not a card'),
    ("fourteen", "5X 9X\n7C\n7D", 'line 1: "5X" is not a card'),
    ("fourteen", "five hearts\n7C\n7D", 'line 1: "five" is not a card, and only a whole deal'),
    ("fourteen", "My game\n" + COLUMNS.replace("QS", ""), "QS is missing"),
    ("fourteen", "My game\n" + COLUMNS.replace("2D", "2X"), 'line 3: "2X" is not a card'),
    ("fourteen", "", "there are no cards"),
    ("fourteen", " \r\n,,\n", "there are no cards"),
    ("puzzle", ROWS.replace("7H", "9D"), "line 3: 9D is also on line 2"),
    ("puzzle", ROWS.replace("7H", ""), "25 cards and this has 24"),
    ("puzzle", ROWS + "\n2C", 'line 6: no room for "2C"'),
    ("puzzle", ROWS + " 2X", 'line 5: "2X" is not a card'),
    ("puzzle", ROWS.replace("7H", "11H"), 'line 3: "11H" is not a card'),
    ("puzzle", "", "this has 0"),
    ("puzzle", "PK\x03\x04\x00\x00", "binary data"),
    ("puzzle", "\x1b[2J", r'"\x1b[2J" is not a deal number'),
    ("puzzle", "z" * 5000, '"' + "z" * 24 + '..." is not a deal number'),
    ("puzzle", "abc", '"abc" is not a deal number, a date, a link or cards'),
    ("fourteen", "Deal abc", '"Deal abc" is not a deal number, a date, a link or cards'),
    ("fourteen", "25 Dez 2026", '"25 Dez 2026" is not a deal number, a date'),
    ("fourteen", "2X", '"2X" is not a card: write a rank and a suit'),
    ("fourteen", "Deal 0", "there is no deal 0"),
    ("fourteen", "25 Dec", '"25 Dec" needs its whole year'),
    ("fourteen", "Dec 25, 26", '"Dec 25, 26" needs its whole year'),
    ("fourteen", "30 Feb 2027", 'there is no such date as "30 Feb 2027"'),
    ("fourteen", "1 Jan 3000", "dates run from 1900 to 2999"),
    ("fourteen", "Monday, 25 Dec 2026", "that date is a Friday"),
    ("fourteen", COLUMNS.replace("2D", "JD"), "also on line 1, and 2D is missing"),
    ("fourteen", "5D ? 7C\n9H 7S", "line 1 has a gap where a card should be"),
    ("puzzle", ROWS.replace("7H", "? 7H"), "line 3 has a gap where a card should be"),
    ("puzzle", "0", "there is no deal 0"),
    ("puzzle", "-5", "there is no deal -5"),
    ("puzzle", "2147483648", "deals run from 1 to 2,147,483,647"),
    ("puzzle", "9" * 5000, "deals run from 1 to 2,147,483,647"),
    ("puzzle", "1.344", '"1.344" is not a deal number'),
    ("puzzle", "13,44", '"13,44" is not a deal number'),
    ("puzzle", "2027-02-30", "there is no such date as 2027-02-30"),
    ("puzzle", "1899-12-31", "dates run from 1900 to 2999"),
    ("puzzle", "01/02/2027", '"01/02/2027": write a date as YYYY-MM-DD'),
    ("puzzle", "1.2.2027", "write a date as YYYY-MM-DD"),
    ("puzzle", ROWS.ljust(64 * 1024 + 1), "the limit is 64 KiB"),
    ("puzzle", ROWS + "\xa0" * 40_000, "the limit is 64 KiB"),
]


@pytest.mark.parametrize(("game", "text", "cause"), REFUSALS, ids=[row[2] for row in REFUSALS])
def test_a_refusal_names_its_cause(game, text, cause):
    with pytest.raises(UnreadableError, match=re.escape(cause)):
        read_deal(text, game_named(game), TODAY)
    so_far = parse_so_far(text, game_named(game))
    assert so_far.mistakes or so_far.missing


def test_only_the_page_opens_a_link_of_another_game():
    with pytest.raises(UnreadableError, match="this link is for Poker Puzzle, not Fourteen Out"):
        read_deal("#/puzzle/1", FOURTEEN, TODAY)
    with pytest.raises(UnreadableError, match="this link is for Fourteen Out, not Poker Solitaire"):
        read_deal("#/fourteen/1", PUZZLE, TODAY)
    assert read_any_deal("#/puzzle/1", FOURTEEN, TODAY).deal == Deal(PUZZLE, 1)


def test_a_draft_points_at_every_mistake_and_keeps_the_rest():
    text = "JD 9x AD\n\n2♦ jd\n"
    so_far = parse_so_far(text, FOURTEEN)
    assert so_far.piles == [["JD", "AD"], ["2D"], *[[]] * 10]
    assert [(line, text[start:end]) for line, start, end, _ in so_far.mistakes] == [
        (1, "9x"),
        (3, "jd"),
    ]


@pytest.mark.parametrize(("game", "text"), [("fourteen", COLUMNS), ("puzzle", ROWS)])
def test_a_deal_typed_key_by_key_shows_no_mistake(game, text):
    text, game = text.replace("T", "10"), game_named(game)
    assert not any(parse_so_far(text[:length], game).mistakes for length in range(len(text)))
    assert str(parse_so_far(text[:-1], game).missing).endswith("needs a suit")
    assert parse_so_far(text, game).missing is None
