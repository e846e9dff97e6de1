"""Sets and standings, as an organiser meets them on the command line and in the API."""

import csv
import io
import json
import sys
from datetime import date
from pathlib import Path

import pytest

import pyengine
from pyengine.cli.main import main
from pyengine.cli.sheets import as_text
from pyengine.group.set_links import Sent, set_link
from pyengine.group.sets import deal_set
from pyengine.reader import read_link
from pyengine.text.challenges import Challenge, challenge_link

pytestmark = pytest.mark.usefixtures("empty_folder")

CHAT = (Path(__file__).parents[1] / "group" / "chat.txt").read_text(encoding="utf-8")
POINTS = [("East", 8), ("西", 7), ("North", 6), ("Süd", 5)]
SITE = "https://example.org/faceup/"
DEALS = ["#/fourteen/1", "#/puzzle/7", "#/classic/2027-01-15?table=english"]
CLUB = pyengine.new_set(DEALS, "Club night")


def result(name, number=1):
    deal, moves, _ = read_link(pyengine.link(number, "classic", range(25)))
    return challenge_link(deal, Challenge(moves, {"h": 0}, name))


def set_of_results(name):
    links = [read_link(pyengine.link(number, "classic", range(25))) for number in (1, 2, 3)]
    sent = [Sent(deal, Challenge(moves, {"h": 0})) for deal, moves, _ in links]
    signed = f"?by={name.encode().hex()}-z{sum(name.encode()):x}&"
    return set_link(deal_set("", (one.deal for one in sent)), sent).replace("?", signed)


@pytest.fixture
def faceup(capsys, monkeypatch):
    def run(*arguments, given=b"", status=0):
        data = given.encode() if isinstance(given, str) else given
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        assert main(arguments) == status
        output, errors = capsys.readouterr()
        return json.loads(output) if "--json" in arguments else output, errors

    return run


def points_in(table):
    return [(player["name"], player["points"]) for player in table["players"]]


def test_a_chat_is_added_up(faceup):
    Path("chat.txt").write_text(CHAT, encoding="utf-8")
    table, errors = faceup("standings", "chat.txt", "--json")
    assert points_in(table) == POINTS
    assert table["players"][1]["results"] == [
        {"deal": "#/classic/2027-01-15", "score": 14, "points": 4},
        {"deal": "#/classic/2027-01-17", "score": 15, "points": 3},
    ]
    (cut,) = table["unread"]
    assert cut.startswith(SITE) and cut.endswith("-a528") and cut in errors
    assert faceup("standings", "chat.txt")[0].splitlines()[:3] == [
        "Place  Points  Played  Name",
        "    1       8       3  East",
        "    2       7       2  西",
    ]
    found = pyengine.standings(CHAT)
    assert [(one.name, one.points) for one in found.players] == POINTS
    assert found.rows()[1] == {"place": 2, "name": "西", "points": 7, "played": 2}
    assert found.result_rows()[3] == {"name": "西", **table["players"][1]["results"][0]}


def test_the_order_of_a_text_changes_nothing_in_the_answer():
    lines = [*CHAT.splitlines(), result("Ana")[:-3], result("Bo", 2)[:-3]]
    lines.append(SITE + lines[-1])
    assert pyengine.standings("\n".join(lines)) == pyengine.standings("\n".join(lines[::-1] * 2))


@pytest.mark.parametrize(
    ("data", "warned"),
    [
        (CHAT.replace("\n", "\r\n").encode("utf-8-sig"), False),
        (b"\xff\0" + CHAT.encode() + b"\xe8\xa5", True),
        (CHAT.encode("cp1252", "replace"), True),
    ],
    ids=["Notepad", "bad bytes", "Windows-1252"],
)
def test_untidy_text_gives_the_same_table(data, warned, faceup):
    table, errors = faceup("standings", "-", "--json", given=data)
    assert points_in(table) == POINTS
    assert ("not UTF-8" in errors) == warned


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_wider_encodings_are_refused(encoding, faceup):
    assert "as UTF-8" in faceup("standings", "-", given=CHAT.encode(encoding), status=2)[1]


def test_an_empty_chat_has_an_empty_table(faceup):
    assert faceup("standings", "-", "--json") == ({"players": [], "unread": []}, "")
    assert faceup("standings", "-", "--csv", "table.csv")[0] == "No results were found.\n"
    assert Path("table.csv").read_text(encoding="utf-8-sig") == "place,name,points,played\n"


def test_a_long_chat_is_refused_before_it_is_read_whole(faceup):
    assert "over 10 MB" in faceup("standings", "-", given="西" * 4_000_000, status=2)[1]
    assert sys.stdin.buffer.tell() == 10_000_001


def test_a_set_chooses_the_deals_that_count(faceup):
    output, _ = faceup("standings", "-", "--set", "#/set/2027-01-16", given=CHAT)
    assert "Not in the set: 8 results." in output
    day = pyengine.standings(CHAT, "#/set/2027-01-16").players
    assert [(one.name, one.points) for one in day] == [("North", 3), ("East", 2), ("Süd", 1)]
    week, _ = faceup("standings", "-", "--set", "#/set/2027-w02", "--json", given=CHAT)
    assert points_in(week) == POINTS


def test_a_damaged_set_loses_only_what_is_damaged(faceup):
    cut = pyengine.new_set([f"#/classic/2027-01-{day}" for day in (16, 17)])[:-4]
    shown, errors = faceup("set", "show", cut, "--json")
    assert shown["deals"] == ["#/classic/2027-01-16"]
    assert "1 deal is missing" in errors
    table, errors = faceup("standings", "-", "--set", cut, "--json", given=CHAT)
    assert points_in(table)[0] == ("North", 3)
    assert "1 deal is missing" in errors
    with pytest.warns(UserWarning, match="1 deal is missing"):
        pyengine.standings(CHAT, cut)
    assert "1 deal is missing" in str(pyengine.read_set(cut))


def test_results_for_a_whole_set_count_with_single_ones(faceup):
    cut = set_of_results("Bo")[:-4]
    chat = " ".join([set_of_results("Ana"), cut, result("", 4)])
    table, _ = faceup("standings", "-", "--json", given=chat)
    assert (points_in(table), table["unread"]) == ([("Ana", 3), ("Bo", 2), ("", 1)], [cut])
    assert "(no nickname)" in faceup("standings", "-", given=chat)[0]
    assert "also holds 3 results" in faceup("set", "show", set_of_results("Ana"))[0]


def test_a_set_reads_back_as_it_was_made(faceup):
    made, _ = faceup("set", "new", *DEALS, "--title", "Club night", "--json")
    assert made == {"link": CLUB}
    for message in CLUB, f"Tonight: <{SITE}{CLUB}>.\n> {CLUB[:30]}…":
        shown = faceup("set", "show", "-", "--json", given=message)
        assert shown == ({"title": "Club night", "deals": DEALS}, "")
    assert f"#/puzzle/{date.today()}" in pyengine.read_set("#/set/this-week").deals


def test_a_new_set_takes_every_link_of_messages_files_and_sets(faceup):
    Path("more.txt").write_text("#/puzzle/8\r\n#/puzzle/9, https://other.example/#/news")
    message = f"Try {result('Ana')} and then #/fourteen/5♥9♣-5D-9S"
    link, _ = faceup("set", "new", CLUB, "more.txt", message, DEALS[0])
    *deals, typed = pyengine.read_set(link).deals
    assert deals == [*DEALS, "#/puzzle/8", "#/puzzle/9", "#/classic/1"]
    assert typed.startswith("#/fourteen/5H9C-5D-9S")


@pytest.mark.parametrize(
    ("addresses", "site", "kept"),
    [
        ([SITE, "", SITE], None, SITE),
        ([SITE, "https://other.example/", ""], None, ""),
        ([f"https://other.example/?to={SITE}", "", ""], None, ""),
        ([SITE, SITE, SITE], "", ""),
        (["", "", ""], f"{SITE}#/", SITE),
    ],
)
def test_a_new_set_keeps_the_address_that_its_links_agree_on(addresses, site, kept):
    links = map(str.__add__, addresses, DEALS)
    assert pyengine.new_set(links, "Club night", site=site) == kept + CLUB


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["set", "new", *(f"#/puzzle/{number}" for number in range(1, 52))], "this has 51"),
        (["set", "new", "1344"], "has no link"),
        (["set", "new", "#/puzzle/1 #/puzzle/0"], "there is no deal 0"),
        (["set", "new", CLUB[:-4]], "1 deal is missing"),
        (["set", "new", *DEALS, "--title", "x" * 61], "60 characters"),
        (["set", "new", *DEALS, "--site", "\x1b[2J"], "not the address"),
        (["set", "show", DEALS[0]], "no set's link"),
        (["set", "show", CLUB[:20]], "cut off"),
        (["set", "show", f"{CLUB} #/set/today"], "more than one set"),
        (["standings", "absent.txt"], "no such file"),
        (["standings", "-"], "unzip it"),
        (["standings", "-", "--set", "-"], "not both"),
        (["standings", "-", "--set", ""], "has no link"),
    ],
)
def test_bad_input_is_refused_in_one_line(arguments, cause, faceup):
    output, errors = faceup(*arguments, given=b"PK\3\4", status=2)
    assert (output, errors.count("\n")) == ("", 1)
    assert cause in errors


def test_titles_and_nicknames_stay_text_on_a_screen(faceup):
    trick = "\x1b[2J\x9b\u202e\u2066<b>\r\nx"
    link, _ = faceup("set", "new", *DEALS, "--title", trick)
    for output, _ in faceup("set", "show", link), faceup("standings", "-", given=result(trick)):
        assert "[2J<b> x\n" in output
        assert output.replace("\n", "").isprintable()
    assert "<b>" not in pyengine.standings(result(trick))._repr_html_()


def test_nicknames_stay_text_in_a_spreadsheet_and_whole_in_the_api(faceup):
    risky = [
        "=1+1",
        "+1",
        "-Bo-",
        "@A1",
        "＝A1",
        "007",
        "1/2",
        "(5)",
        "1e5",
        "Mar-1",
        "TRUE",
        "'Al",
    ]
    plain = ["Ana", "Süd", "西", "Mario 64", 'a,"b"', "🦊"]
    chat = " ".join(map(result, [*risky, *plain, "a;=1;"]))
    faceup("standings", "-", "--csv", "table.csv", given=chat)
    text = Path("table.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeff")
    written = {row["name"] for row in csv.DictReader(text.splitlines())}
    assert written == {*(f"'{name}" for name in risky), *plain, "a;'=1;"}
    assert {row["name"] for row in pyengine.standings(chat).rows()} == {*risky, *plain, "a;=1;"}
    assert {as_text(text)[0] for text in ("\tA", "\rA", " =A1")} == {"'"}


SEVERAL = {
    "a chat": CHAT,
    "a long chat": CHAT * 30,
    "two players": f"{result('Ana')} {result('Bo')}",
    "a deal, then its result": f"#/classic/1 {result('Ana')}",
    "a result, then a set": f"{result('Ana')} {CLUB}",
    "a set": f"Tonight: {SITE}{CLUB}",
    "a set of results": set_of_results("Ana"),
}


@pytest.mark.parametrize("text", SEVERAL.values(), ids=SEVERAL)
def test_what_takes_one_deal_drops_no_result(text, faceup):
    poker = ["score", "puzzle", "par", "best", "coach"]
    fourteen = ["deal", "solve", "explain", "review", "odds"]
    for game, names in ("poker", poker), ("fourteen", fourteen):
        for name in names:
            assert "faceup standings" in faceup(game, name, "-", given=text, status=2)[1]
    for name in [
        *("score", "puzzle", "par", "best_grid", "classic_deal", "classic_review", "cell_values"),
        *("fourteen_deal", "solve", "mistake", "link"),
    ]:
        with pytest.raises(pyengine.UnreadableError, match=r"pyengine\.standings"):
            getattr(pyengine, name)(text)


@pytest.mark.parametrize("more", ["{link}", "{link}&utm_source=x", "{link:.50}…", "#/classic/1"])
def test_one_result_may_be_quoted(more, faceup):
    link = result("Ana")
    text = f"{SITE}{link}\n> {more.format(link=link)}"
    assert faceup("poker", "score", text) == faceup("poker", "score", link)
    assert pyengine.score(text) == pyengine.score(link)


def test_a_second_deal_gets_a_warning(faceup):
    output, errors = faceup("poker", "score", "#/puzzle/12 or #/puzzle/1")
    assert "deal 12" in output
    assert "only the first is read" in errors
