"""Positions to test on, and plain ways to check answers that use nothing but the rules."""

import re
from functools import reduce
from itertools import combinations
from random import Random

from pyengine.core.cards import RANKS, SUITS, rank_of, with_unique_ids
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.solve.baseline import baseline_line
from pyengine.games.fourteen.spreads import DOUBLE, USUAL

COLUMNS, TALLEST = USUAL.width, USUAL.tallest

# Every impossible deal up to 303, with the most cards that can be removed, by a separate program.
IMPOSSIBLE = (3, 13, 21, 23, 36, 64, 69, 88, 93, 120, 141, 162, 167, 198, 223, 232, 249, 293, 303)
REMOVABLE = (4, 50, 46, 48, 44, 46, 48, 48, 48, 50, 50, 46, 2, 4, 50, 48, 48, 46, 8)
MOST_CARDS = dict(zip(IMPOSSIBLE, REMOVABLE, strict=True))


def typed(text):
    """A position from columns separated by slashes, each with its uncovered card last."""
    columns = [tuple(column.split()) for column in text.split("/")]
    return Position((*columns, *[()] * (COLUMNS - len(columns))))


EMPTY = typed("")
CROSSBLOCK = typed(
    "KS 7H 4D TD JC / 9C 9H TH AD 8S / QD AH 7S 9D 5H / AS 2D 7D 9S 5D / 2H 2S KH TC / 6H 5C TS JD"
    "/ 4S 3C KD 8C / JS QC 3D 3S / 3H 6D 5S 4C / 2C QS 7C 6C / 6S 4H AC 8D / KC 8H QH JH"
)


def random_game(start, seed):
    """Random moves until there are none."""
    random, moves = Random(seed), []
    while legal := start.legal_moves():
        moves.append(random.choice(legal))
        start = start.play(moves[-1])
    return moves


def part_played(seed):
    """A deal after at least six random moves, or as many as it allowed."""
    deal = numbered_deal(seed + 1)
    return replay(deal, random_game(deal, seed)[: Random(seed).randint(6, 22)])


def scattered(seed):
    """Up to 24 cards of a few families, in few columns: far more tangled than a deal."""
    random, cards = Random(seed), []
    for low in random.sample(range(7), random.randint(1, 3)):
        pairs = random.randint(1, 2 if low == 6 else 4)
        if low == 6:
            cards += ["7" + suit for suit in random.sample(SUITS, 2 * pairs)]
        else:
            for rank in (RANKS[low], RANKS[12 - low]):
                cards += [rank + suit for suit in random.sample(SUITS, pairs)]
    width = -(-len(cards) // TALLEST) + random.randint(0, 4)
    columns = [[] for _ in range(COLUMNS)]
    places = random.sample(random.sample(range(COLUMNS), width) * TALLEST, len(cards))
    for card, place in zip(random.sample(cards, len(cards)), places, strict=True):
        columns[place].append(card)
    return Position(tuple(map(tuple, columns)))


def doubled(seed):
    """Up to 20 cards of one or two families from two decks, so that faces repeat."""
    random, cards = Random(seed), []
    for low, pairs in zip(random.sample(range(7), 2), (random.randint(3, 8), 2), strict=True):
        if low == 6:
            cards += ["7" + suit for suit in random.sample(SUITS * 2, 2 * min(pairs, 4))]
        else:
            for rank in (RANKS[low], RANKS[12 - low]):
                cards += [rank + suit for suit in random.sample(SUITS * 2, pairs)]
    width = -(-len(cards) // DOUBLE.tallest) + random.randint(0, 3)
    columns = [[] for _ in range(DOUBLE.width)]
    places = random.sample(random.sample(range(DOUBLE.width), width) * DOUBLE.tallest, len(cards))
    for card, place in zip(random.sample(cards, len(cards)), places, strict=True):
        columns[place].append(card)
    return Position(with_unique_ids(tuple(map(tuple, columns))))


def replay(position, moves):
    return reduce(Position.play, moves, position)


def is_lost(position):
    return baseline_line(position) is None


def lost_samples():
    """Impossible deals, lost games and tangles."""
    made = [make(seed) for make in (part_played, scattered) for seed in range(120)]
    return [CROSSBLOCK, *map(numbered_deal, IMPOSSIBLE), *filter(is_lost, made)]


def winnable_samples(count):
    made = [make(seed) for make in (part_played, scattered) for seed in range(count)]
    return [position for position in made if not (position.won or is_lost(position))]


def cards_named(text):
    symbols = re.findall("(10|[2-9AJQK])([♣♦♥♠])", str(text))
    return [rank.replace("10", "T") + SUITS["♣♦♥♠".index(suit)] for rank, suit in symbols]


def most_moves(position):
    """The length of the longest line, by visiting every position."""
    reached, moves = {position}, 0
    while reached := {here.play(move) for here in reached for move in here.legal_moves()}:
        moves += 1
    return moves


def play_out(start):
    """The uncovered cards of every position, and the cards left at every ending."""
    columns = [column for column in start.columns if column]
    rank, reached, endings = {card: rank_of(card) for card in start.cards}, [], []
    latest = {tuple(map(len, columns))}
    while latest:
        following = set()
        for heights in latest:
            ends = {columns[at][height - 1]: at for at, height in enumerate(heights) if height}
            reached.append(tuple(ends))
            moves = [(a, b) for a, b in combinations(ends, 2) if rank[a] + rank[b] == 14]
            for move in moves:
                after = list(heights)
                for card in move:
                    after[ends[card]] -= 1
                following.add(tuple(after))
            if not moves:
                endings.append(
                    {c for at, height in enumerate(heights) for c in columns[at][:height]}
                )
        latest = following
    return reached, endings
