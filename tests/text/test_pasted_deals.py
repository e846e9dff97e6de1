"""A board from a chat, a mail or a forum reads as the clean one does, or is refused."""

import random
import re
from datetime import date

import pytest

from pyengine import fourteen_deal
from pyengine.api.poker.reading import typed_grid
from pyengine.cli.commands.fourteen import board
from pyengine.cli.main import main
from pyengine.errors import UnreadableError
from pyengine.games import game_named
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.notation import position_text
from pyengine.reader import parse_so_far, read_deal, read_link

DEAL = numbered_deal(5)
COLUMNS = position_text(DEAL)
ROWS = "8C KC 7S 4H QS\n9S AH QD 3H 9D\nTS 7H QC TH 4S\n2S AD TD 4C 5H\n3C 8S KD JH 9H"
PART_PLAYED = "5D 7C\n:\n9H 7S"
AS_IT_LIES = "\n".join(
    " ".join(column[row] for column in DEAL.columns if column[row:]) for row in range(5)
)
TYPED = {
    "columns": ("fourteen", COLUMNS),
    "as it lies": ("fourteen", AS_IT_LIES),
    "part-played": ("fourteen", PART_PLAYED),
    "double": ("double-fourteen", position_text(fourteen_deal(5, "double-fourteen"))),
    "juvenile": ("juvenile", position_text(fourteen_deal(5, "juvenile"))),
    "rows": ("puzzle", ROWS),
    "one line": ("classic", ROWS.replace("\n", " ")),
}
PLAYED = DEAL.play(DEAL.legal_moves()[0])
DRAWN = {
    "drawn": ("fourteen", board(DEAL)),
    "drawn part-played": ("fourteen", f"Fourteen Out, typed cards\n\n{board(PLAYED)}"),
}
BOARDS = TYPED | DRAWN


def read(game, text):
    so_far = parse_so_far(text, game_named(game))
    deal = read_deal(text, game_named(game), date(2027, 1, 1)).deal
    assert (so_far.mistakes, so_far.missing) == ([], None)
    return deal.source


def each_line(mark):
    return lambda text: "\n".join(
        mark.format(number) + line for number, line in enumerate(text.split("\n"), 1)
    )


def around(before, after):
    return lambda text: before + text + after


INVISIBLE = {
    "direction marks": lambda text: re.sub("(?m)^(.+)$", "\u200e\u202a\\1\u202c\u200f", text),
    "isolates": lambda text: re.sub(r"(\S+)", "\u2066\\1\u2069", text),
    "zero-width spaces": "\u200b".join,
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
}
LISTS = {mark: each_line(mark) for mark in ("{}. ", "{}) ", "{}:\t", "1. ", "- ", "* ", " • ", "•")}
FENCES = {
    "fence": around("```\n", "\n```"),
    "named fence": around("~~~text\n", "\n~~~\n"),
    "tight fence": around("```", "```"),
    "forum tags": around('[quote="Ana"][code]\n', "[/code][/quote]"),
}
MESSAGES = {
    "greeting": around("Hi\n", ""),
    "sign-off": around("", "\nThanks, Bob"),
    "letter": around("Dear all,\n\nIs this one lost?\nAs dealt:\n\n", "\n\nAh well :)\n-- \nAna"),
    "reply": around("On Tue, 29 Dec 2026 at 10:15, Ana wrote:\n", "\n\nSent from my phone 🙂"),
    "link in a signature": around("", "\n\n- Bob\nhttps://example.org/#/fourteen/9"),
    "another language": around("你好\n", "\nСпасибо"),
}
QUOTING = {mark: each_line(mark) for mark in ("> ", ">> ", "> > ")}
WRAPPINGS = FENCES | MESSAGES | QUOTING | INVISIBLE


@pytest.mark.parametrize("name", BOARDS)
def test_each_wrapping_reads_as_the_clean_board(name):
    game, clean = BOARDS[name]
    for wrapping, wrap in (WRAPPINGS | (LISTS if name in TYPED else {})).items():
        assert read(game, wrap(clean)) == read(game, clean), wrapping


@pytest.mark.parametrize("name", BOARDS)
def test_wrappings_within_wrappings(name):
    chance, (game, clean) = random.Random(name), BOARDS[name]
    for _ in range(25):
        text = clean
        for kinds in (LISTS if name in TYPED else {}, FENCES, MESSAGES, QUOTING, INVISIBLE):
            text = chance.choice([str, *kinds.values()])(text)
        assert read(game, text) == read(game, clean), text


@pytest.mark.parametrize(
    "name", ["columns", "as it lies", "double", "juvenile", "rows", "one line"]
)
@pytest.mark.parametrize(
    "wrap",
    [
        around("I am stuck after 5H and 9C\n", "\nShould I have kept the K♠?"),
        around("[29/12/2026, 10:15] Ana: ", ""),
        around("Hello\nHere is the deal that beat me at lunch today: ", "\nAny idea?"),
        *(around("", end) for end in ("🙂", " 🙂", " (edited)", " can this be won?", " as dealt")),
        *map(each_line, ("Al 10:3{} ", "[9:05 AM] Jas: ", "JD: ", "Ad 2h ", "Al, 10:3{}\n")),
        each_line("Column {}: "),
        lambda text: each_line("Column {}: ")(text).replace("\n", " "),
        lambda text: "Ah, try this " + text.replace("\n", " | ") + ", would you?",
        lambda text: each_line("On 29 Dec, Ana Lopez said to all: ")(text) + "\n#/puzzle/9",
    ],
)
def test_a_whole_deal_may_have_any_words_around_it(name, wrap):
    game, clean = BOARDS[name]
    assert read(game, wrap(clean)) == read(game, clean)


SHORT = ROWS.removesuffix(" 9H")
CHAT, LABELLED = each_line("Al 9:05 AM ")(COLUMNS), each_line("Column {}: ")(COLUMNS)


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("puzzle", SHORT + "\n\nJD", 'line 7: "JD" may be a card or a word'),
        ("puzzle", f"As\n```\n{SHORT}\n```", 'line 1: "As" may be a card'),
        ("puzzle", "Ah,\n" + SHORT, 'line 1: "Ah" may be a card'),
        ("puzzle", SHORT.replace("\n", " ") + "\n\nJD", 'line 3: "JD" may be a card'),
        ("puzzle", SHORT + "\n- JD", "this has 24"),
        ("puzzle", SHORT + "\nas promised", "this has 24"),
        ("puzzle", SHORT + " as promised", "this has 24"),
        ("puzzle", "My best card: 9H\n" + SHORT, "this has 24"),
        ("puzzle", ROWS + "\nThanks,\nJD", 'no room for "JD"'),
        ("puzzle", ROWS + "\n2X", '"2X" is not a card'),
        ("fourteen", f"{COLUMNS}\nor else\n{COLUMNS}", "line 14: no room for"),
        ("fourteen", PART_PLAYED + "\nstuck after the 5H", '"stuck" is not a card, and only a'),
        ("puzzle", SHORT.lower() + " as promised", '"as" may be a card or a word'),
        ("puzzle", "Ah, " + SHORT.lower(), '"Ah" may be a card or a word'),
        ("puzzle", "Al 10:32 JD " + SHORT, 'remove the words around them, such as "Al"'),
        ("puzzle", ROWS + "\nor: " + ROWS.translate({ord("C"): "♣"}), "more than one grid"),
        ("fourteen", CHAT.replace("2D", "2X"), '"2X" is not a card'),
        ("fourteen", CHAT.replace("2D", ""), "2D is missing"),
        ("fourteen", CHAT.replace("2D", "2D 2D"), "2D is there twice"),
        ("fourteen", CHAT.replace("2D", "").replace("QH", ""), "2♦ and Q♥ are missing"),
        ("fourteen", LABELLED.replace("n 2:", "n 3:"), "lines have 3 where 2 should be"),
        ("fourteen", " ".join(DEAL.cards).replace("2D", "").replace("QH", ""), "2D and QH are"),
        ("fourteen", PART_PLAYED + "\njx 3x", 'line 4: "jx" is not a card'),
        ("fourteen", PART_PLAYED + "\n5H9C", "put a space between cards"),
        ("fourteen", "1. 5D 7C\n3. 9H 7S", "the numbered lines have 3 where 2 should be"),
        ("fourteen", "2. 5D 7C\n1. 9H 7S", "the numbered lines have 2 where 1 should be"),
        ("fourteen", " 5♦   9♥\n 7♣   7♠\n\nWinnable.", '"Winnable." is not a card'),
        ("fourteen", "five♦      [9♥]\n 7♣        7♠", "is not a card"),
        ("fourteen", "Hi\nJuvenile, deal 1\n\n5H\n9C", "this is Juvenile, not Fourteen Out"),
    ],
)
def test_words_that_may_be_cards_are_refused_with_the_cause(game, text, cause):
    with pytest.raises(UnreadableError, match=re.escape(cause)):
        read(game, text)


def test_numbered_moves_below_a_board_are_not_its_lines():
    text = "Fourteen Out, typed cards\n\n 5♥   9♣   7♦   7♠\n\nWinnable.\n\n 1. 7♦ 7♠\n 2. 5♥ 9♣"
    assert read("fourteen", text) == read("fourteen", "5H\n9C\n7D\n7S")


def test_a_mistake_keeps_the_number_of_its_line():
    with pytest.raises(UnreadableError, match='line 5: "2X" is not a card'):
        read("fourteen", "Hi\r\n" + QUOTING["> "](FENCES["fence"](COLUMNS.replace("2D", "2X"))))


@pytest.mark.parametrize("text", ["\u200e1344\u200f", "> 1344", "`1344`", "`#/puzzle/13\u200b44`"])
def test_a_number_or_a_link_is_unwrapped_too(text):
    assert read("puzzle", text) == 1344


def test_a_link_keeps_its_moves_through_invisible_marks():
    assert read_link("\u2066#/puzzle/1?moves=v1n1\xadab\u2069").moves == ("ab",)


def test_the_command_line_and_the_api_read_a_pasted_board(capsys, tmp_path):
    def wrap(text):
        return INVISIBLE["direction marks"](QUOTING["> "](MESSAGES["letter"](text)))

    for command, clean in (("fourteen deal", COLUMNS), ("poker score", ROWS)):
        (file := tmp_path / "mail.txt").write_text(wrap(clean), encoding="utf-8")
        printed = []
        for deal in (clean, wrap(clean), str(file)):
            assert main([*command.split(), deal]) == 0
            printed.append(capsys.readouterr().out)
        assert printed == printed[:1] * 3
    wide = fourteen_deal(5, "juvenile")
    assert fourteen_deal(wrap(f"Juvenile, deal 5\n\n{board(wide)}")) == wide
    unfinished = ROWS.replace("9H", "..")
    for wrapping in (QUOTING["> "], MESSAGES["letter"], each_line("Al 10:32 ")):
        assert typed_grid(wrapping(LISTS["{}. "](unfinished))) == typed_grid(unfinished)
    assert typed_grid(SHORT + "\n\nJD") is None


def test_one_line_is_read_column_by_column_with_a_warning(capsys):
    with pytest.warns(UserWarning, match="column by column"):
        assert fourteen_deal(" ".join(DEAL.cards)) == DEAL
    assert main(["fourteen", "deal", " ".join(DEAL.cards)]) == 0
    printed = capsys.readouterr()
    assert (board(DEAL) in printed.out, printed.err.count("column by column")) == (True, 1)


@pytest.mark.parametrize(
    "scrap",
    [
        "> ",
        " ",
        "`",
        "[quote=",
        "1. AH\n",
        "Hi all\n",
        "-",
        "a:",
        "♥",
        "AH as ",
        "AH, x\n",
        "5H 6H 7H 8H x ",
    ],
)
def test_the_longest_paste_is_refused(scrap):
    with pytest.raises(UnreadableError):
        read("fourteen", "5H 5H\n" + scrap * (65_000 // len(scrap.encode())) + "x")
