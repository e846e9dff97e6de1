"""Every field of every kind of record is edited, and every screen's call is made afterwards.

`Device.call` fails a test on any error but a refusal.
"""

import json
import random
from pathlib import Path

import pytest
from device import Device

from pyengine.app.records import checksum, deal_of
from pyengine.text.links import is_exercise

RECORDS = [
    record
    for version in (1, 2)
    for record in json.loads(Path(__file__).with_name(f"backup-v{version}.json").read_bytes())[
        "records"
    ]
]
MISSING = object()
ODD_VALUES = (
    *(None, True, -1, 0, 2, 9999, 10**30, 0.5, [], {}, [[]]),
    *("", "zz", "redo", "<b>", "\ud800", "#/puzzle/0", "#/fourteen/2027-13-45", "#/puzzle/1"),
    *("0001-01-01T00:00:00.000+23:59", "20270101T09:00+00:00", "2027-01-01T09:00"),
)


def changed(holder, name, value):
    rest = {key: old for key, old in holder.items() if key != name}
    return rest if value is MISSING else holder | {name: value}


def edits(record, odd_values):
    """Each field and each figure left out, written as text, and given odd values."""
    summary = record["summary"]
    for holder in (record, summary):
        for name, old in holder.items():
            for value in (MISSING, str(old), *odd_values()):
                edited = changed(holder, name, value)
                yield edited if holder is record else record | {"summary": edited}


def visit_every_screen(device):
    [record] = device.stored
    game, link = record["deal"].split("/")[1], record["shared"] or record["deal"]
    device.home()
    device.statistics()
    device.month(game, "2027-01")
    device.overview("course_progress", game=game, today=device.today)
    device.open(link, attempt=record["id"], agreed=True)
    assert device.opened["trouble"] is None
    if not is_exercise(deal_of(record)):
        device.after_result()
    device.call("give_up", record=record, now=device.now())


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: f"{record['v']}-{record['id']}")
def test_an_edited_record_is_repaired_or_refused_and_breaks_no_screen(record, thorough):
    chance, outcomes = random.Random(record["id"]), set()
    for edited in edits(record, lambda: ODD_VALUES if thorough else [chance.choice(ODD_VALUES)]):
        device = Device()
        causes = device.restore([edited])
        assert len(causes) + len(device.stored) == 1
        outcomes.add(bool(causes))
        if device.stored:
            assert device.call("check_records", values=device.stored)["records"] == device.stored
            visit_every_screen(device)
    assert outcomes == {True, False}


def having(figure):
    return [one for one in RECORDS if one["v"] == 2 and figure in one["summary"]]


def test_a_figure_written_as_text_is_worked_out_again():
    [good] = having("to_target")
    bad = good | {"summary": good["summary"] | {"to_target": "12"}}
    assert checksum(bad) == bad["check"]
    device = Device()
    assert (device.restore([bad]), device.stored) == ([], [good])


@pytest.mark.parametrize("figure", ["difficulty", "takebacks", "theme"])
@pytest.mark.parametrize("good", having("difficulty"), ids=lambda record: record["id"])
def test_a_drill_that_lost_a_figure_counts_again_once_it_is_completed(good, figure):
    """Release bf53089 gave such a record a new checksum."""
    bad = good | {"summary": changed(good["summary"], figure, MISSING)}
    device, game = Device(), good["deal"].split("/")[1]
    device.stored = [bad | {"check": checksum(bad)}]
    assert device.open(good["deal"]).opened["repaired"] == (figure != "theme")

    device.stored = device.call("check_records", values=[bad | {"check": checksum(bad)}])["records"]
    lacking = device.overview("course_progress", game=game, today=device.today)["lacking"]
    device.stored = [
        device.call("complete", record=one) if lacking else one for one in device.stored
    ]
    assert device.stored[0]["summary"].keys() == good["summary"].keys()
    drills = device.overview("course_progress", game=game, today=device.today)["drills"]
    assert drills["figures"][1] == {"label": "Answered", "value": "1"}
