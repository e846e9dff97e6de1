"""What the Puzzle says of its best grid, its target and a player's swaps."""

import re
from itertools import pairwise

import pytest
from device import blocks, solution

from pyengine.games.poker.grid import grid_score

PUZZLE = "#/puzzle/2027-01-01"


def faces(cards):
    return tuple(card["face"] for card in cards)


def swaps_in(text):
    return int(re.search(r"in (\d+) swap", text)[1])


@pytest.mark.parametrize("link", ["#/puzzle/2026-12-31", PUZZLE])
def test_the_best_grid_is_the_one_that_hints_lead_to_and_what_moves_is_marked(device, link):
    device.open(link).settle().do(*solution(link))
    shown = []
    while device.board["score"] < device.board["best"]:
        if device.board["score"] == device.board["highest"]:
            report = blocks(device.ask("compare"))
            mine, best = (faces(side["cards"]) for side in report["grids"]["sides"])
            assert mine == faces(device.board["cells"])
            differing = [cell for cell in range(25) if mine[cell] != best[cell]]
            assert [side["marked"] for side in report["grids"]["sides"]] == [differing] * 2
            away, told = swaps_in(device.ask()["text"]), report["paragraph"]["text"]
            assert swaps_in(told) == away and f"Your {grid_score(mine)} is kept" in told
            last = device.ask("best", 99)
            assert (last["count"], faces(last["board"]["cells"])) == (away + 1, best)
            shown.append(best)
        device.follow_hint()
    assert set(shown) == {faces(device.board["cells"])}


def test_after_a_fall_the_best_grid_is_set_beside_the_highest(device):
    highest = device.open(PUZZLE).settle().do(*solution(PUZZLE)[:4]).board
    report = blocks(device.do([6, 0], [11, 24]).ask("compare"))
    mine, best = (faces(side["cards"]) for side in report["grids"]["sides"])
    assert (mine, grid_score(best)) == (faces(highest["cells"]), 260)
    assert "is kept" not in report["paragraph"]["text"]


def test_the_search_is_shown_in_a_few_stages_that_end_at_the_target(device):
    count = device.open(PUZZLE).settle().ask("search")["count"]
    steps = [device.ask("search", step) for step in range(count)]
    scores = [step["board"]["score"] for step in steps]
    assert [int(step["status"]["text"].split()[-1]) for step in steps] == scores == sorted(scores)
    assert count <= 6 and all(step["pause"] >= 1000 for step in steps)
    assert steps[-1]["status"]["text"] == "Best after 90,000 swaps: 242"
    assert "90% of 242, rounded down to a five: 215." in steps[-1]["note"]["text"]
    assert device.record["took_help"]


def test_a_shared_square_is_a_new_high_or_else_on_the_way_to_one(device):
    route = solution(PUZZLE)
    scores = [device.open(PUZZLE).settle().board["score"]]
    scores += [device.do(swap).board["score"] for swap in (*route[:4], [6, 0], [6, 0], *route[4:])]
    assert any(later < one for one, later in pairwise(scores))
    squares = ["🟩" if scores[at] > max(scores[:at]) else "⬜" for at in range(1, len(scores))]
    story = f"{''.join(squares)}\nAs I swapped: 🟩 a new high, ⬜ on the way"
    assert story in device.shared()["words"]
