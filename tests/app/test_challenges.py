"""Results that friends send each other, and replays that would spoil a deal."""

import re

import pytest
from device import Device, solution

from pyengine.core.cards import DECK
from pyengine.core.rules import move_text
from pyengine.reader import read_link
from pyengine.text.challenges import Challenge, challenge_parameters
from pyengine.text.links import link_text

DAILIES = FOURTEEN, PUZZLE, CLASSIC = [
    f"#/{game}/2027-01-01" for game in ("fourteen", "puzzle", "classic")
]
LEVEL = "The scores are level, but"


def finisher(link, seconds=60, before=()):
    return Device().open(link).do(*before).look(seconds).do(*solution(link)).settle()


def signed(device, nickname=""):
    """Its challenge, as the page signs it."""
    name = f"by={nickname.encode().hex()}&" if nickname else ""
    return device.shared()["link"].replace("beat=", f"{name}beat=")


def table(device):
    return [(row["place"], row["name"], *row["figures"]) for row in device.deal_results()["rows"]]


@pytest.mark.parametrize(
    ("link", "result"),
    [
        (FOURTEEN, r"First try · Cleared all 52 cards · An expert deal\n🟩{10}\n.*\nTime"),
        (PUZZLE, r"⭐⭐⭐ Scored 215, with a target of 215\n[🟩⬜]{9}\n.*\n9 swaps, time"),
        (CLASSIC, r"Scored \d+, grade A\+ for skill\n.* 131 .*\n(🟩{5}\n){5}.*\nTime"),
    ],
)
def test_the_text_has_the_result_what_breaks_a_tie_and_no_card(link, result):
    words = finisher(link).shared()["words"]
    heading = r"Face Up solitaire · [\w ]+ · Daily, 1 Jan 2027"
    assert re.fullmatch(f"{heading}\n{result} 1:00, no help\nCan you beat it\\?", words)
    assert not set(re.findall(r"\w+", words)) & set(DECK)
    assert len(words) < 240


def test_the_squares_tell_how_the_game_went_and_have_a_key():
    def story(device):
        return device.settle().shared()["words"].splitlines()[2:4]

    moves = solution(FOURTEEN)
    device = Device().open(FOURTEEN).do(*moves[:6], "undo", *moves[5:13])
    key = "Start to finish: 🟦 cleared, ⬜ not reached"
    assert story(device) == ["🟦🟦🟦🟦🟦⬜⬜⬜⬜⬜", key]
    won = story(device.do(*moves[13:]))
    assert story(device.do("undo", "restart")) == won

    first, *rest = solution(PUZZLE)
    squares, key = story(Device().open(PUZZLE).do(first, first, first, *rest))
    assert (squares[:3], len(squares), key.count(",")) == ("🟩⬜⬜", 11, 1)
    lines = Device().open(CLASSIC).place(range(25)).settle().shared()["words"].splitlines()
    assert set("".join(lines[3:8])) == set("🟩🟨🟥")


@pytest.mark.parametrize("link", DAILIES)
def test_a_challenge_is_the_friends_own_ordinary_game_with_a_result_to_beat(device, link):
    ana = finisher(link)
    device.open(signed(ana, "Ana")).settle()
    assert device.board == Device().open(link).settle().board
    assert (device.view["link"], device.view["tag"], device.opened["problem"]) == (link, None, None)
    contest = device.view["contest"]
    assert contest["rival"]["score"] == ana.record["summary"]["score"]
    assert device.note["text"].startswith("Ana challenges you: ")
    assert device.home()["unfinished"] == []

    device.look(50).do(*solution(link)).settle()
    assert device.note["text"] == f"{LEVEL} you lead. The faster time breaks the tie."
    assert (device.record["helped"], device.record["practice"]) == (False, False)
    assert (device.figures(device.view["game"], "Played"), device.streaks()) == (["1"], [1, 1])
    assert (
        ana.open(signed(device, "Bo")).note["text"]
        == f"{LEVEL} Bo leads. The faster time breaks the tie."
    )


def test_the_score_comes_from_the_moves_whatever_the_link_claims(device):
    deal = read_link(PUZZLE).deal
    claims = Challenge(("ab",), {"s": 9999, "h": 0, "t": 5, "q": 1.5})
    device.open(link_text(deal, more=challenge_parameters(deal, claims)))
    assert (
        device.view["contest"]["rival"]["score"]
        == Device().open(PUZZLE).do([0, 1]).board["highest"]
    )


def test_ties_go_to_less_help_then_the_games_own_figure_then_time(device):
    helped = Device().open(FOURTEEN)
    helped.ask()
    helped.look(5).do(*solution(FOURTEEN))
    retried = finisher(FOURTEEN, 10, before=[solution(FOURTEEN)[0], "undo"])
    stuck = Device().open(FOURTEEN).do(solution(FOURTEEN)[0])
    device.open(FOURTEEN).look(90).do(*solution(FOURTEEN))
    for friend, name, verdict in (
        (helped, "Hal", f"{LEVEL} you lead. A finish without help beats any result with help."),
        (retried, "Ret", f"{LEVEL} you lead. Fewer undos break the tie."),
        (finisher(FOURTEEN, 90), "Sam", "You are level with Sam."),
        (finisher(FOURTEEN, 30), "", f"{LEVEL} your friend leads. The faster time breaks the tie."),
    ):
        assert device.wait(seconds=1).open(signed(friend, name)).note["text"] == verdict
    assert device.wait(seconds=1).open(signed(stuck)).note["text"] == verdict
    assert finisher(FOURTEEN).open(signed(stuck)).note["text"] == "You are 50 ahead of your friend."
    rows = [(place, name.rstrip(" 12"), *rest) for place, name, *rest in table(device)]
    assert rows == [
        (1, "Friend", "52", "1", "0", "0:30"),
        (2, "You", "52", "1", "0", "1:30"),
        (2, "Sam", "52", "1", "0", "1:30"),
        (4, "Ret", "52", "1", "1", "0:10"),
        (5, "Hal", "52", "1", "0", "0:05"),
        (6, "Friend", "2", "–", "0", "0:00"),
    ]
    assert len({name for _, name, *_ in table(device)}) == 6


def challenge(link, tag, moves=("ab",), **fields):
    deal = read_link(link).deal
    sent = Challenge(moves, {"a": tag, "h": 0, **fields}, f"F{tag}")
    return link_text(deal, more=challenge_parameters(deal, sent))


def test_the_verdict_and_the_table_agree_when_a_figure_is_not_known(device):
    """A result that is shared before the coach has finished has no points given up."""
    device.open(CLASSIC).place(range(25)).settle()
    moves, own = tuple(device.record["moves"].split()), device.record["summary"]["given_up"]
    assert device.open(challenge(CLASSIC, 2, moves)).note["text"] == "You are level with F2."
    device.open(challenge(CLASSIC, 1, moves, g=round(own - 1, 1)))
    assert device.note["text"].startswith(f"{LEVEL} F1 leads.")
    assert [row[:2] for row in table(device)] == [(1, "F1"), (2, "You"), (2, "F2")]


def test_among_friends_a_figure_that_is_not_known_decides_nothing(device):
    for tag, fields in ((1, {"t": 500}), (2, {}), (1, {})):
        device.open(challenge(PUZZLE, tag, **fields))
    assert [row[:2] for row in table(device)] == [(1, "F1"), (1, "F2")]
    assert "8:20" in device.note["text"]


def test_a_move_needs_only_the_result_to_beat_and_the_table_has_everyone(device):
    for tag in range(40):
        device.wait(seconds=1).open(challenge(PUZZLE, tag, t=abs(tag - 7) + 1))
    needed, shown = device.opened["others"], device.do(solution(PUZZLE)[0]).view["contest"]
    assert (len(needed), shown["rival"]["label"], len(table(device))) == (1, "F7", 41)
    left_out = {one["id"] for one in device.stored} - {one["id"] for one in needed}
    assert set(device.reply["unrelated"]) == left_out - {device.record["id"]}
    device.stored = needed
    assert device.do("refresh").view["contest"] == shown


def test_practice_ranks_last_and_help_below_any_honest_finish(device):
    second_try = Device().open(CLASSIC).place([0]).press("Restart").do(*solution(CLASSIC))
    helped = Device().open(CLASSIC)
    helped.ask()
    helped.do(*solution(CLASSIC))
    lower = "You lead, with the lower score."
    device.open(signed(second_try, "Pia")).place(range(25))
    assert device.note["text"] == f"{lower} Practice ranks last."
    device.open(signed(helped, "Hal"))
    assert device.note["text"] == f"{lower} A finish without help beats any result with help."
    rows = [(row["name"], row["remark"], row["earned"]) for row in device.deal_results()["rows"]]
    assert rows == [("You", None, 3), ("Hal", "with help", 2), ("Pia", "practice", 0)]
    assert helped.open(signed(device, "Ana")).note["text"].startswith("Ana leads, with the lower")


def test_an_unfinished_game_is_set_against_help_by_its_score(device):
    helped = Device().open(PUZZLE)
    helped.ask()
    device.open(signed(helped.do(*solution(PUZZLE)), "Hal")).do(*solution(PUZZLE)[:8], "resign")
    assert re.search(r"Hal is \d+ ahead of you\. The higher score had help\.", device.note["text"])


def test_a_link_that_does_not_give_the_target_has_it_worked_out(device):
    device.open(PUZZLE).ask()
    while device.settle().board["score"] < 260:
        device.follow_hint()
    honest = tuple(map(move_text, solution(PUZZLE)))
    device.open(challenge(PUZZLE, 1, honest[:-1])).open(challenge(PUZZLE, 2, honest))
    assert [row[1] for row in table(device)] == ["F2", "You", "F1"]


def test_hints_after_a_finish_do_not_lower_its_rank(device):
    device.open(PUZZLE).settle().do(*solution(PUZZLE))
    while device.board["score"] < 260:
        device.follow_hint()
    *_, helped, before, _ = device.shared()["words"].splitlines()
    assert helped.endswith("with help") and before == "Before any help: 215 points"
    friend = Device().open(signed(device, "Ana"))
    assert friend.note["text"].startswith("Ana challenges you: 215 points, 9 swaps, no help.")
    device.open(challenge(PUZZLE, 1))
    assert device.note["text"].startswith("Your 215 from before the help is what counts. You are")


def test_the_table_has_the_attempt_that_counts_and_not_the_practice(device):
    first = device.open(signed(finisher(CLASSIC), "Ana")).place(range(25)).board["score"]
    device.press("Restart").do(*solution(CLASSIC))
    assert table(device)[1][:3] == (2, "You", str(first))


def test_an_attempt_has_one_row_however_often_it_comes_and_ones_own_has_none(device):
    ana = Device().open(PUZZLE).do(*solution(PUZZLE)[:4])
    early = signed(ana, "Ana")
    late = signed(ana.do(*solution(PUZZLE)[4:]))
    for link in (early, late, late, early):
        device.wait(seconds=1).open(link)
    assert [row[:3] for row in table(device)] == [(1, "Ana", str(ana.board["highest"]))]
    assert len(device.stored) == 3
    assert ana.open(late).view["contest"] is None


def test_the_table_is_in_backups_and_survives_a_merge(device):
    link = signed(finisher(CLASSIC), "Ana")
    other = Device().open(link).open(signed(finisher(CLASSIC, 70), "Bo"))
    device.open(link)
    assert device.restore([record | {"check": 0} for record in other.stored]) == []
    assert [name for _, name, *_ in table(device.open(CLASSIC))] == ["Ana", "Bo"]
    assert device.open("#/classic/2027-01-01?table=english").view["contest"] is None


@pytest.mark.parametrize("link", DAILIES)
def test_either_game_can_be_replayed_afterwards_at_no_cost(device, link):
    device.open(signed(finisher(link), "A:na")).do(*solution(link))
    own, theirs = sorted(device.deal_results()["rows"], key=lambda row: not row["is_own"])
    assert device.run(own["replay"]["command"]).reply["step_view"]["title"] == "Your game"
    assert not device.record["took_help"]
    step_view = device.run(theirs["replay"]["command"]).reply["step_view"]
    assert (step_view["title"], step_view["count"]) == ("A:na's game", len(solution(link)) + 1)
    # Only the Puzzle can still be improved on.
    assert (device.record["took_help"], device.record["helped"]) == (link == PUZZLE, False)


def test_a_replay_from_the_table_before_finishing_asks_and_has_its_price(device):
    row, _ = device.open(signed(finisher(CLASSIC))).place([0]).deal_results()["rows"]
    assert "practice" in row["replay"]["confirm"]["text"]
    assert device.run(row["replay"]["command"]).board["to_place"] == 0
    assert device.open(CLASSIC).view["tag"] == "Practice"


@pytest.mark.parametrize("link", DAILIES)
def test_a_finished_replay_asks_first_and_waits_in_the_table(device, link):
    replay = finisher(link).shared("moves")["link"]
    spoiler = device.open(replay).opened["spoiler"]
    assert spoiler["confirm"]["decline"] == "Play it first"
    assert (device.view["link"], device.record["moves"]) == (link, "")
    assert not device.do(*solution(link)).record["helped"]
    assert device.note["text"] == "You are level with your friend."
    assert device.open(replay).opened["spoiler"] is None

    curious = Device().open(replay).run(spoiler["command"])
    assert curious.reply["step_view"]["plays"]
    assert curious.reply["step_view"]["count"] == len(solution(link)) + 1
    assert curious.open(replay).opened["spoiler"] is None
    assert curious.open(link).view["contest"] is None


@pytest.mark.parametrize(
    ("link", "made", "asks"),
    [(FOURTEEN, 20, False), (PUZZLE, 4, False), (PUZZLE, 5, True), (CLASSIC, 1, True)],
)
def test_a_position_costs_nothing_unless_both_players_are_told(device, link, made, asks):
    position = Device().open(link).do(*solution(link)[:made]).shared("moves")
    assert ("That is help" in position["remark"]) == asks
    spoiler = device.open(position["link"]).opened["spoiler"]
    assert (bool(spoiler), bool(device.record["shared"])) == (asks, not asks)
    own = device.open(link).do(*solution(link)).record
    assert (own["helped"], own["practice"], device.view["contest"]) == (False, False, None)


@pytest.mark.parametrize("link", [*DAILIES, "#/fourteen/3"])
def test_the_sender_of_a_finished_game_is_told_truly_whether_a_friend_is_asked(device, link):
    game = finisher(link).shared("moves")
    is_asked = bool(device.open(game["link"]).opened["spoiler"])
    assert ("That is help" in game["remark"]) == is_asked


def test_an_answer_meets_the_game_that_counts_and_not_a_later_practice(device):
    first = device.open(CLASSIC).place(range(25)).settle().record["id"]
    practice = device.press("Restart").place([0]).record["id"]
    device.open(signed(finisher(CLASSIC), "Ana"))
    assert device.record["id"] == first
    assert re.fullmatch(r"Ana is \d+ ahead of you\.", device.note["text"])

    theirs, _ = device.open(CLASSIC, attempt=practice).deal_results()["rows"]
    assert not {"confirm", "helps"} & set(theirs["replay"])
    assert device.run(theirs["replay"]["command"]).reply["step_view"]["count"] == 26
    device.open(CLASSIC, attempt=practice).place(range(24, 0, -1))
    assert device.note["text"].startswith("Your first game is the one that counts. Ana is ")


@pytest.mark.parametrize("order", [1, -1])
def test_a_friends_result_and_replay_of_one_game_are_one_entry(device, order):
    ana = finisher(FOURTEEN)
    for link in [signed(ana, "Ana"), ana.shared("moves")["link"]][::order]:
        device.wait(seconds=1).open(link)
    assert device.home()["friends"]["text"] == "Ana challenges you"
    device.do(solution(FOURTEEN)[0], "undo", *solution(FOURTEEN))
    assert [name for _, name, *_ in table(device)] == ["Ana", "You"]
    assert device.note["text"] == f"{LEVEL} Ana leads. Fewer undos break the tie."


@pytest.mark.parametrize("order", [1, -1])
def test_the_score_to_beat_is_the_best_friends_whoever_came_last(device, order):
    ana, bo = (Device().open(PUZZLE).do(*solution(PUZZLE)[:made]) for made in (8, 2))
    best = ana.board["highest"]
    for link in [signed(ana, "Ana"), signed(bo, "Bo")][::order]:
        device.wait(seconds=1).open(link)
    assert device.view["contest"]["rival"] == {"label": "Ana", "figure": str(best), "score": best}
    assert device.home()["friends"]["text"] == "Ana leads with 2 points"
    device.do(*solution(PUZZLE)).settle()
    assert device.note["text"] == f"You are {215 - best} ahead of Ana."


def test_a_challenge_on_other_points_says_so(device):
    device.open(CLASSIC).place(range(25)).open(signed(finisher(f"{CLASSIC}?table=english"), "Ana"))
    assert device.note["text"].startswith("Ana played with English points, and you with American")


@pytest.mark.parametrize("gives_up", [True, False])
def test_a_lost_challenge_has_a_verdict_and_can_be_answered(device, gives_up):
    device.open(signed(finisher(FOURTEEN), "Ana")).do(device.board["legal"][-1])
    while device.board["legal"] and not gives_up:
        device.do(device.board["legal"][-1])
    device.do("resign" if gives_up else "refresh").settle()
    assert device.note["text"].endswith(f"Ana is {device.board['cards_left']} ahead of you.")
    assert "Share result" in device.buttons()


def test_every_cut_and_every_changed_letter_opens_the_deal_and_says_what_was_lost():
    link = signed(finisher(FOURTEEN), "Añ")
    start, parts = link.index("by=") + 1, link.index("beat=") + len("beat=")
    for end in range(start, len(link)):
        device = Device().open(link[:end])
        assert (device.view["link"], device.view["contest"]) == (FOURTEEN, None)
        assert "cut off, so the result to beat is lost" in device.opened["problem"]
    for place in range(parts, len(link)):
        device = Device().open(link[:place] + "10"[link[place] == "1"] + link[place + 1 :])
        assert (device.board["cards_left"], device.view["contest"]) == (52, None)
        assert "the result to beat is lost" in device.opened["problem"]
    moved = Device().open(signed(finisher(PUZZLE)).replace("01-01", "01-02"))
    assert "altered" in moved.opened["problem"]


def test_a_damaged_nickname_costs_only_the_nickname(device):
    device.open(signed(finisher(PUZZLE), "Añ").replace("c3b1", "c3"))
    assert device.view["contest"]["rival"]["label"] == "Friend"
    assert "nickname" in device.opened["problem"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("<b>Zoë & 李</b>", "<b>Zoë & 李</b>"), ("a\u202e\0\n b", "a b"), ("x" * 500, "x" * 20)],
)
def test_a_nickname_is_short_plain_text(device, typed, shown):
    device.open(signed(finisher(PUZZLE), typed).upper())
    assert device.view["contest"]["rival"]["label"] == shown


def test_a_challenge_can_be_pasted_with_its_message(device):
    ana = finisher(CLASSIC)
    text = f"{ana.shared()['words']}\n(https://example.org/?x=1{signed(ana, 'Ana')})."
    chosen = device.call("named_deal", text=text, game="classic", choices={}, today=device.today)
    assert device.open(chosen["link"]).view["contest"]["rival"]["label"] == "Ana"
