"""Damaged input gives a playable deal or the engine's own error, and nothing else."""

import random
from datetime import date

import pytest

from pyengine.core.cards import DECK
from pyengine.core.game import Deal
from pyengine.errors import UnreadableError
from pyengine.games import game_named
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.notation import position_text
from pyengine.games.poker.notation import grid_text
from pyengine.reader import parse_so_far, read_any_deal, read_deal, read_link
from pyengine.text.challenges import Challenge, challenge_parameters, read_challenge
from pyengine.text.links import link_text, parameters_of

FOURTEEN, PUZZLE, CLASSIC = map(game_named, ("fourteen", "puzzle", "classic"))
ENGLISH = CLASSIC.variant({"table": "english"})
TODAY = date(2027, 1, 1)
TEXTS = [
    position_text(numbered_deal(1)),
    "Title\n" + position_text(numbered_deal(2)),
    "\n".join(" ".join(DECK[row : row + 12]) for row in range(0, 52, 12)),
    "5D 7C\n:\n9H 7S",
    grid_text(DECK[:25]),
    "ms1,344",
    "Daily, Friday 25 Dec 2026",
    "Fourteen Out, typed cards\n\n 5♦       [9♥]\n 7♣        7♠\n\nWinnable.",
    "Foundations: H-0 C-0\nFreecells: -\n: 5D 7C\n: 9H 7S",
    "2027-01-01",
]
CHALLENGES = {
    Deal(FOURTEEN, TODAY): Challenge(("bl",), {"a": 71, "h": 1, "k": 2, "t": 270}, "Zoë"),
    Deal(PUZZLE, 1344): Challenge(("ab", "xy") * 6, {"a": 5, "h": 0, "t": 9}),
    Deal(ENGLISH, TODAY): Challenge(tuple("abcdefghijklmnopqrstuvwxy"), {"g": 4.5}, "李"),
}
LINKS = [
    *(
        link_text(deal, more={"deal": "780317", **challenge_parameters(deal, challenge)})
        for deal, challenge in CHALLENGES.items()
    ),
    link_text(Deal(FOURTEEN, numbered_deal(1).columns), ["ab"]),
    "https://example.org/?a=b#/fourteen/5D7C-x-9H7S?moves=v1n2acac",
    link_text(Deal(PUZZLE, (DECK[:25],)), ["ab", "xy"]),
    link_text(Deal(ENGLISH, TODAY), list("abcdefghijklmnopqrstuvwxy")),
    link_text(Deal(PUZZLE, 1344), ["ab"] * 12),
]
SCRAPS = [
    *"0123456789axzAKTHS♥:/#?&=%-,.;\"' \t\r\n\0\x1b\x85\u2028\u202e\ufe0f\ufeff\ud800ſİ²٣🂡",
    *["10", "%00", "%ff", "%23", "#/", "moves=", "table=", "v1n", "<script>", "9" * 5000],
    *["beat=", "by=", "deal=", "-z", "ff"],
]


def damaged(samples, rounds):
    chance = random.Random(6)
    for _ in range(rounds):
        text = chance.choice(samples)
        for _ in range(chance.randint(1, 3)):
            start = chance.randrange(len(text) + 1)
            end = start + chance.choice([0, 0, 1, 1, 3, 20, 999])
            patch = chance.choice(["", chance.choice(SCRAPS), text[start:end] * 2])
            text = text[:start] + patch + text[end:]
        yield text


def is_read(read, *arguments):
    try:
        link = read(*arguments)
    except UnreadableError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 600
        return False
    link.deal.after(link.moves)
    challenge, lost = read_challenge(parameters_of(arguments[0]), link.deal)
    assert str(lost).isprintable()
    # A challenge that is read at all is the one that was sent. Only its nickname has no check.
    assert challenge is None or challenge[:2] == CHALLENGES[link.deal][:2]
    assert challenge is None or challenge.nickname.isprintable()
    assert str(link.problem).isprintable()
    assert read_link(link_text(link.deal, link.moves)) == link._replace(problem=None)
    return True


def test_whole_challenges_read_back():
    for link, (deal, sent) in zip(LINKS, CHALLENGES.items(), strict=False):
        assert read_challenge(parameters_of(link), deal) == (sent, None)


def test_damaged_links():
    outcomes = [is_read(read_link, text) for text in damaged(LINKS, 3000)]
    assert 300 < sum(outcomes) < 2700


@pytest.mark.parametrize("game", [FOURTEEN, PUZZLE, CLASSIC], ids=["fourteen", "puzzle", "classic"])
def test_damaged_text_and_its_draft_agree(game):
    for text in damaged(TEXTS + LINKS, 1500):
        rows, mistakes, missing, placed, _ = parse_so_far(text, game)
        assert is_read(read_any_deal, text, game, TODAY) == (not mistakes and not missing), text
        assert all(0 <= start < end <= len(text) for _, start, end, _ in mistakes)
        cards = [card for row in rows for card in row]
        assert len(cards) == len(set(cards) & set(DECK))
        assert mistakes or cards == [word.card for pile in placed for word in pile if word.card]


@pytest.mark.parametrize("scrap", ["1", "1,", ",000", "AH", "AH ", "\n", "#/", "%25", ":", "x-"])
def test_the_longest_input_is_refused(scrap):
    for start in ("", "#/fourteen/"):
        text = start + scrap * (65_000 // len(scrap))
        assert not is_read(read_deal, text, FOURTEEN, TODAY)
