"""Why each puzzle is in the course, worked out again by plain play and the plain solver."""

from fractions import Fraction
from functools import cache
from itertools import pairwise
from statistics import median_low

import pytest
from fourteen_cases import TALLEST, is_lost, most_moves, typed

from pyengine.core.search import finish
from pyengine.games.fourteen.chapters import CHAPTERS
from pyengine.games.fourteen.checker import proves_lost
from pyengine.games.fourteen.course.lessons import SCRIPTS
from pyengine.games.fourteen.course.themes import weight_of
from pyengine.games.fourteen.explain.proof import as_tree
from pyengine.games.fourteen.explain.prove import prove
from pyengine.games.fourteen.solve.wins import chance_of
from pyengine.reader import read_link
from pyengine.text.links import link_text
from tools.course import fourteen
from tools.course.__main__ import path_of, source_of
from tools.course.fourteen_figures import position_of
from tools.course.habits import CHAINS, CROSSBLOCKS, CROWDS, FINISHES, flaw_of, frees, tallest

PUZZLES = {name: list(map(position_of, chapter.puzzles)) for name, chapter in CHAPTERS.items()}
EVERY_PUZZLE = [position for positions in PUZZLES.values() for position in positions]
IDEAS = {"partners": CROWDS, "crossblocks": CROSSBLOCKS, "chains": CHAINS, "finish": FINISHES}
EVERY_FLAW = sum(IDEAS.values(), ())


@cache
def choices(position, sees, likes):
    moves = position.safe_moves()[:1] or position.legal_moves()
    moves = [move for move in moves if flaw_of(position.play(move)) not in sees]
    for like in likes:
        best = max((like(position, move) for move in moves), default=0)
        moves = [move for move in moves if like(position, move) == best]
    return moves


@cache
def chance(position, sees, *likes):
    after = [chance(position.play(move), sees, *likes) for move in choices(position, sees, likes)]
    return Fraction(sum(after), len(after)) if after else Fraction(position.won)


def met(start, sees, *likes):
    """Every position in which that player has to think."""
    reached, found = {start}, set()
    while reached:
        found |= reached
        reached = {here.play(move) for here in reached for move in choices(here, sees, likes)}
    return [position for position in found if not position.safe_moves()]


def losses(position):
    return [after for move in position.legal_moves() if is_lost(after := position.play(move))]


def test_the_course_has_every_lesson_once_and_ends_with_the_hardest_deal_known():
    assert [name for chapter in CHAPTERS.values() for name in chapter.lessons] == list(SCRIPTS)
    assert EVERY_PUZZLE[0].cards_left == 12
    assert list(CHAPTERS.values())[-1].puzzles[-1] == "#/fourteen/1383"


def test_each_link_is_as_the_engine_writes_it():
    for link in (link for chapter in CHAPTERS.values() for link in chapter.puzzles):
        assert link_text(read_link(link).deal) == link


def test_every_puzzle_can_be_won_and_fits_the_board():
    for position in EVERY_PUZZLE:
        assert not is_lost(position) and max(map(len, position.columns)) <= TALLEST


def test_no_two_puzzles_or_lessons_differ_only_in_suits_or_the_order_of_columns():
    positions = EVERY_PUZZLE + [script.position for script in SCRIPTS.values()]
    shapes = {
        tuple(sorted("".join(card[0] for card in column) for column in position.columns))
        for position in positions
    }
    assert len(shapes) == len(positions)


def test_random_play_wins_less_and_less_often_within_a_chapter_and_from_one_to_the_next():
    chapters = [[1 / finish(chance_of(one)) for one in puzzles] for puzzles in PUZZLES.values()]
    for odds in chapters:
        assert all(easier < harder for easier, harder in pairwise(odds))
    for easier, harder in pairwise(chapters):
        assert easier[0] < harder[0] and easier[-1] < harder[-1]
        assert median_low(easier) < median_low(harder)
    assert chapters[-1][0] > 100_000


def test_a_puzzle_has_at_most_four_cards_more_than_the_one_before():
    sizes = [position.cards_left for position in EVERY_PUZZLE]
    assert all(larger - smaller <= 4 for smaller, larger in pairwise(sizes))


@pytest.mark.parametrize(
    ("cards", "flaw"),
    [
        ("7H 7S / 5H / 9D", "last two"),
        ("4H 4S TC / TD", "crowd"),
        ("5H 9S / 5D 9C", "crossblock"),
        ("AD 2S / QH KS", "mixed crossblock"),
        ("5H KS / AD 2S / QH 9S / 7C / 7D", "dead end"),
        ("5H KS / AD 2S / QH 9S / 7C / 7D / 7H / 7S", "chain"),
        ("JD 3C TC TS / KD / 4D 3D 4C 9S TH / JH 4H AC / 5H AS / JC 3H KC", "no last pair"),
        ("3D 4H 3H / JC / TS JH / TD 4S", None),
    ],
)
def test_a_flaw_is_what_its_lesson_says(cards, flaw):
    assert flaw_of(typed(cards)) == flaw


def test_freeing_what_you_need_wins_the_first_chapter_and_a_mistake_soon_shows():
    for position in PUZZLES["first-pairs"]:
        assert chance(position, (), frees) == 1 and chance(position, ()) <= Fraction(1, 2)
        for here in met(position, (), frees):
            assert all(most_moves(lost) <= 2 for lost in losses(here))


@pytest.mark.parametrize("chapter", IDEAS)
def test_a_chapters_idea_wins_its_puzzles_and_the_earlier_habits_seldom_do(chapter):
    earlier = EVERY_FLAW[: EVERY_FLAW.index(IDEAS[chapter][0])]
    seen = earlier + IDEAS[chapter]
    for position in PUZZLES[chapter]:
        assert chance(position, earlier, frees) <= Fraction(1, 3)
        assert chance(position, seen) == 1  # whatever else the player goes by
        assert not position.safe_moves()


@pytest.mark.parametrize("chapter", ["first-pairs", *IDEAS])
def test_a_small_puzzle_can_be_lost_within_two_moves(chapter):
    for position in PUZZLES[chapter]:
        assert losses(position) or any(losses(position.play(m)) for m in position.legal_moves())


def test_the_finish_leaves_little_doubt_about_the_last_pair():
    for position in PUZZLES["finish"]:
        assert len(position.upside_down().legal_moves()) <= 2


def test_the_long_game_needs_tall_columns_and_the_earlier_habits_too():
    for position in PUZZLES["long-game"]:
        assert chance(position, EVERY_FLAW, tallest) == 1
        assert chance(position, EVERY_FLAW, frees, tallest) == 1
        assert chance(position, (), tallest) <= Fraction(1, 2)
        assert chance(position, EVERY_FLAW, frees) <= Fraction(1, 2)


@pytest.mark.parametrize("chapter", ["looking-ahead", "hardest"])
def test_no_habit_wins_the_last_chapters(chapter):
    for position in PUZZLES[chapter]:
        assert position.cards_left == 52
        assert chance(position, EVERY_FLAW, tallest) == 0
        assert chance(position, EVERY_FLAW, frees, tallest) == 0


def test_looking_a_little_way_ahead_shows_each_slip_that_the_habits_make():
    for position in PUZZLES["looking-ahead"]:
        slips = fourteen.slips_of(fourteen.habits_before("looking-ahead"), position)
        assert 1 <= fourteen.count_mistakes(slips) <= 3
        for lost in (lost for left in slips.values() for lost in left):
            proof = finish(prove(lost))
            assert weight_of(proof) <= 14 and proves_lost(lost.columns, as_tree(proof))


@pytest.mark.thorough
def test_the_chooser_gives_the_deals_that_are_shipped():
    assert source_of("fourteen") == path_of("fourteen").read_text(encoding="utf-8")
