import re
from datetime import date
from urllib.parse import quote

import pytest

from pyengine.core.game import Deal, Link
from pyengine.errors import UnreadableError
from pyengine.games import game_named
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.rules import Position
from pyengine.games.poker.deals import daily_puzzle
from pyengine.reader import read_deal, read_link
from pyengine.text.links import link_text

FOURTEEN, PUZZLE, CLASSIC = map(game_named, ("fourteen", "puzzle", "classic"))
ENGLISH = CLASSIC.variant({"table": "english"})
DAY = date(2027, 1, 1)
SITE = "https://example.org/games/face-up/"
PART_PLAYED = Position((("5D", "7C"), (), ("9H", "7S"), *[()] * 9))
GRID = daily_puzzle(DAY).cards

LINKS = {
    "#/fourteen/1344": Link(Deal(FOURTEEN, 1344)),
    "#/puzzle/2027-01-01?moves=v1n2abay": Link(Deal(PUZZLE, DAY), ("ab", "ay")),
    "#/classic/1344?table=english": Link(Deal(ENGLISH, 1344)),
    "#/classic/7?table=english&moves=v1n2ma": Link(Deal(ENGLISH, 7), ("m", "a")),
    "#/fourteen/5D7C-x-9H7S" + "-x" * 9 + "?moves=v1n1ac": Link(
        Deal(FOURTEEN, PART_PLAYED.columns), ("ac",)
    ),
    "#/puzzle/" + "".join(GRID): Link(Deal(PUZZLE, (GRID,))),
}

MANGLINGS = {
    "bare": str,
    "whole address": lambda link: SITE + link,
    "lower case": str.lower,
    "upper case": str.upper,
    "all encoded": lambda link: quote(SITE + link, safe=""),
    "encoded after the mark": lambda link: SITE + "#" + quote(link[1:], safe=""),
    "redirect": lambda link: f"https://example.com/out?u={quote(SITE + link, safe='')}&h=AT0",
    "encoded twice": lambda link: quote(quote(SITE + link, safe=""), safe=""),
    "full stop": lambda link: SITE + link + ".",
    "closing bracket": lambda link: SITE + link + ").",
    "encoded bracket": lambda link: SITE + link + "%29",
    "angle brackets": lambda link: f"<{SITE}{link}>",
    "round brackets": lambda link: f"({link})",
    "markdown": lambda link: f"[{SITE}{link}]({SITE}{link})",
    "html": lambda link: link.replace("&", "&amp;"),
    "in a message": lambda link: f"Face Up ★★★\nBeat this: {SITE}{link} if you can!",
    "tracking before": lambda link: f"{SITE}?utm_source=chat&moves=9{link}",
    "tracking after ?": lambda link: link + "?fbclid=Iw-AR_0",
    "tracking after &": lambda link: link + "&utm_source=chat&utm_medium=a%20b",
    "tracking first": lambda link: link.replace("?", "?utm_source=chat&"),
}


@pytest.mark.parametrize("text", LINKS)
def test_links_are_written_in_one_form(text):
    assert link_text(LINKS[text].deal, LINKS[text].moves) == text


@pytest.mark.parametrize("mangling", MANGLINGS)
def test_links_survive_chat_apps(mangling):
    for text, link in LINKS.items():
        mangled = MANGLINGS[mangling](text)
        assert read_link(mangled) == link
        assert read_deal(mangled, link.deal.game, DAY) == link


def test_typed_columns_are_joined_by_hyphens():
    deal = Deal(FOURTEEN, numbered_deal(1).columns)
    assert link_text(deal).startswith("#/fourteen/JDAD4C8H6S-2DQC5C2C9C-")
    assert read_link(link_text(deal)).deal == deal
    assert read_link("#/fourteen/5d7♣-X-9h7s").deal.dealt == PART_PLAYED


def test_a_poker_link_keeps_its_own_game():
    assert read_deal("#/classic/2027-01-01", PUZZLE, DAY).deal == Deal(CLASSIC, DAY)


@pytest.mark.parametrize("table", ["english", "no-flushes", "no-houses"])
def test_the_puzzle_has_house_rules_but_its_daily_has_none(table):
    assert read_link(f"#/puzzle/1?table={table}").deal.game.parameters == {"table": table}
    assert read_link(f"#/puzzle/2027-01-01?table={table}").deal.game == PUZZLE


@pytest.mark.parametrize(
    ("text", "played", "problem"),
    [
        ("#/puzzle/1?moves=v1n3abcde", 2, "from move 3: the link is cut off"),
        ("#/puzzle/1?moves=v1n2abcc", 1, "from move 2: a swap needs two different cells"),
        ("#/puzzle/1?moves=v1n1az", 0, "from move 1: there is no cell 25"),
        ("#/puzzle/1?moves=v1n1abcd", 1, "from move 2: the link should end after 1 move"),
        ("#/puzzle/1?moves=v1n2ab<i", 1, 'from move 2: "<i" is not a move'),
        ("#/puzzle/1?moves=v2n1ab", 0, "from move 1: the moves were written by another version"),
        ("#/puzzle/1?moves=v10n1ab", 0, "another version"),
        ("#/puzzle/1?moves=hello", 0, '"hello" is not a list of moves'),
        ("#/classic/1?moves=v1n3aba", 2, "from move 3: that cell already holds a card"),
        ("#/fourteen/5D-8H-9C-6S?moves=v1n1ab", 0, "make 13, not 14"),
        ("#/fourteen/5D-9H?moves=v1n2abab", 1, "from move 2: there is no card in column 1"),
    ],
)
def test_a_bad_move_list_still_opens_the_deal(text, played, problem):
    link = read_link(text)
    assert link.deal == read_link(text.partition("?")[0]).deal
    assert len(link.moves) == played
    assert problem in str(link.problem)


def test_a_move_list_cut_anywhere_is_noticed():
    moves = ("ab", "cd", "ef") * 4
    text = link_text(Deal(PUZZLE, 1), moves)
    for length in range(text.index("="), len(text)):
        link = read_link(text[:length])
        assert "cut off" in str(link.problem)
        assert link.moves == moves[: len(link.moves)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SITE, "names no deal"),
        ("#/spider/1", '"spider" is not a game'),
        ("#/puzzle/", "stops before its deal"),
        ("#/puzzle/0", "there is no deal 0"),
        ("#/puzzle/2027-02-30", "no such date"),
        ("#/puzzle/01/02/2027", "YYYY-MM-DD"),
        ("#/puzzle/2027-01", "is not a deal number, a date or cards"),
        ("#/puzzle/%3Cb%3Ehello", '"<b>hello" is not a deal number, a date or cards'),
        ("#/puzzle/" + "".join(GRID[:24]), "this has 24"),
        ("#/puzzle/" + "".join(GRID)[:-1], '"5" is not a card'),
        ("#/classic/1?table=french", '"french" is not a table'),
        ("#/fourteen/5D-9H5D", "column 2 of the link: 5D is also in column 1"),
        ("#/fourteen/5D-9H-", "column 3"),
        ("#/fourteen/5D-9H5C", "not every card has a partner"),
        ("#/fourteen/5D-9H" + "-x" * 11, "only 12 columns"),
        pytest.param("#/puzzle/1?x=" + "a" * 65536, "the limit is 64 KiB", id="too long"),
    ],
)
def test_a_refused_link_names_its_cause(text, cause):
    with pytest.raises(UnreadableError, match=re.escape(cause)):
        read_link(text)


@pytest.mark.parametrize("ending", ["", "/today", "/Today)."])
def test_a_link_to_today_is_read_as_the_days_deal(ending):
    assert read_deal(f"{SITE}#/puzzle{ending}", PUZZLE, DAY) == Link(Deal(PUZZLE, DAY))
