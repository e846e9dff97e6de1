"""The tries that a win of Fourteen Out took, and everything that leads with them."""

import json
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from random import Random

import pytest
from device import Device, get_stuck, solution

from pyengine.app.records import checksum
from pyengine.core.cards import rank_of
from pyengine.core.search import finish
from pyengine.games import game_named
from pyengine.games.fourteen import searches, tries
from pyengine.reader import read_link
from pyengine.text.challenges import Challenge, challenge_parameters
from pyengine.text.links import link_text

DAY = "2027-01-01"
DAILY = f"#/fourteen/{DAY}"
# Taking 5♥ with 9♣ loses, and the sevens can still go after it.
CARDS = "5H-9C-9D5S-7D-7S"
TRAP = f"#/fourteen/{CARDS}{'-x' * 7}"
MISTAKE, SEVENS = [0, 1], [3, 4]
WIN = [[1, 2], [0, 2], SEVENS]
LEVEL = "The scores are level, but"


# A plain count, which shares no code with the engine


def plain_moves(columns):
    ends = [(place, column[-1]) for place, column in enumerate(columns) if column]
    pairs = combinations(ends, 2)
    return [(a, b) for (a, one), (b, other) in pairs if rank_of(one) + rank_of(other) == 14]


def plain_play(columns, move):
    return tuple(column[:-1] if place in move else column for place, column in enumerate(columns))


@cache
def can_be_won(columns):
    moves = plain_moves(columns)
    return not any(columns) or any(can_be_won(plain_play(columns, move)) for move in moves)


class PlainGame:
    """It keeps every position that was on the board, in order."""

    def __init__(self, dealt):
        self.line, self.undone, self.restarted = [dealt], [], []
        self.seen, self.journal, self.mistakes = [dealt], [], []

    def possible(self):
        allowed = {
            "undo": self.line[1:] or self.restarted,
            "restart": self.line[1:],
            "redo": self.undone,
        }
        return [entry for entry, is_allowed in allowed.items() if is_allowed]

    def take(self, entry):
        left = self.line
        if entry == "undo" and not self.line[1:]:
            self.line, self.undone = self.restarted.pop()
        elif entry == "undo":
            self.line, self.undone = self.line[:-1], [*self.undone, self.line[-1]]
        elif entry == "redo":
            self.line, self.undone = [*self.line, self.undone[-1]], self.undone[:-1]
        elif entry == "restart":
            self.restarted.append((self.line, self.undone))
            self.line, self.undone = self.line[:1], self.undone + self.line[:0:-1]
        elif entry != "help":
            self.line, self.undone = [*self.line, plain_play(self.line[-1], entry)], []
            entry = "".join("abcdefghijklmnopqr"[place] for place in entry)
        if can_be_won(self.line[-1]) and not can_be_won(left[-1]):
            self.mistakes.append(sum(map(can_be_won, left)) - 1)
        self.seen.append(self.line[-1])
        self.journal.append(entry)

    def jump(self, line):
        while self.line != line[: len(self.line)]:
            self.take("undo")
        for before, after in pairwise(line[len(self.line) - 1 :]):
            self.take(tuple(at for at, column in enumerate(before) if column != after[at]))

    def win(self):
        while not can_be_won(self.line[-1]):
            self.take("undo")
        while moves := plain_moves(here := self.line[-1]):
            self.take(next(move for move in moves if can_be_won(plain_play(here, move))))


def tangle(chance, decks):
    """Twenty cards in six columns, which can be won and are easily lost."""
    while True:
        cards = [rank + suit for rank in "5968" for suit in "CDHS"]
        cards += ["5C", "9C", "6C", "8C"] if decks == 2 else ["7C", "7D", "7H", "7S"]
        chance.shuffle(cards)
        columns = tuple(tuple(cards[place::6]) for place in range(6))
        if can_be_won(columns):
            return columns


def random_game(chance, dealt):
    game, lines = PlainGame(dealt), [[dealt]]

    def wander(steps):
        for _ in range(steps):
            entry = chance.choice(
                [*plain_moves(game.line[-1]) * 2, *game.possible(), "jump", "help"]
            )
            game.jump(chance.choice(lines)) if entry == "jump" else game.take(entry)
            lines.append(game.line)

    wander(chance.choice([0, 10, 40, 120]))
    game.win()
    wander(20)
    return game


@pytest.mark.parametrize(("name", "decks", "width"), [("fourteen", 1, 12), ("juvenile", 2, 17)])
def test_the_tries_are_those_of_a_plain_count(name, decks, width):
    scoring, counts = game_named(name).scoring, set()
    for seed in range(150):
        chance = Random(seed)
        dealt = tangle(chance, decks)
        game = random_game(chance, dealt)
        columns = [*map("".join, dealt), *"x" * (width - len(dealt))]
        deal = read_link(f"#/{name}/{'-'.join(columns)}").deal
        won_at = next(at for at, columns in enumerate(game.seen) if not any(columns))
        steps = pairwise(game.seen[: won_at + 1])
        count = 1 + sum(can_be_won(after) and not can_be_won(before) for before, after in steps)
        for journal, due in ((game.journal[: won_at - 1], None), (game.journal, count)):
            attempt = deal.begin().after(journal)
            for search in tries.searches(attempt):
                finish(search.find())
            assert scoring.with_findings(attempt, scoring.summarise(attempt)).get("tries") == due
        assert tries.mistakes(attempt) == game.mistakes[: min(count - 1, tries.MOST_MISTAKES)]
        counts.add(count)
    assert counts >= set(range(1, 9))


# Counting


def winner(*before, link=TRAP, seconds=60):
    return Device().open(link).do(*before).look(seconds).do(*solution(link)).settle()


def daily_in(count, device=None, link=DAILY):
    device = device or Device()
    for _ in range(count - 1):
        get_stuck(device, link).do("restart")
    return device.open(link).do(*solution(link)).settle()


@pytest.mark.parametrize(
    ("before", "count"),
    [
        ([], 1),
        ([SEVENS, "undo", SEVENS, "restart"], 1),
        ([MISTAKE, "undo"], 2),
        ([MISTAKE, SEVENS, "undo", "redo", "undo", "undo"], 2),
        ([MISTAKE, SEVENS, "restart"], 2),
        ([MISTAKE, "undo", "redo", "undo"], 3),
        ([MISTAKE, "restart", "undo", "restart"], 3),
    ],
)
def test_only_going_back_from_a_lost_position_is_a_try(before, count):
    card = winner(*before).view["result_card"]
    headline = "First try" if count == 1 else f"{count} tries"
    assert (card["over"], card["headline"], card["tries"]) == ("You won!", headline, count)


def test_going_back_to_the_mistake_is_one_try_however_far_it_is(device):
    get_stuck(device, DAILY).press("Go back to the mistake")
    while not device.record["ended"]:
        device.follow_hint()
    assert device.settle().record["summary"]["takebacks"] > 2
    assert device.said().startswith("You won, with help. 2 tries")
    assert "undo" not in device.shared()["words"] + str(device.view["result_card"]).lower()


def test_nothing_tells_a_lost_game_from_a_sound_one_before_the_win():
    def told(first):
        device = Device().open(TRAP).do(first, "undo", first).settle()
        figures = device.shared()["link"].split("-h")[1].split("-z")[0]
        return device.record["summary"], device.shared()["words"], figures

    lost, sound = told(MISTAKE), told(WIN[0])
    assert lost == sound and "tries" not in lost[0]


def test_play_after_the_win_changes_nothing():
    device = winner(MISTAKE, "undo")
    shared = device.shared()
    assert device.do("restart", MISTAKE, "undo", *WIN).settle().shared() == shared


def test_an_impossible_deal_has_no_tries():
    first = solution("#/fourteen/21")[0]
    device = winner(first, "undo", link="#/fourteen/21")
    assert "tries" not in device.view["result_card"] | device.record["summary"]
    assert device.home()["lacking"] == device.leading_chart("fourteen") == []


def test_a_win_is_told_at_once_and_its_tries_when_they_are_known(device):
    tries._escapes.cache_clear()
    device.open(TRAP).do(MISTAKE, "undo", *WIN)
    assert (device.view["result_card"]["headline"], device.view["pending"]) == ("You won!", True)
    assert "🟩" not in device.shared()["words"]
    assert device.settle().view["result_card"]["headline"] == "2 tries"


def test_a_run_of_undos_takes_one_search_and_the_winning_line_none(monkeypatch):
    def searched(journal):
        tries._escapes.cache_clear()
        asked = []
        monkeypatch.setattr(
            tries, "winning_line", lambda one: asked.append(one) or searches.winning_line(one)
        )
        for search in list(tries.searches(deal.begin().after(journal))):
            finish(search.find())
        return len(asked)

    deal, win = read_link(DAILY).deal, winner(link=DAILY).record["moves"].split()
    lost = get_stuck(Device(), DAILY).record["moves"].split()
    assert searched(win) == searched([*win[:9], "undo", "undo", "restart", *win]) == 0
    assert searched([*lost, *["undo"] * len(lost), *win]) == 1


def test_tries_that_run_out_of_time_are_not_known_and_not_waited_for(device, monkeypatch):
    monkeypatch.setattr(tries, "MOST_SECONDS", 0)
    link = f"#/juvenile/{CARDS}-7H-7D{'-x' * 10}"
    device.open(link).do(MISTAKE, "undo", *WIN, [5, 6]).settle()
    assert (device.view["result_card"]["headline"], device.home()["lacking"]) == ("You won!", [])
    monkeypatch.undo()
    tries._escapes.cache_clear()
    assert device.open(link).settle().view["result_card"]["tries"] == 2
    assert len(device.stored) == 1


def test_a_win_before_the_engine_has_its_tries(device):
    device.replay(device.draft(TRAP, MISTAKE, "undo", *WIN))
    assert device.open(TRAP).settle().view["result_card"]["tries"] == 2


# Older records and links


def without_tries(record):
    summary = {name: value for name, value in record["summary"].items() if name != "tries"}
    return record | {"summary": summary, "check": checksum(record | {"summary": summary})}


def test_an_old_win_gets_its_tries_in_the_background_and_keeps_all_else(device):
    [new] = daily_in(3).stored
    device.restore([old := without_tries(new)])
    assert device.day("fourteen", DAY)["result"]["text"] == "Won"
    assert [one["id"] for one in device.home()["lacking"]] == [old["id"]]
    searches.rating_of.cache_clear()
    device.restore([device.call("complete", record=old)])
    assert not searches.rating_of(read_link(DAILY).deal.dealt).known
    device.restore([old])
    assert (device.stored, device.home()["lacking"]) == ([new], [])


@pytest.mark.parametrize("version", [1, 2])
def test_every_released_win_gets_its_tries_and_no_figure_falls(device, version):
    backup = Path(__file__).with_name(f"backup-v{version}.json").read_bytes()
    device.restore(json.loads(backup)["records"])
    before, streaks = device.statistics()["fourteen"], device.streaks()
    lacking = {one["id"] for one in device.home()["lacking"]}
    due = [one for one in device.stored if one["id"] in lacking and "fourteen" in one["deal"]]
    device.restore([device.call("complete", record=record) for record in due])
    assert (device.statistics()["fourteen"], device.streaks()) == (before, streaks)
    assert sum(device.leading_chart("fourteen")) == int(before["Won without help"]) > 0


def challenge(tag, moves=("bc", "ac", "de"), **fields):
    deal = read_link(TRAP).deal
    sent = Challenge(moves, {"a": tag, "h": 0, **fields}, f"F{tag}")
    return link_text(deal, more=challenge_parameters(deal, sent))


@pytest.mark.parametrize(
    ("fields", "verdict", "headings"),
    [
        ({"n": 1, "k": 9, "t": 99}, "F1 leads. Fewer tries", ["Tries", "Time"]),
        ({"n": 3, "k": 2, "t": 9}, "you lead. Fewer tries", ["Tries", "Time"]),
        ({"n": 2, "k": 1, "t": 99}, "F1 leads. Fewer undos", ["Tries", "Undos", "Time"]),
        ({"n": 2, "k": 2, "t": 99}, "you lead. The faster", ["Tries", "Time"]),
        ({"k": 1, "t": 99}, "F1 leads. Fewer undos", ["Tries", "Undos", "Time"]),
        ({"k": 3, "t": 9}, "you lead. Fewer undos", ["Tries", "Undos", "Time"]),
        ({"k": 2, "t": 9}, "F1 leads. The faster", ["Tries", "Time"]),
        ({"n": 0, "t": 99}, "you lead. The faster", ["Tries", "Time"]),
    ],
)
def test_tries_rank_before_the_finer_figures_which_still_rank_an_older_link(
    fields, verdict, headings
):
    device = winner(MISTAKE, SEVENS, "undo", "undo").open(challenge(1, **fields))
    contest = device.deal_results()
    assert device.note["text"].startswith(f"{LEVEL} {verdict}")
    assert contest["headings"] == (headings if fields.get("n") else ["Cards out", *headings])
    assert contest["rows"][0]["is_own"] == verdict.startswith("you")
    assert device.view["result_card"]["tries"] == 2


def test_older_and_newer_links_share_one_table(device):
    for tag, fields in enumerate([{"n": 4, "k": 9}, {"k": 0}, {"n": 2, "k": 5}, {"k": 30}]):
        device.wait(seconds=1).open(challenge(tag, **fields))
    names = [row["name"] for row in device.deal_results()["rows"]]
    assert (names, device.view["contest"]["rival"]["label"]) == (["F1", "F2", "F0", "F3"], "F1")


# What leads with them


def test_a_challenge_leads_with_the_tries_of_a_win_and_of_nothing_else():
    def shown(link):
        device = Device().open(link)
        return *device.view["contest"]["rival"].values(), device.note["text"].splitlines()[0]

    assert shown(winner(MISTAKE, "undo").shared()["link"]) == (
        "Friend, 6 cards",
        "2 tries",
        6,
        "Your friend challenges you: won in 2 tries, time 1:00, no help.",
    )
    claim = challenge(1, ("de",), n=1)
    assert shown(claim) == ("F1", "2 cards out", 2, "F1 challenges you: 2 cards out, no help.")


def test_the_squares_have_a_row_for_each_try_with_its_mistake():
    assert winner(MISTAKE, "undo", SEVENS, MISTAKE, "restart").shared()["words"].splitlines()[
        1:6
    ] == [
        "3 tries · Cleared all 6 cards · An easy deal",
        "🟥⬜⬜",
        "🟩🟥⬜",
        "🟩🟩🟩",
        "A row for each try: 🟩 on course, 🟥 the mistake",
    ]
    rows = winner(*[MISTAKE, "undo"] * 8).shared()["words"].splitlines()[2:9]
    assert rows == [*["🟥⬜⬜"] * 5, "…", "🟩🟩🟩"]


def test_home_the_calendar_and_statistics_lead_with_each_deals_fewest(device):
    daily_in(7, device)
    assert device.home()["dailies"]["fourteen"]["result"]["text"] == "Won in 7 tries"
    assert device.leading_chart("fourteen") == [0, 0, 0, 0, 0, 1]
    device.restore([*daily_in(2).stored, *daily_in(3).stored])
    assert device.day("fourteen", DAY)["result"]["short"] == "2 tries"
    daily_in(1, device.wait(days=1), "#/fourteen/2027-01-02")
    assert device.day("fourteen", "2027-01-02")["result"]["short"] == "1st try"
    device.open("#/fourteen/1").ask()
    assert daily_in(1, device, "#/fourteen/1").leading_chart("fourteen") == [2, 1, 0, 0, 0, 0]
