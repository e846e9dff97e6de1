import json
import random
from pathlib import Path

import pytest

BACKUP = Path(__file__).with_name("backup-v1.json").read_text()
FOURTEEN, PUZZLE, CLASSIC, UNFINISHED, SHARED = RECORDS = json.loads(BACKUP)["records"]
ODD_VALUES = (
    None,
    True,
    -1,
    0,
    2,
    1e400,
    10**30,
    0.5,
    "",
    "zz",
    "redo",
    "<b>",
    "\ud800",
    [],
    {},
    [[]],
    "#/puzzle/0",
    "#/fourteen/2027-13-45",
    "0001-01-01T00:00:00.000+23:59",
)


def daily(record, day, begun=None, **changes):
    """The same game as the daily of another day in January."""
    moment = f"2027-01-{begun or day:02}T23:59:00.000+13:00"
    deal = record["deal"].replace("01-01", f"01-{day:02}")
    return record | {"id": f"{day} {begun}", "deal": deal, "began": moment} | changes


def figures(page, game, stored, today="2027-01-05"):
    sections = page.call("statistics", stored=stored, today=today)["sections"]
    [section] = (section for section in sections if section["game"] == game)
    return {figure["label"]: figure["value"] for figure in section["figures"]}


def test_every_record_of_format_1_opens_whole(page):
    restored = page.call("read_backup", text=BACKUP)
    assert restored == {"records": RECORDS, "trouble": None}
    shown = []
    for record in RECORDS:
        page.open(record["shared"] or record["deal"], [record])
        assert page.record["moves"] == record["moves"]
        assert (page.record["ended"], page.record["helped"]) == (record["ended"], record["helped"])
        shown.append(page.view["board"].get("cards_left", page.view["board"].get("score")))
    assert shown == [0, 242, 5, 48, 13]


@pytest.mark.parametrize(
    ("days", "current", "longest"),
    [([3, 4, 5], 3, 3), ([3, 4], 2, 2), ([1, 2, 3], 0, 3), ([1, 2, 4, 5], 2, 2), ([], 0, 0)],
)
@pytest.mark.parametrize("record", RECORDS[:3])
def test_consecutive_days_make_a_streak_and_a_gap_ends_it(page, record, days, current, longest):
    found = figures(page, record["deal"].split("/")[1], [daily(record, day) for day in days])
    assert (found["Streak"], found["Longest streak"]) == (str(current), str(longest))


def test_archive_future_unfinished_and_shared_dailies_add_to_no_streak(page):
    stored = [
        daily(PUZZLE, 4, begun=5),
        daily(PUZZLE, 6, begun=5),
        daily(PUZZLE, 5, ended=None),
        daily(PUZZLE, 5, shared="#/puzzle/2027-01-05?moves=v1n1ab"),
    ]
    assert figures(page, "puzzle", stored)["Longest streak"] == "0"


def test_a_daily_opened_before_midnight_keeps_its_day_and_one_opened_early_gains_it(page):
    for opened, moved in (("01T23:59", "02T00:01"), ("00T23:59", "01T00:01")):
        page.now = f"2027-01-{opened}:00.000+13:00".replace("2027-01-00", "2026-12-31")
        page.open("#/puzzle/2027-01-01")
        page.now = f"2027-01-{moved}:00.000+13:00"
        assert page.act("move:0,1").record["began"].startswith("2027-01-01")


def test_a_replayed_daily_counts_once(page):
    found = figures(page, "fourteen", [daily(FOURTEEN, 5), daily(FOURTEEN, 5, id="again")])
    assert (found["Played"], found["Won"], found["Streak"]) == ("1", "1", "1")


def test_only_the_first_classic_attempt_counts_on_either_table(page):
    better = {"score": 700, "cards": 25}
    again = daily(CLASSIC, 4, begun=5, summary=better, deal="#/classic/2027-01-04")
    found = figures(page, "classic", [again, daily(CLASSIC, 4)])
    assert (found["Played"], found["Best unaided"]) == ("1", "–")
    assert found["Best unaided, English"] == str(CLASSIC["summary"]["score"])


def test_home_and_the_calendar_show_each_days_state(page):
    home = page.call("home", stored=RECORDS, today="2027-01-01")
    assert home["dailies"]["fourteen"]["result"]["text"] == "Won"
    assert home["dailies"]["puzzle"]["result"]["stars"] == 3
    assert {game["result"]["id"] for game in home["unfinished"]} == {UNFINISHED["id"], SHARED["id"]}
    month = page.call("month", stored=RECORDS, game="classic", first="2027-01-01")
    assert (month["blanks"], len(month["days"]), month["previous"]) == (4, 31, "2026-12")
    assert [bool(day["result"]) for day in month["days"]] == [True] + [False] * 30


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a Face Up backup"),
        (BACKUP[:500], "cut short"),
        ("[" * 200_000, "not a Face Up backup"),
        ('{"kind": "faceup-backup", "v": 2}', "newer version"),
        ('{"kind": "faceup-backup", "v": 1}', "no list of games"),
    ],
    ids=["empty", "cut", "nested", "newer", "no games"],
)
def test_a_file_that_is_no_backup_is_refused(page, text, cause):
    with pytest.raises(page.Refused, match=cause):
        page.call("read_backup", text=text)


def mangled(chance):
    backup = json.loads(BACKUP)
    holders = [backup, *backup["records"], *(record["summary"] for record in backup["records"])]
    for holder in chance.sample(holders, 3):
        key = chance.choice(list(holder))
        if chance.random() < 0.2:
            del holder[key]
        else:
            holder[key] = chance.choice(ODD_VALUES)
    text = json.dumps(backup)
    cut = chance.randrange(len(text) * 5)
    return text[:cut] + text[cut + 1 :]


@pytest.mark.parametrize("seed", range(5))
def test_a_mangled_backup_gives_usable_records_or_a_refusal(page, seed):
    """`page.call` fails the test on any error but the engine's own."""
    chance, opened = random.Random(seed), 0
    for _ in range(100):
        try:
            records = page.call("read_backup", text=mangled(chance))["records"]
        except page.Refused:
            continue
        assert page.call("statistics", stored=records, today="2027-01-01")["trouble"] is None
        assert page.call("home", stored=records, today="2027-01-01")["trouble"] is None
        for record in records:
            opened += page.open(record["deal"], [record]).record["id"] == record["id"]
    assert opened > 100
