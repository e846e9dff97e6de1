"""Choosing the course of Fourteen Out.

A position's *odds* are the number of games in which random play wins it once. They rise through
each chapter.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from random import Random
from typing import NamedTuple

from pyengine.core.search import finish
from pyengine.games.fourteen.course.themes import weight_of
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.explain.prove import prove
from pyengine.games.fourteen.rules import FAMILY, Move, Position
from pyengine.games.fourteen.solve.some_wins import some_wins
from pyengine.games.fourteen.spreads import USUAL
from pyengine.text.links import link_to
from tools.course.habits import (
    CHAINS,
    CROSSBLOCKS,
    CROWDS,
    FINISHES,
    Flaw,
    Player,
    can_be_won,
    frees,
    tallest,
)
from tools.course.miniatures import Wish, grown, odds_of, pick
from tools.course.pace import Paces

HALF, THIRD = Fraction(1, 2), Fraction(1, 3)
IDEAS = {"partners": CROWDS, "crossblocks": CROSSBLOCKS, "chains": CHAINS, "finish": FINISHES}
EVERY_FLAW = CROWDS + CROSSBLOCKS + CHAINS + FINISHES
WHOLE = len(USUAL.deck)

Opening = tuple[int, str]  # the moves before the key one, and its family


class Step(NamedTuple):
    cards: int
    traps: int
    odds: int  # the most. The least is half as much


def _steps(cards: Iterable[int], traps: Iterable[int], odds: Iterable[int]) -> list[Step]:
    return [Step(*step) for step in zip(cards, traps, odds, strict=True)]


STEPS = {
    "first-pairs": _steps(
        (12, 12, 14, 14, 16, 16, 18), (1, 2, 2, 2, 3, 3, 3), (3, 4, 5, 6, 7, 9, 12)
    ),
    "partners": _steps(
        (12, 14, 16, 16, 18, 20, 22, 24), (2, 2, 2, 3, 3, 3, 4, 4), (5, 7, 9, 11, 14, 17, 21, 26)
    ),
    "crossblocks": _steps(
        (14, 16, 18, 20, 22, 22, 24, 26), (2, 2, 3, 3, 3, 4, 4, 4), (8, 10, 13, 17, 22, 28, 35, 45)
    ),
    "chains": _steps(
        (16, 18, 20, 22, 24, 26, 28, 30), (2, 3, 3, 3, 4, 4, 4, 5), (12, 16, 21, 27, 35, 45, 60, 80)
    ),
    "finish": _steps(
        (20, 22, 24, 24, 26, 28, 30, 32),
        (3, 3, 3, 4, 4, 4, 5, 5),
        (18, 24, 32, 42, 55, 70, 90, 120),
    ),
    "long-game": _steps(
        (32, 36, 38, 42, 44, 48, 52), (4, 4, 4, 4, 4, 4, 3), (40, 60, 85, 120, 170, 240, 420)
    ),
}
LEAST_RISE = 1.05  # in odds, from one step to the next
DEALS_RANKED = 2_000
LOOKING_AHEAD, HARDEST = 8, 6
LEAST_ODDS_TO_LOOK_AHEAD = 100
MOST_MISTAKES = 3
HEAVIEST_PROOF = 14  # in steps and gates


def choose() -> dict[str, list[str]]:
    chosen: dict[str, list[str]] = {}
    for chapter in STEPS:
        chosen[chapter] = list(map(link_of, _taught(chapter)))
    ranked = _beyond_habits()
    chosen["looking-ahead"] = list(map(link_of, _looking_ahead(ranked[:-HARDEST])))
    chosen["hardest"] = list(map(link_of, ranked[-HARDEST:]))
    return chosen


def link_of(puzzle: Position | int) -> str:
    if isinstance(puzzle, int):
        return link_to(USUAL.game_id, puzzle, {})
    columns = [column for column in puzzle.columns if column]
    return link_to(USUAL.game_id, (*columns, *[()] * (USUAL.width - len(columns))), {})


# Chapters with an idea of their own


def seen_before(chapter: str) -> tuple[Flaw, ...]:
    earlier = list(STEPS)[: list(STEPS).index(chapter)] if chapter in STEPS else STEPS
    return tuple(flaw for name in earlier for flaw in IDEAS.get(name, ()))


def habits_before(chapter: str) -> Player:
    if chapter not in STEPS:
        return Player(EVERY_FLAW, tallest, frees)
    return Player(()) if chapter == "first-pairs" else Player(seen_before(chapter), frees)


def _wish(chapter: str, at: int, last_odds: float) -> Wish:
    cards, traps, most = STEPS[chapter][at]
    odds, before = (max(last_odds * LEAST_RISE, most / 2), most), habits_before(chapter)
    lull = 3 if cards <= 14 else max(4, cards // 5)
    if chapter == "first-pairs":
        return Wish(cards, traps, lull, odds, Player((), frees), [(before, HALF)], _ends_soon)
    if chapter == "long-game":
        # Height alone must not win it either, or there would be nothing to look for.
        winner, losers = Player(EVERY_FLAW, tallest), [(Player((), tallest), HALF), (before, HALF)]
        wish = Wish(cards, traps, cards // 4 + 1, odds, winner, losers, first_trap=cards // 10)
        # A whole deal has room to spare at first, and few are lively from end to end.
        return wish._replace(lull=16, first_trap=8) if cards == WHOLE else wish
    # The winner likes no move better than another, so every losing move has a flaw to see.
    ideas = IDEAS[chapter]
    seen = seen_before(chapter) + ideas
    # Neighbours take turns at the chapter's ideas.
    blind = Player([flaw for flaw in seen if flaw != ideas[at % len(ideas)]], frees)
    wish = Wish(cards, traps, lull, odds, Player(seen), [(before, THIRD), (blind, HALF)])
    # A player can only save the last pair if it is plain which that is.
    return wish._replace(last_pairs=1 + at % 2) if chapter == "finish" else wish


def _ends_soon(position: Position, moves: int = 2) -> bool:
    """A beginner should meet the dead end while the move that led to it is fresh."""
    return all(
        moves and _ends_soon(position.play(move), moves - 1) for move in position.legal_moves()
    )


def _taught(chapter: str) -> Iterator[Position | int]:
    last_odds, openings = 1.0, list[Opening]()
    for at in range(len(STEPS[chapter])):
        wish, random = _wish(chapter, at, last_odds), Random(f"{chapter} {at}")
        if chapter == "long-game":
            number, position = _dealt(wish, random)
            yield number if wish.cards == WHOLE else position
        else:
            position, opening = _unlike(openings, chapter, grown(wish, random))
            openings.append(opening)
            yield position
        last_odds = odds_of(position)


def _unlike(
    openings: list[Opening], chapter: str, positions: Iterator[Position]
) -> tuple[Position, Opening]:
    while True:
        position = next(positions)
        # Once safe pairs have been taught, one at the start is only padding.
        if chapter == "first-pairs" or not position.safe_moves():
            made, move = first_slip(habits_before(chapter), position)
            if _is_fresh(opening := (made, FAMILY[move[0][0]]), openings):
                return position, opening


def _is_fresh(opening: Opening, earlier: list[Opening]) -> bool:
    """The key move has other ranks than the last two had, and does not come where both did."""
    made, family = opening
    if not earlier:  # A chapter's first puzzle comes straight to the point.
        return made <= 1
    return all(family != other for _, other in earlier[-2:]) and (
        [other for other, _ in earlier[-2:]] != [made, made]
    )


def first_slip(player: Player, start: Position) -> tuple[int, Move]:
    """The soonest that the player may lose: after how many moves, and by which."""
    reached, made = [start], 0
    while True:
        turns = [
            (move, position.play(move))
            for position in reached
            for move in position.safe_moves()[:1] or player.choices(position)
        ]
        assert turns
        for move, after in turns:
            if not can_be_won(after):
                return made, move
        reached, made = list(dict.fromkeys(after for _, after in turns)), made + 1


def _dealt(wish: Wish, random: Random) -> tuple[int, Position]:
    """A numbered deal, played at random down to the size wished for."""
    while True:
        number = pick(range(1, 32_001), random)
        position = numbered_deal(number)
        while position.cards_left > wish.cards and (moves := position.legal_moves()):
            position = position.play(pick(moves, random))
        if position.cards_left > wish.cards or position.safe_moves():
            continue
        # Odds take far longer to count than these take, and these turn most deals down.
        if Player((), tallest).chance(position) > HALF or not _may_reach(position, wish.odds[0]):
            continue
        # It should not matter whether a player looks first at heights or at what a move frees.
        if Player(EVERY_FLAW, frees, tallest).chance(position) < 1:
            continue
        if wish.has_odds(position) and wish.is_met(position, Paces(wish.winner)[position]):
            return number, position


# Whole deals that no habit wins


def _beyond_habits() -> list[int]:
    """The winnable deals that the habits never win, by their odds."""
    players = (Player(EVERY_FLAW, tallest), Player(EVERY_FLAW, frees, tallest))
    odds = {
        number: odds_of(deal)
        for number in range(1, DEALS_RANKED + 1)
        if _may_reach(deal := numbered_deal(number), LEAST_ODDS_TO_LOOK_AHEAD)
        and not any(player.may_win(deal) for player in players)
    }
    return sorted((n for n in odds if odds[n] > LEAST_ODDS_TO_LOOK_AHEAD), key=odds.__getitem__)


def _looking_ahead(ranked: list[int]) -> list[int]:
    """Deals where every slip of the habits has a short proof, spread evenly over their ranks."""
    fair = [number for number in ranked if _has_short_proofs(numbered_deal(number))]
    return [fair[at * (len(fair) - 1) // (LOOKING_AHEAD - 1)] for at in range(LOOKING_AHEAD)]


def _has_short_proofs(deal: Position) -> bool:
    slips = slips_of(habits_before("looking-ahead"), deal)
    proofs = (finish(prove(lost)) for slip in slips.values() for lost in slip)
    return count_mistakes(slips) <= MOST_MISTAKES and all(
        weight_of(proof) <= HEAVIEST_PROOF for proof in proofs
    )


def count_mistakes(slips: Iterable[Move]) -> int:
    """Slips within one family are mostly the same mistake, made with other suits."""
    return len({FAMILY[move[0][0]] for move in slips})


def slips_of(player: Player, start: Position) -> dict[Move, list[Position]]:
    """The losing moves that it may choose, and what each may leave.

    After each slip it takes the move back, and goes on with the winning ones that it likes best.
    """
    slips: dict[Move, list[Position]] = {}
    reached = [start]
    while reached:
        following: list[Position] = []
        for position in reached:
            safe = position.safe_moves()[:1]
            for moves in [safe] if safe else player.ranked(position):
                winning = [move for move in moves if can_be_won(position.play(move))]
                for move in moves:
                    kept = following if move in winning else slips.setdefault(move, [])
                    kept.append(position.play(move))
                if winning:
                    break
        reached = list(dict.fromkeys(following))
    return slips


def _may_reach(position: Position, odds: float) -> bool:
    """Some of a position's wins are usually enough to show that its odds are lower."""
    return can_be_won(position) and all(
        finish(some_wins(position, width)).chance * odds < 1 for width in (10, 100)
    )
