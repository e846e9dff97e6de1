"""Three devices play at random and move games by file, text and link. Nothing earned is lost."""

import random
from collections import Counter
from itertools import accumulate
from textwrap import wrap

import pytest
from device import Device, solution

from pyengine.app.records import attempt_of
from pyengine.core.rules import places_of

DAYS = ("2027-01-01", "2027-01-02", "2027-01-03")
GAMES = ("fourteen", "puzzle", "classic")
STEPS = 150
NEVER_FALL = {
    "fourteen": ("Won", "Won without help"),
    "puzzle": (
        "Targets made",
        "Made without help",
        "Games at the best possible score",
        "Best score without help",
    ),
    "classic": (
        "Best score without help",
        "Best score without help, English points",
        "Times you beat the coach",
    ),
}


def earned(device):
    """Figures that may only rise."""
    figures, found = device.statistics(), Counter()
    for game, labels in NEVER_FALL.items():
        for label in labels:
            found[game, label] = int(figures[game].get(label, "–").replace("–", "0"))
        for day in device.month(game, DAYS[0][:7])["days"][: len(DAYS)]:
            found[game, day["date"], "done"] = day["results"].get(game, {}).get("done", False)
            found[game, day["date"], "kept"] = day["kept"]
    found["streak"], found["longest"] = device.streaks()
    for most, wins in enumerate(accumulate(device.leading_chart("fourteen")), 1):
        found["tries", most] = wins
    if (fastest := figures["fourteen"]["Fastest win without help"]) != "–":
        minutes, seconds = map(int, fastest.split(":"))
        found["speed"] = 10**6 - 60 * minutes - seconds
    return found


def help_key(record):
    return record["cards"], record["deal"].split("/")[1]


class Player:
    """One device, and a plain account of the help seen on it, to check the engine's against."""

    def __init__(self, chance):
        self.chance, self.device = chance, Device("2026-12-30T09:00:00.000+00:00")
        self.had_help = set()
        self.open()

    def open(self):
        game, day = self.chance.choice(GAMES), self.chance.choice(DAYS)
        table = self.chance.choice(["", "", "?table=english"]) if game == "classic" else ""
        self.device.open(f"#/{game}/{day}{table}")

    def resume(self):
        record = self.chance.choice(self.device.stored)
        self.device.open(record["shared"] or record["deal"], attempt=record["id"])

    def play_well(self):
        """Follow a solution, if the game has kept to it so far."""
        moves = solution(self.device.record["deal"])
        made = [list(places_of(move)) for move in attempt_of(self.device.record).line.moves]
        if made != moves[: len(made)]:
            return self.play_anyhow()
        return self._play(moves[len(made) :][: self.chance.choice([2, 30, 30])])

    def play_anyhow(self):
        for _ in range(self.chance.choice([1, 1, 25])):
            legal = self.device.board["legal"]
            if legal != []:
                self._play([self.chance.choice(legal or [self.chance.sample(range(25), 2)])])

    def _play(self, moves):
        before = self.device.look(self.chance.randrange(1, 90)).record
        after = self.device.do(*moves).record
        if (
            attempt_of(before).best_progress < attempt_of(after).best_progress
            and not after["shared"]
        ):
            assert after["helped"] == (help_key(after) in self.had_help)

    def step_back(self):
        self.device.do(self.chance.choice(["undo", "redo", "restart", "restart", "resign"]))

    def take_help(self):
        if "helps" in self.device.buttons().get("Hint", ()):
            self.device.ask()
            self.had_help.add(help_key(self.device.record))

    def wait_for_searches(self):
        self.device.settle()

    def add(self, sent):
        records = self.device.games_in(sent) if isinstance(sent, str) else sent
        assert self.device.restore(records) == []
        self.had_help |= {help_key(record) for record in records if record["took_help"]}

    def add_and_play_on(self, sent):
        self.add(sent)
        self.resume()

    def take_over(self, other):
        """Both play on from one game, which may then go two ways."""
        record = other.device.record
        self.add(other.send())
        self.device.open(record["shared"] or record["deal"], attempt=record["id"])
        for player in (self, other):
            player.play_anyhow()

    def as_file(self):
        return list(self.device.stored)

    def as_text(self):
        """After a mail has broken its lines, and signed it."""
        return "\n> ".join(wrap(self.device.copy_games(), 70)) + "\n-- \nAna"

    def as_link(self):
        link = self.device.link_to_last_week()["link"]
        assert all(record in self.device.stored for record in self.device.games_in(link))
        return link

    def send(self):
        return self.chance.choice([self.as_file, self.as_text, self.as_link])()


def results_of(device):
    """Each result that has been made, and how it was judged."""
    return {
        (record["began"], record["ended"], record["summary"]["score"]): (
            record["helped"],
            record["practice"],
        )
        for record in device.stored
        if record["ended"]
    }


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(1, 8))]
)
def test_nothing_earned_is_taken_away_and_the_devices_settle(seed):
    chance = random.Random(seed)
    players, backups, judged = [Player(chance) for _ in range(3)], [], {}
    moves = {
        Player.open: 4,
        Player.resume: 3,
        Player.play_well: 6,
        Player.play_anyhow: 3,
        Player.step_back: 3,
        Player.take_help: 1,
        Player.wait_for_searches: 2,
        lambda player: backups.append(player.send()): 2,
        lambda player: player.add_and_play_on(chance.choice(backups or [player.send()])): 2,
        lambda player: player.add_and_play_on(chance.choice(players).send()): 2,
        lambda player: player.take_over(chance.choice(players)): 2,
    }
    for step in chance.choices(list(moves), moves.values(), k=STEPS):
        player = chance.choice(players)
        if chance.random() < 0.08:
            player.device.wait(days=chance.choice([1, 1, 1, -1]))
        before = earned(player.device)
        step(player)
        assert not before - earned(player.device)
        for result, (helped, practice) in results_of(player.device).items():
            was_helped, was_practice = judged.setdefault(result, (helped, practice))
            assert (helped, practice) == (was_helped, was_practice)

    last_sent = [one() for it in players for one in (it.as_file, it.as_text, it.as_link)]
    for player, whole in zip(players, (0, 1, 1), strict=True):
        # One gets files and the others texts. All get every link, and some things twice.
        due = [*last_sent[whole::3], *last_sent[2::3], *chance.sample(last_sent, 2)]
        before = earned(player.device)
        for sent in chance.sample(due, len(due)):
            player.add(sent)
        assert not before - earned(player.device)
    first, *others = (player.device.stored for player in players)
    assert others == [first, first]
    for sent in backups:
        players[0].add(sent)
    assert players[0].device.stored == first
    # The run was worth making: attempts parted, and results were made.
    assert any("+" in record["id"] for record in first)
    assert len(judged) >= 3
