"""Random deals among random words: the right deal or a refusal, and never another deal."""

import random
from datetime import date

import pytest

from pyengine.core.cards import DECK, face_of
from pyengine.errors import UnreadableError
from pyengine.games import game_named
from pyengine.reader import read_deal

GAMES = ("fourteen", "double-fourteen", "juvenile", "puzzle", "classic")
SPELLINGS = (
    str,
    str.lower,
    str.capitalize,
    str.title,  # "5H" beside "Kd"
    lambda card: card.replace("T", "10"),
    lambda card: card[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card[1])],
)
NAMES = ("Al", "Jas", "Ana María", "TJ", "JD", "Ad", "李")
LABELS = (
    "",
    "{number}. ",
    "Column {number}: ",
    "[{time}] {name}: ",
    "{name} {time} ",
    "29/12/2026, {time} - {name}: ",
    "{name}, {time}\n",
)
ABOVE = ("", "Hi all\n", "Try this one: ", "Ah, ", "dealt as ", "As dealt:\n", "I lost after 5H\n")
BELOW = (
    "",
    "🙂",
    " 🙂",
    " (edited)",
    " can this be won?",
    "?",
    " as promised",
    " ad lib",
    " - JD",
    "\nAh well",
    "\nShould I have kept the K♠ or 9C?",
    "\n\nSent 2h ago https://example.org/#/fourteen/9",
)


def pasted(lines, chance):
    spell, label = chance.choice(SPELLINGS), chance.choice(LABELS)
    name, time = chance.choice(NAMES), chance.choice(["10:{}", "9:{} AM"])
    rows = (
        label.format(number=at + 1, name=name, time=time.format(10 + at))
        + " ".join(spell(card) if card in DECK else card for card in line)
        for at, line in enumerate(lines)
    )
    board = chance.choice(["\n", "\n", "\n", " "]).join(rows)
    return chance.choice(ABOVE) + board + chance.choice(BELOW)


def dealt(game, chance):
    notation = game_named(game).deals.notation
    cards = iter(chance.sample(DECK * notation.decks, sum(notation.slots)))
    return [[next(cards) for _ in range(size)] for size in notation.slots]


def spoilt(lines, chance):
    """With a card that is missing, doubled, mistyped, or there in place of another."""
    lines = [[*line] for line in lines]
    line, other = chance.sample(lines, 2)
    at = chance.randrange(len(line))
    card, repeat = line[at], next(one for one in other if one != line[at])
    line[at : at + 1] = chance.choice([[], [card, card], [card[0] + "X"], [repeat]])
    return lines


def outcome(game, text):
    """The cards in order, or the refusal."""
    try:
        deal = read_deal(text, game_named(game), date(2027, 1, 1)).deal
    except UnreadableError as error:
        return str(error)
    assert deal.game is game_named(game), text
    piles = [list(map(face_of, pile)) for pile in deal.source]
    return (
        piles
        if deal.game.deals.notation.in_columns
        else [piles[0][at : at + 5] for at in range(0, 25, 5)]
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_deal_is_nearly_always_read_and_never_misread(game, thorough):
    chance, rounds, read = random.Random(game), 5000 if thorough else 200, 0
    for _ in range(rounds):
        lines = dealt(game, chance)
        found = outcome(game, text := pasted(lines, chance))
        assert found == lines or isinstance(found, str), text
        read += found == lines
    assert read > 0.75 * rounds


@pytest.mark.parametrize("game", GAMES)
def test_a_spoilt_deal_is_refused(game, thorough):
    chance = random.Random(game)
    for _ in range(5000 if thorough else 200):
        text = pasted(spoilt(dealt(game, chance), chance), chance)
        assert isinstance(outcome(game, text), str), text
