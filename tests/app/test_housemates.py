"""The players of one device in each other's standings."""

import json

from device import Device

DAILY = "#/classic/2027-01-01"


def joined(device, other, nickname):
    device.stored += device.call("as_sent", records=other.stored, nickname=nickname)
    return device


def test_both_see_one_table_with_the_result_that_counts():
    tables = []
    for is_ana in (True, False):
        ana, bo = Device().open(DAILY).place(range(25)), Device().open(DAILY).place(range(5))
        ana.do("restart").place(reversed(range(25)))  # It is practice.
        bo.open("#/fourteen/2027-01-01").follow_hint()
        ana.people["nickname"], bo.people["nickname"] = "Ana", "Bo"
        seen = joined(ana, bo, "Bo") if is_ana else joined(bo, ana, "Ana")
        table = seen.standings("#/set/today")
        tables.append(
            [(one["name"].split()[0], one["deals"], one["points"]) for one in table["players"]]
        )
    assert tables[0] == tables[1] == [("Ana", 1, 2), ("Bo", 2, 2)]


def test_no_move_goes_with_a_result_and_no_replay_is_offered():
    ana, bo = Device().open(DAILY).place(range(25)), Device().open(DAILY).place([3])
    [sent] = bo.call("as_sent", records=ana.stored, nickname="Ana")
    assert (sent["moves"], sent["unseen"]) == ("", 25 - 1)
    assert "v1n0-" in sent["shared"] and "abc" not in json.dumps(sent)
    rows = joined(bo, ana, "Ana").deal_results()["rows"]
    assert [(one["name"], bool(one["replay"])) for one in rows] == [("Ana", False), ("You", True)]


def test_only_their_own_games_are_passed_on():
    cy, ana = Device().open(DAILY).place(range(25)), Device()
    ana.open(cy.shared()["link"]).open(cy.shared("moves")["link"], agreed=True)
    ana.open(ana.lessons("fourteen")[0]["link"]).follow_hint()
    damaged = cy.record | {"moves": "zz", "check": 0}
    assert ana.call("as_sent", records=[*ana.stored, damaged], nickname="Ana") == []
