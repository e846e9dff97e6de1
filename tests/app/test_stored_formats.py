"""Records from every release open whole, and nothing from outside counts unchecked."""

import json
from pathlib import Path

import pytest
from device import Device

from pyengine.games.poker.classic.searches import coach_game, judged

BACKUPS = {
    version: Path(__file__).with_name(f"backup-v{version}.json").read_text() for version in (1, 2)
}
ENGLISH_BEST = "Best score without help, English points"
FOURTEEN, PUZZLE, CLASSIC, UNFINISHED, SHARED = FORMAT_1 = json.loads(BACKUPS[1])["records"]


def restored(*values):
    device = Device()
    assert device.restore(list(values)) == []
    return device


def test_every_record_of_format_1_opens_whole():
    # The fixture's coach score is not the coach's, and must not give way to another test's search.
    coach_game.cache_clear()
    judged.cache_clear()
    device, shown = restored(*FORMAT_1), []
    for old in FORMAT_1:
        record = device.open(old["shared"] or old["deal"]).record
        kept = {name: record[name] for name in old} | {"v": 1, "summary": old["summary"]}
        assert kept == old
        # Takebacks are now counted up to the best position, as they always were for a win.
        changed = {"takebacks": 2} if old is UNFINISHED else {}
        assert (old["summary"] | changed).items() <= record["summary"].items()
        shown.append(device.board.get("cards_left", device.board.get("score")))
    assert shown == [0, 242, 5, 48, 13]


def test_format_1_keeps_its_statistics_streaks_and_times():
    device = restored(*FORMAT_1)
    labels = ("Played", "Won without help", "Fastest win without help")
    assert device.figures("fourteen", *labels) == ["2", "1", "4:30"]
    assert device.figures("puzzle", "Played", "Best score without help") == ["1", "242"]
    assert device.figures("classic", "Played", ENGLISH_BEST) == ["1", "5"]
    assert device.streaks() == [1, 1]
    home = device.home()
    assert home["dailies"]["fourteen"]["result"]["text"] == "Won"
    assert home["dailies"]["puzzle"]["result"]["stars"] == 3
    assert {game["result"]["id"] for game in home["unfinished"]} == {UNFINISHED["id"], SHARED["id"]}
    month = device.month("classic", "2027-01")
    assert [day["kept"] for day in month["days"]] == [True] + [False] * 30


def test_every_record_of_format_2_opens_whole():
    records = json.loads(BACKUPS[2])["records"]
    assert restored(*records).stored == records
    device = restored(*(record | {"check": 0} for record in records))
    assert device.stored == records
    for record in (record for record in records if "beat=" not in record["shared"]):
        opened = device.open(record["shared"] or record["deal"], attempt=record["id"]).record
        assert (opened["moves"], opened["status"]) == (record["moves"], record["status"])
    assert {record["status"] for record in records} == {"seen", "playing", "resigned", "finished"}


def test_format_2_keeps_the_way_through_lessons_and_drills():
    device = restored(*json.loads(BACKUPS[2])["records"])
    learning = device.overview("course_progress", game="fourteen", today=device.today)
    assert [lesson["done"] for lesson in device.lessons("fourteen")][:2] == [True, False]
    assert [figure["value"] for figure in learning["drills"]["figures"]] == ["1 of 5", "2", "1"]


def test_format_2_keeps_par_and_pokers_lessons_and_drills():
    device = restored(*json.loads(BACKUPS[2])["records"])
    assert "win in 10 swaps" in device.open("#/puzzle/2027-01-02").said()
    assert "12 swaps" in device.shared()["words"]
    for game in ("puzzle", "classic"):
        learning = device.overview("course_progress", game=game, today=device.today)
        assert [lesson["done"] for lesson in device.lessons(game)][:4] == [
            True,
            False,
            False,
            False,
        ]
    assert [figure["value"] for figure in learning["drills"]["figures"]] == ["1 of 5", "1", "1"]


def test_a_later_classic_attempt_of_format_1_becomes_practice():
    later = {"id": "later", "deal": "#/classic/2027-01-01", "began": "2026-12-31T21:00:00+00:00"}
    device = restored(CLASSIC | later, CLASSIC)
    assert [record["practice"] for record in device.stored] == [False, True]
    assert device.figures("classic", "Played", ENGLISH_BEST) == ["1", "5"]
    assert "Best score without help" not in device.statistics()["classic"]


def test_a_result_that_counted_on_its_own_device_still_does_after_another_has_upgraded_it():
    earlier = CLASSIC | {"id": "earlier", "began": "2026-12-31T09:00:00+00:00", "moves": "a"}
    device = restored(CLASSIC)
    device.restore(restored(earlier, CLASSIC).stored)
    assert device.figures("classic", ENGLISH_BEST) == ["5"]


def test_a_look_back_in_format_1_adds_nothing_to_the_time():
    reviewed = {"moves": FOURTEEN["moves"] + " help", "played": "2027-01-02T09:00:00+13:00"}
    assert restored(FOURTEEN | reviewed).figures("fourteen", "Fastest win without help") == ["4:30"]


def test_help_in_format_1_still_belongs_to_its_cards():
    helped = UNFINISHED | {"deal": "#/fourteen/2027-01-01", "moves": "help"}
    assert "with help" in restored(helped).open("#/fourteen/780317").note["text"]


def test_the_copies_that_format_1_multiplied_become_one_each():
    ways = [UNFINISHED["moves"] + end for end in (" bc", " undo")]
    copies = [UNFINISHED | {"id": "a" + "+" * n, "moves": ways[n % 2]} for n in range(7)]
    assert [record["moves"] for record in restored(*copies).stored] == ways


def test_a_last_board_of_format_1_stands_in_only_for_a_lost_record():
    link = UNFINISHED["deal"]
    assert Device().open(link, fallback_record=UNFINISHED).board["cards_left"] == 48
    device = restored(UNFINISHED).open(link).do("undo")
    assert device.open(link, fallback_record=UNFINISHED).board["cards_left"] == 50


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": "zz", "summary": {"score": 9999, "unaided": 9999}}, "no cell 25"),
        ({"moves": "undo"}, "no move to take back"),
        ({"deal": "#/Puzzle/2027-01-01"}, "its link"),
        ({"shared": "#/puzzle/1?moves=v1n1ab"}, "its link"),
        ({"summary": "many"}, '"summary" is missing or mistyped'),
        ({"began": "yesterday"}, '"began" is missing or mistyped'),
        ({"v": True}, '"v" is missing or mistyped'),
    ],
)
@pytest.mark.parametrize("version", [1, 2])
def test_a_damaged_record_is_refused_with_its_cause(device, version, change, cause):
    record = PUZZLE if version == 1 else restored(PUZZLE).stored[0]
    [found] = device.restore([record | change])
    assert cause in found
    assert device.stored == []


@pytest.mark.parametrize("version", [1, 2])
def test_a_record_counts_for_what_its_moves_made(version):
    record = PUZZLE if version == 1 else restored(PUZZLE).stored[0]
    claim = {"score": 9999, "unaided": 9999, "annealed": 242}
    device = restored(record | {"moves": "bh help gx", "summary": claim})
    assert device.figures("puzzle", "Best score without help", "Targets made") == ["26", "0"]
    assert device.streaks() == [0, 0]


def test_a_stored_record_that_has_been_damaged_is_reported_and_not_resumed():
    device = restored(PUZZLE)
    [damaged] = device.stored = [device.stored[0] | {"moves": "zz"}]
    assert device.open(PUZZLE["deal"]).record["moves"] == ""
    assert device.opened["trouble"] == "1 saved game is damaged. Nothing has been erased."
    assert damaged in device.stored


def test_a_stored_challenge_of_format_2_keeps_its_place_in_the_table():
    device = restored(*json.loads(BACKUPS[2])["records"]).open("#/fourteen/1344")
    assert device.deal_results()["rows"][0]["name"] == "Ana"
    assert device.deal_results()["rows"][0]["figures"] == ["52", "1:35"]
