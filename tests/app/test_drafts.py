"""What was done before the engine was ready becomes an ordinary attempt, once."""

import pytest
from device import Device, solution

DAY = "2027-01-01"
FOURTEEN, PUZZLE, CLASSIC = DAILIES = [
    f"#/{game}/{DAY}" for game in ("fourteen", "puzzle", "classic")
]


def journals(device):
    return sorted(record["moves"] for record in device.stored if record["moves"])


@pytest.mark.parametrize("link", DAILIES)
def test_a_whole_game_counts_with_its_time_though_the_engine_comes_next_day(device, link):
    sight = device.draft(link, watched=30_000)
    steps = device.draft(link, *solution(link), id=sight["id"], began=sight["began"])
    device.wait(days=2).replay(sight, steps).open(link).settle()
    assert len(device.stored) == 1
    assert (device.record["status"], device.record["helped"]) == ("finished", False)
    assert device.record["summary"]["seconds"] == 30 + len(solution(link))
    assert device.day(device.view["game"], DAY)["kept"]


@pytest.mark.parametrize("lengths", [(2, 3), (3, 2), (3, 3), (1, 3, 2)], ids=str)
def test_a_draft_and_its_beginnings_make_one_attempt_in_any_order(device, lengths):
    draft = device.draft(CLASSIC, [0], [1], [2])
    for length in lengths:
        device.replay(draft | {"steps": draft["steps"][:length]}).open(CLASSIC).settle()
    [record] = device.stored
    assert (record["moves"], record["watched"]) == ("a b c", 3000)


def test_an_attempts_time_counts_once_whichever_of_its_drafts_are_replayed(device):
    looked = device.draft(CLASSIC, watched=30_000, plays=True)
    step = {"command": {"do": "move", "places": [0]}, "watched": 31_000}
    played = looked | {"steps": [step], "watched": 500}
    device.replay(looked, looked, played, looked, played)
    [record] = device.stored
    assert (record["watched"], record["summary"]["score"]) == (31_500, 0)


def test_of_two_tabs_that_part_in_classic_only_the_first_to_see_the_cards_counts(device):
    one = device.draft(CLASSIC, *([cell] for cell in range(25)), plays=True)
    other = one | {"steps": [one["steps"][0], *one["steps"][:0:-1]]}
    device.replay(one, other, one, other)
    assert [(record["status"], record["practice"]) for record in device.stored] == [
        ("finished", False),
        ("finished", True),
    ]


def test_a_second_replay_does_not_judge_the_moves_again(device):
    draft = device.draft("#/classic/7", [0], [1])
    device.replay(draft).open("#/puzzle/7").ask()
    assert journals(device.replay(draft)) == ["a b", "help"]


def test_cards_that_were_only_seen_bear_on_later_drafts_and_unseen_ones_do_not(device):
    device.replay(device.draft("#/puzzle/7"), device.draft("#/puzzle/8", isSeen=False))
    device.replay(device.draft("#/classic/7", [0]), device.draft("#/classic/8", [1]))
    assert journals(device) == ["b", "practice a"]


def test_steps_belong_to_the_board_that_was_drawn(device):
    drawn = device.open(PUZZLE).do([0, 1]).record
    device.do([2, 3]).replay(
        device.draft(PUZZLE, [4, 5], record=drawn), device.draft(PUZZLE, [6, 7])
    )
    assert journals(device) == ["ab cd", "ab ef", "gh"]


def test_a_look_yesterday_does_not_date_the_steps_of_today(device):
    seen = device.open(CLASSIC).record
    device.wait(days=1).replay(device.draft(CLASSIC, *([cell] for cell in range(25)), record=seen))
    day = device.day("classic", DAY)
    assert (day["result"]["done"], day["kept"]) == (True, False)


def test_a_challenge_that_came_with_an_attempt_is_not_taken_for_it(device):
    sent = Device().open(PUZZLE).do(solution(PUZZLE)[0]).shared()["link"]
    own = device.open(sent).do([2, 3]).record
    assert own["began"] == device.opened["received"]["began"]
    device.stored = [device.opened["received"]]
    assert device.open(PUZZLE, fallback_record=own).record["moves"] == "cd"


def test_a_long_look_at_a_friends_link_never_takes_the_id_of_the_players_own_game(device):
    look = device.draft("#/classic/7?moves=v1n3abc", plays=False, agreed=False)
    own = device.replay(look).open("#/classic/7").place(range(25)).record
    device.replay(look | {"watched": 1000})
    assert own in device.stored
    assert len({record["id"].rstrip("+") for record in device.stored}) == 2


def test_steps_on_a_friends_position_are_not_the_players_own_game(device):
    device.open("#/fourteen/1").replay(device.draft("#/fourteen/1?moves=v1n1af", "undo"))
    assert device.open("#/fourteen/1").record["moves"] == ""
    assert device.open("#/fourteen/1?moves=v1n1af").record["moves"] == "af undo"


@pytest.mark.parametrize(
    ("link", "fields", "kept", "cause"),
    [
        ("#/fourteen/1", {}, ["af"], "not 14"),
        (f"{FOURTEEN}?deal=780318", {}, [], "not this day's"),
        ("#/fourteen/1", {"record": {"v": 2}}, [], "not laid out"),
    ],
)
def test_the_engine_judges_every_step_and_says_what_stopped_it(device, link, fields, kept, cause):
    device.replay(device.draft(link, [0, 5], [0, 1], "undo", **fields))
    assert cause in device.replayed["problem"]
    assert journals(device) == kept


def test_the_commands_of_release_bf53089_keep_their_meaning(device):
    best = solution(PUZZLE)[0]
    device.replay(device.draft(PUZZLE, best, "undo", "peak", "peek")).open(PUZZLE).settle()
    assert device.record["moves"].split()[1:] == ["undo", device.record["moves"][:2], "peek"]
    assert device.board["score"] == device.board["highest"] and device.board["best"]
