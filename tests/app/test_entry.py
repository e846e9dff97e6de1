"""Entering a deal: what each step does to the slots, and what is said of them."""

import random
from types import SimpleNamespace

import pytest
from device import RefusedError
from entering import Entering

from pyengine.app.entry.mistakes import few_missing, slot_flaws
from pyengine.app.entry.slots import Slot, Slots
from pyengine.core.cards import DECK
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.notation import position_text
from pyengine.text.shortfall import shortfall
from pyengine.text.tokens import COLUMN_WORD, lines_of
from pyengine.text.words import symbol

DEAL = numbered_deal(21)  # It cannot be won, but can be with 8C or 6S out of place.
COLUMNS = position_text(DEAL)
PILES = [list(column) for column in DEAL.columns]
ROWS = "8C KC 7S 4H QS\n9S AH QD 3H 9D\nTS 7H QC TH 4S\n2S AD TD 4C 5H\n3C 8S KD JH 9H"


@pytest.fixture
def enter(device):
    return lambda text="", game="fourteen": Entering(device, game, text)


def test_an_empty_entry_draws_every_slot_and_says_what_to_do(enter):
    entry = enter()
    assert list(map(len, entry.piles)) == [5] * 4 + [4] * 8
    assert (entry.at, entry.shown["count"], entry.shown["tone"]) == ([0, 0], "0 of 52", "plain")
    assert entry.shown["instruction"] == "Column 1, card 1: rank, then suit."
    assert entry.press("check").note == "There are no cards yet. Tap a rank, then a suit."
    assert enter(game="classic").piles == [[None] * 5] * 5


def test_choosing_the_next_column_after_a_full_one_leaves_none_empty(enter):
    entry = enter()
    for number, column in enumerate(PILES):
        assert entry.at == [number, 0]
        entry.choose(number, 0).tap(*column)
        assert entry.shown["tone"] != "error"
    assert (entry.text, entry.at, entry.play()["doubt"]) == (COLUMNS, None, None)


def test_a_missing_card_goes_to_the_column_that_is_short(enter):
    entry = enter(COLUMNS.replace("8C ", ""))
    assert (entry.at, entry.marked("odd"), entry.shown["count"]) == ([1, 4], [(1, 4)], "51 of 52")
    assert entry.note.startswith("8♣ is missing. Is it right after 6♥?")
    assert not entry.press("check").shown["is_playable"]
    assert (entry.shown["tone"], entry.note[:14]) == ("error", "8♣ is missing.")
    assert entry.choose(1, 1).press("insert").tap("8C").text == COLUMNS
    assert enter(COLUMNS.replace("8C ", "")).tap("8C").piles[1] == ["8S", "6S", "7H", "6H", "8C"]


@pytest.mark.parametrize("skipped", [1, 2])
def test_no_key_is_lit_for_a_skipped_card_that_may_belong_elsewhere(enter, skipped):
    cards = [*DEAL.cards[:33], *DEAL.cards[33 + skipped :]]
    entry = enter().tap(*cards[:40])
    assert len(entry.shown["used"]) == 40
    assert (entry.tap(*cards[40:]).at[0], entry.shown["used"]) == (11, [])
    if skipped == 1:
        absent, last = symbol(DEAL.cards[33]), symbol(cards[-1])
        assert entry.note == (
            f"{absent} is missing. Is it right after {last}? "
            f"If not, tap the card after {absent}, then Insert."
        )
        assert entry.choose(7, 1).press("insert").tap(DEAL.cards[33]).text == COLUMNS


OTHER = position_text(numbered_deal(5))


@pytest.mark.parametrize("before", [COLUMNS, COLUMNS + "\n", "5H 9C\n", "21"])
@pytest.mark.parametrize(
    "pasted", [OTHER, f"Try this\n{OTHER} 🙂", OTHER.replace("2D", "2X"), "#/fourteen/7", "1344"]
)
def test_a_pasted_deal_takes_the_place_of_the_last(enter, before, pasted):
    assert enter(before).paste(pasted).text == pasted


@pytest.mark.parametrize(("game", "text"), [("fourteen", COLUMNS), ("puzzle", ROWS)])
def test_a_deal_may_be_pasted_in_parts(enter, game, text):
    lines = text.splitlines(keepends=True)
    assert enter(lines[0], game).paste(lines[1]).paste("".join(lines[2:])).text == text


def test_words_around_a_whole_deal_take_no_slot(enter):
    entry = enter(f"Al 10:32 {COLUMNS} can this be won?")
    assert (entry.piles, entry.shown["is_full"], entry.play()["doubt"]) == (PILES, True, None)
    entry = enter(f"Al 10:32 {COLUMNS.replace('8C ', '')} can this be won?")
    assert (entry.marked("wrong"), entry.note[:14]) == ([], "8♣ is missing.")


def test_erase_takes_the_words_after_part_of_a_deal_and_leaves_its_cards(enter):
    entry = enter("5D 7C\n9H 7S can this one still be won?")
    assert (entry.at, entry.note[:29]) == ([1, 2], 'Column 2: "can" is not a card')
    assert entry.press("erase").text == "5D 7C\n9H 7S"


def test_a_deal_on_one_line_is_asked_about_since_it_may_be_rows(enter):
    entry = enter(" ".join(DEAL.cards))
    assert (entry.piles, entry.shown["tone"]) == (PILES, "heed")
    assert "read column by column" in entry.play()["doubt"]["text"]
    assert enter(COLUMNS.replace("\n", " / ")).play()["doubt"] is None
    assert enter(ROWS.replace("\n", " "), "classic").play()["doubt"] is None


def test_a_poker_grid_that_is_labelled_in_columns_is_asked_about(enter):
    def doubt(label):
        lines = (f"{label} {at}: {line}" for at, line in enumerate(ROWS.split("\n"), 1))
        return enter("\n".join(lines), "classic").play()["doubt"]

    assert (doubt("Row"), doubt("Column")["text"][-17:]) == (None, "is read as a row.")


@pytest.mark.parametrize(
    ("table", "scores"),
    [("", ("Yours: 12", "Best: 182")), ("?table=english", ("Yours: 6", "Best: 75"))],
)
def test_real_cards_under_classic_lead_to_their_best_grid_at_a_stated_cost(device, table, scores):
    link = f"#/classic/{''.join(ROWS.split())}{table}"
    button = device.open(link).buttons()["Show the best grid"]
    assert (button["helps"], "will be practice" in button["confirm"]["text"]) == (True, True)
    yours, best = device.run(button["command"]).reply["report"]["blocks"][0]["sides"]
    assert device.record["deal"] == link.replace("classic", "puzzle")
    assert (yours["title"], best["title"]) == scores
    assert device.record["took_help"]
    assert device.open(link).place([0]).record["practice"]
    assert "Show the best grid" not in device.buttons()
    for other in ("#/classic/1", f"{link}{'&' if table else '?'}drill=abc"):
        assert "Show the best grid" not in device.open(other).buttons()


def test_an_entered_grid_that_is_the_best_is_told_so(device):
    royals = "".join(rank + suit for suit in "CDHS" for rank in "TJQKA") + "5C6C7C8C9C"
    device.open(f"#/puzzle/{royals}").settle()
    assert device.said().startswith("This is already the best grid")


def test_a_missing_card_goes_to_the_row_that_is_short(enter):
    assert enter(ROWS.replace(" 9D", ""), "puzzle").tap("9D").text == ROWS
    assert enter("AH\n3C\n4D", "classic").piles[0] == ["AH", "3C", "4D", None, None]
    assert enter(ROWS.replace(" 9D", "").replace("\n", " / "), "puzzle").tap("9D").text == ROWS


def test_a_short_row_of_a_deal_as_it_lies_is_not_guessed_into_columns(enter):
    rows = "\n".join(" ".join(pile[row] for pile in PILES if pile[row:]) for row in range(5))
    assert enter(rows).piles == PILES
    entry = enter(rows.replace(" 8C", ""))
    assert entry.note.startswith('The row that starts "KC" has only 11 cards, and 8♣ is missing')
    assert entry.marked("odd") == [(column, 1) for column in range(12)]
    assert not entry.tap("8C").shown["is_playable"]


@pytest.mark.parametrize(
    ("text", "remark", "missing"),
    [
        (COLUMNS.replace("8C 6S ", ""), "not a full deal: 6♠ and 8♣ are missing.", ["6S", "8C"]),
        (
            COLUMNS.replace("8C ", "") + " 8C",
            "Column 2 has 4 cards. Column 12 has 5 cards. "
            "From the left, a deal has 4 columns of 5 and 8 columns of 4.",
            [],
        ),
        (
            COLUMNS.replace("8C 6S ", "").replace(" 7H", "") + " 7H",
            "are missing. Column 12 has 5 cards. From the left, a deal has",
            ["6S", "8C"],
        ),
        ("#/fourteen/5H-9C", "50 cards are missing", [c for c in DECK if c not in ("5H", "9C")]),
    ],
    ids=["short", "another shape", "both", "link"],
)
def test_what_is_no_full_deal_is_asked_about_before_it_opens(enter, text, remark, missing):
    entry = enter(text)
    doubt = entry.play()["doubt"]
    assert remark in doubt["text"]
    assert [card["face"] for card in doubt["missing"]] == missing
    assert not entry.shown["is_full"]
    if len(missing) <= 2:
        assert (entry.shown["tone"], entry.marked("odd")[0][0]) == ("heed", 1)


def test_a_part_played_position_is_tapped_in(enter):
    entry = enter().tap("5D", "7C").choose(2, 0).tap("9H", "7S")
    assert entry.text == "5D 7C\n:\n9H 7S"
    assert entry.play()["link"] == "#/fourteen/5D7C-x-9H7S" + "-x" * 9


def test_a_lesson_is_short_on_purpose(enter):
    assert enter("#/fourteen/5H-9C?drill=1").play()["doubt"] is None


def test_a_gap_keeps_its_place_and_stops_play_until_it_is_filled_or_closed(enter):
    entry = enter("5D 2C 7C\n9H 7S").choose(0, 1).press("erase")
    assert (entry.text, entry.at, entry.marked("odd")) == ("5D ? 7C\n9H 7S", [0, 1], [(0, 1)])
    assert entry.choose(5, 0).press("check").at == [0, 1]
    assert entry.note.startswith("Enter the card between 5♦ and 7♣.")
    assert entry.press("erase").text == "5D 7C\n9H 7S"


def test_erase_takes_one_card_however_the_text_was_written(enter):
    entry = enter(",".join(ROWS.split()), "puzzle").press("erase")
    assert (entry.text, entry.at) == (ROWS.removesuffix(" 9H"), [4, 4])
    assert entry.press("erase").shown["count"] == "23 of 25"


def test_a_skipped_card_is_fitted_in_and_the_rest_move_on(enter):
    entry = enter().tap(*DEAL.cards[:3], *DEAL.cards[4:20])
    assert entry.choose(0, 3).press("insert").tap(DEAL.cards[3]).at == [4, 0]
    assert entry.piles[:4] == PILES[:4]


@pytest.mark.parametrize(("game", "text"), [("fourteen", COLUMNS), ("puzzle", ROWS)])
def test_insert_on_a_full_board_loses_no_card(enter, game, text):
    entry = enter(text, game).choose(0, 0).press("insert")
    assert [face for pile in entry.piles for face in pile] == [None, *text.split()]
    assert entry.note.startswith("Enter the card before")
    assert entry.press("erase").text == text


def test_the_card_after_a_closed_gap_goes_to_the_end_and_replaces_nothing(enter):
    entry = enter().tap("AS", "KS", "KS", "QS", "JS").choose(0, 2)
    assert entry.note == "K♠ is there twice. See column 1. If this one is wrong, press Erase."
    assert entry.press("erase").press("erase").tap("2H").text == "AS KS QS JS 2H"


@pytest.mark.parametrize("depth", range(5))
def test_a_gap_closes_across_the_columns(enter, depth):
    entry = enter().tap(*DEAL.cards[:depth], "2C", *DEAL.cards[depth:20])
    assert entry.choose(0, depth).press("erase").press("erase").piles[:4] == PILES[:4]
    assert (entry.at, entry.shown["count"]) == ([4, 0], "20 of 52")


def test_a_gap_closes_no_further_than_a_column_that_is_short_or_too_long(enter):
    entry = enter(COLUMNS.replace("8C", "8C 8C")).choose(1, 1)
    assert entry.press("erase").press("erase").text == COLUMNS
    entry = enter("5D 2C 7C\n9H 7S").choose(0, 1)
    assert entry.press("erase").press("erase").text == "5D 7C\n9H 7S"


def test_a_suit_with_no_rank_enters_nothing_and_says_so(enter):
    entry = enter().tap("AS").press("suit")
    assert (entry.text, entry.at, entry.shown["tone"]) == ("AS", [0, 1], "error")
    assert entry.note == "Tap the number or letter first, then the suit."


def test_both_copies_of_a_card_are_marked(enter):
    entry = enter(COLUMNS.replace("QS", "KS"))
    assert entry.marked("wrong") == [(5, 0), (6, 0)]
    assert entry.note == "K♠ is there twice. See columns 6 and 7. Tap the wrong one, then Erase."
    assert entry.press("check").tap("QS").text == COLUMNS


def test_initials_under_a_pasted_deal_put_no_blame_on_its_cards(enter):
    entry = enter(COLUMNS + "\n\nJD")
    assert (entry.piles, entry.marked("wrong"), entry.shown["is_playable"]) == (PILES, [], False)
    assert entry.note.startswith('"JD" may be a card or a word')


def test_a_mistake_is_on_its_slot_and_outlives_other_steps(enter):
    entry = enter("\n\nAS zz KC\n\n2C 3C 4C 5C 6C 7C 8C").choose(2, 0).tap("9C")
    assert entry.text == "AS zz KC\n2C 3C 4C 5C 6C 7C 8C\n9C"
    assert entry.marked("wrong") == [(0, 1), (1, 5)]
    assert entry.note.startswith('Column 1: "zz" is not a card')
    assert entry.choose(1, 5).note.startswith('Column 2: no room for "7C 8C"')


def test_a_card_too_many_waits_in_view_and_stops_play(enter):
    entry = enter(ROWS, "puzzle").tap("2C")
    assert (entry.marked("wrong"), entry.shown["is_playable"]) == ([(5, 0)], False)
    assert entry.note == "There are 26 cards, but a deal has 25. Tap the wrong one, then Erase."
    assert entry.tap("2D", "2H", "3D", "3S", "4D").note.startswith("There is no room")
    entry = enter(ROWS.replace("KC", "KC 2C"), "puzzle")
    assert entry.choose(0, 2).press("erase").press("erase").text == ROWS


@pytest.mark.parametrize(
    ("text", "name", "link"),
    [
        ("Deal 21", "Poker Puzzle: Deal 21.", "#/puzzle/21"),
        ("25 Dec 2026", "Poker Puzzle: Daily, 25 Dec 2026.", "#/puzzle/2026-12-25"),
        ("see https://cards.example/#/classic/7", "Poker Classic: Deal 7.", "#/classic/7"),
        ("#/fourteen/7", "Fourteen Out: Deal 7.", "#/fourteen/7"),
        ("#/fourteen/5H-9C", "Fourteen Out: Your own deal.", "#/fourteen/5H-9C" + "-x" * 10),
    ],
)
def test_text_may_name_a_deal(enter, text, name, link):
    entry = enter(text, "puzzle")
    assert (entry.shown["instruction"], entry.play()["link"]) == (name, link)


def test_a_link_fills_the_slots_unless_its_game_hides_the_cards(enter):
    packed = "".join(ROWS.split())
    assert enter(f"#/puzzle/{packed}", "puzzle").piles == enter(ROWS, "puzzle").piles
    assert enter(f"#/classic/{packed}", "classic").piles == [[None] * 5] * 5


def test_text_that_is_nothing_is_told_every_form(device, enter):
    assert enter("abc").note.startswith('"abc" is not a deal number, a date, a link or cards')
    with pytest.raises(RefusedError, match="is not a deal number, a date"):
        device.call("named_deal", text="abc", game="fourteen", choices={}, today=device.today)


@pytest.mark.parametrize(("game", "text"), [("fourteen", COLUMNS), ("puzzle", ROWS)])
@pytest.mark.parametrize("is_spoilt", [False, True])
def test_random_steps_change_only_what_they_say(enter, game, text, is_spoilt):
    chance = random.Random(3)
    entry = enter(text.replace("7H", "2X 7H 7H") if is_spoilt else "", game)
    for _ in range(300):
        before, at = entry.piles, entry.at
        key = chance.choice(["card"] * 4 + ["choose", "choose", "erase", "insert", "check"])
        if key == "choose":
            entry.choose(*chance.choice(chance.choice(entry.shown["piles"]))["at"])
            assert entry.piles == before
        elif key == "card" and at:
            before[at[0]][at[1]] = face = chance.choice(DECK)
            assert entry.tap(face).piles == before
        elif key != "card":
            entry.press(key)
        assert "line" not in entry.note
        assert enter(entry.text, game).piles == entry.piles


def test_two_decks_in_eighteen_columns_need_no_special_case():
    notation = SimpleNamespace(slots=(6,) * 14 + (5,) * 4, in_columns=True, decks=2)
    layout = tuple((DECK * 2)[column::18] for column in range(18))
    assert shortfall(layout, notation.slots, 2) is None
    text = "\n".join(map(" ".join, layout))
    slots = Slots(notation, lines_of(text, COLUMN_WORD))
    assert (slots.text, slots.next_empty(), slot_flaws(slots, [])) == (text, None, {})
    slots = Slots(notation, lines_of(text.replace("AC", "AD", 1), COLUMN_WORD))
    assert list(slot_flaws(slots, [])) == [Slot(0, 0), Slot(1, 0), Slot(17, 2)]
    assert few_missing(slots) == ["AC"]
    short = (layout[0][1:], *layout[1:])
    assert str(shortfall(short, notation.slots, 2)) == "This is not a full deal: A♣ is missing."
