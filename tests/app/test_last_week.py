"""The link that takes recent games to another device, and the shorthand in it."""

import json
import random
from pathlib import Path

import pytest
from device import Device, solution

from pyengine.app.shorthand import in_shorthand
from pyengine.app.validation import check_records
from pyengine.core.search import finish
from pyengine.games import GAMES

RELEASED = json.loads(Path(__file__).with_name("backup-v2.json").read_bytes())["records"]


class InMilliseconds(Device):
    """As the page writes its times."""

    def now(self):
        return self.wait(milliseconds=2345).clock.isoformat(timespec="milliseconds")


def through_a_link(device):
    return sorted(device.games_in(device.link_to_last_week()["link"]), key=lambda one: one["id"])


@pytest.mark.parametrize("game", GAMES)
def test_any_play_comes_back_exactly(game):
    chance, device = random.Random(game), InMilliseconds()
    for number in (1, 2, 3):
        device.open(f"#/{game}/{number}")
        for _ in range(12):
            legal = device.look(chance.randrange(9)).board["legal"]
            move = chance.choice(legal or [chance.sample(range(25), 2)])
            words = ["undo", "redo", "restart", "resign"]
            device.do(move if legal != [] and chance.random() < 0.7 else chance.choice(words))
        if "Hint" in device.buttons() and number == 2:
            device.ask()
    assert through_a_link(device) == [one for one in device.stored if one["moves"]] != []


@pytest.mark.parametrize("game", ["fourteen", "puzzle", "classic", "short-puzzle"])
def test_a_finished_game_comes_back_with_all_that_its_searches_found(game):
    device = InMilliseconds().open(f"#/{game}/1").look(5).do(*solution(f"#/{game}/1")).settle()
    assert through_a_link(device.look(3)) == device.stored


def test_released_records_come_back_even_from_another_zone():
    records = finish(check_records([one for one in RELEASED if one["moves"]]))["records"]
    moved = {"played": "2027-01-03T01:00:00.000-08:00", "check": 0}
    records += finish(check_records([one | moved for one in records]))["records"]
    short = json.loads(json.dumps(list(map(in_shorthand, records))))
    assert finish(check_records(short)) == {"records": records, "causes": []}


def test_a_link_that_was_made_from_the_released_records_opens_whole():
    link = Path(__file__).with_name("link-v2.txt").read_text(encoding="ascii")
    by_link, by_file = Device(), Device()
    by_link.restore(by_link.games_in(link))
    by_file.restore([one for one in RELEASED if one["moves"]])
    assert by_link.stored == by_file.stored != []


def test_damaged_shorthand_is_refused_or_repaired_and_breaks_nothing():
    device = InMilliseconds().open("#/fourteen/1").do([0, 5])
    short = in_shorthand(device.record)
    odd = (None, True, -1, 10**30, 0.5, "", "9z", "#/puzzle/x", [], [[]], {"score": []})
    values = [[*short[:at], value, *short[at + 1 :]] for at in range(len(short)) for value in odd]
    checked = device.call("check_records", values=[[], short[1:], *values])
    assert len(checked["causes"]) > 70
    assert all(one["deal"] == "#/fourteen/1" for one in checked["records"])


def test_a_full_week_of_dailies_fits_and_keeps_its_streak():
    old, new = InMilliseconds("2027-01-01T09:00:00.000+01:00"), Device("2027-01-08T12:00+01:00")
    chance = random.Random(1)
    old.wait(days=-1).open("#/fourteen/1").do([0, 5])  # It is more than a week old.
    for _ in range(7):
        old.wait(days=1).open(f"#/classic/{old.today}").place(chance.sample(range(25), 25))
        old.open(f"#/fourteen/{old.today}").do(*solution(old.record["deal"]))
        old.open(f"#/puzzle/{old.today}").do(*(chance.sample(range(25), 2) for _ in range(20)))
    found = old.wait(days=1).link_to_last_week()
    assert (found["held"], found["leftOut"]) == (21, 0)
    new.restore(new.games_in(found["link"]))
    assert new.streaks() == [7, 7]


def test_without_room_for_all_the_game_in_progress_and_the_dailies_go_first():
    device, chance = InMilliseconds(), random.Random(1)
    daily = device.open(f"#/classic/{device.today}").place(range(25)).record
    going = device.open("#/fourteen/1").do([0, 5]).record
    later = device.open("#/classic/1").place(range(25)).record
    device.stored += [later | {"id": chance.randbytes(40).hex()} for _ in range(100)]
    taken = through_a_link(device)
    assert daily in taken and going in taken
    assert len(taken) + device.link_to_last_week()["leftOut"] == 103 > len(taken) > 20
