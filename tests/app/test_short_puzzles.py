"""Short puzzles, as the page meets them."""

from itertools import combinations

import pytest
from device import Device, RefusedError, blocks, labels, solution

from pyengine.games.poker.grid import grid_score, swapped
from pyengine.games.poker.short.deals import best_from, grid_of

# It makes 139 in two swaps and 156 in three.
GRID = "5H2SKD2H2DJS8STD9HQS5D6SKC9D6DJDACTH4CQDJHAHKH7H8H"
LINK = f"#/short-puzzle/{GRID}"
THERE_AND_BACK = [0, 1], [0, 1]


def test_a_numbered_deal_keeps_its_cards_for_ever():
    assert "".join(grid_of(1344)) == "QDJCTCASKS6SJSJDAC4D8D8C8S3D8H5S5H9D5C5DQC7H7SAH9C"


@pytest.mark.parametrize("number", range(1, 6))
def test_no_single_swap_improves_a_dealt_grid(number):
    grid = grid_of(number)
    after = (grid_score(swapped(grid, swap)) for swap in combinations(range(25), 2))
    assert max(after) <= grid_score(grid)


@pytest.mark.parametrize("swaps", ["2", "3"])
@pytest.mark.parametrize("chance", [0.1, 0.6])
def test_a_new_one_needs_all_its_swaps_and_gains_ten_points(device, swaps, chance):
    chosen = device.call("new_deal", game="short-puzzle", choices={"swaps": swaps}, chance=chance)
    board = device.open(chosen["link"]).settle().board
    assert board["star_scores"][0] >= board["score"] + 10
    assert len(solution(chosen["link"])) == board["most_swaps"] == int(swaps)


def test_it_says_the_goal_and_then_how_the_try_stands(device):
    assert device.open(f"{LINK}?swaps=3").settle().note["text"] == "Reach 156 in 3 swaps."
    assert device.open(LINK).settle().note["text"] == "Reach 139 in 2 swaps."
    assert device.do([0, 1]).note["text"] == "1 swap left to reach 139."
    assert device.do([0, 1]).note["text"] == "No swaps are left. That makes 103, not 139."
    with pytest.raises(RefusedError, match="No swaps are left"):
        device.do([2, 3])
    device.press("Try again").do(*solution(LINK))
    assert device.said() == "Solved in 2 tries 139 is the most that 2 swaps can make."


def test_a_try_ends_only_with_the_last_swap_and_counts_once(device):
    device.open(LINK).settle().do([0, 1], "undo", [3, 7], "restart")
    device.do([0, 1], [2, 3], "undo", "redo", "restart", "undo", "restart", *solution(LINK))
    assert device.record["summary"]["tries"] == 2
    assert device.do("restart", *THERE_AND_BACK, "restart").record["summary"]["tries"] == 2


def test_a_player_who_is_quicker_than_the_search_still_gets_the_result():
    link = f"#/short-puzzle/{GRID[2:]}{GRID[:2]}"
    moves = solution(link)
    best_from.cache_clear()
    device = Device().open(link).do(*moves)
    assert device.record["status"] == "playing" and "No swaps" not in device.note["text"]
    assert device.settle().record["status"] == "finished"


def test_a_hint_names_a_hand_and_then_a_swap_or_says_to_start_again(device):
    hint = device.open(LINK).settle().ask()
    assert "line up the marked cards" in hint["text"] and device.record["took_help"]
    assert device.ask(hint["again"]["topic"])["text"].endswith("The target in 2 swaps.")
    lost = device.do([0, 1]).ask()
    assert (lost["text"], labels(lost)) == ("139 is out of reach from here.", ["Try again"])


def test_a_grid_that_cannot_gain_says_so(device):
    best = Device().open("#/puzzle/1").settle()
    while best.board["best"] != best.board["score"]:
        best.follow_hint()
    cards = "".join(cell["face"] for cell in best.board["cells"])
    device.open(f"#/short-puzzle/{cards}").settle()
    assert "cannot gain in 2 swaps" in device.note["text"] and not device.view["result_card"]
    assert device.do(*THERE_AND_BACK).record["status"] == "playing"


def test_paper_has_the_deal_and_its_goal_however_it_has_been_played(device):
    sheet = device.call("paper_sheet", link=LINK)
    assert device.open(LINK).settle().do([0, 1]).view["paper"]["goal"] == "Reach 139 in 2 swaps."
    assert device.view["paper"]["board"]["cells"] == sheet["board"]["cells"]
    answer = blocks(device.call("paper_answer", link=LINK))
    assert len(answer["numbered"]["items"]) == 2
    assert answer["grids"]["sides"][0]["title"] == "After the swaps: 139"


@pytest.mark.parametrize("swaps", ["0", "4", "two", ""])
def test_other_numbers_of_swaps_are_refused(device, swaps):
    with pytest.raises(RefusedError, match="has 2 or 3 swaps"):
        device.open(f"{LINK}?swaps={swaps}")


def test_a_friend_is_told_the_tries_and_beats_them_with_fewer(device):
    device.open(LINK).settle().do(*THERE_AND_BACK, "restart", *solution(LINK))
    friend = Device().open(device.shared()["link"]).settle()
    assert "challenges you: solved in 2 tries," in friend.note["text"]
    assert friend.do(*solution(LINK)).note["text"].endswith("Fewer tries break the tie.")
