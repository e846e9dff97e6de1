"""The Fourteen Out board, and what is said and offered under it."""

from collections import Counter
from typing import Literal, NotRequired, TypedDict, cast

from pyengine.core.attempt import Attempt
from pyengine.core.cards import RANKS, Card, rank_of
from pyengine.core.page import (
    Action,
    Bar,
    Block,
    Board,
    CardView,
    HowToPlay,
    Note,
    Paper,
    action,
    asking,
    card_view,
    grouped,
    marked,
    note,
)
from pyengine.core.rules import Places
from pyengine.core.view import FREE, HELPS, Cost, Message, Scene
from pyengine.games.fourteen import searches, words
from pyengine.games.fourteen.result_card import card_of_furthest, card_of_win, rarity
from pyengine.games.fourteen.result_words import TRIES_RULE
from pyengine.games.fourteen.rules import FAMILY, PARTNER_RANK, RULES, Move, Position
from pyengine.games.fourteen.scoring import NOT_KNOWN, Removed, is_finished, is_impossible, level_in
from pyengine.games.fourteen.spreads import USUAL, Spread
from pyengine.games.fourteen.strategy import HISTORY, STRATEGY, WITH_TWO_DECKS
from pyengine.language import NOTHING, Text, joined, sentences
from pyengine.text.buttons import ANSWERS, NEW_GAME, PRINTING, SKIP_GUIDE

ONE_TAP = "oneTap"
WARN = "warn"

# The three depths of why a game is lost.
WHY_TOPICS = LOOK, SCRATCH, PROOF = "why", "scratch", "proof"

WHY = asking(words.WHY_NOT, LOOK)
REVIEW = asking(words.REVIEW, "review")
WATCH_FURTHEST = asking(words.WATCH_FURTHEST, "solution")


class ColumnsBoard(Board):
    """A spot's key is its card's id."""

    columns: list[list[CardView]]
    heights: list[int]  # as dealt
    partners: dict[str, str]  # the rank that each rank pairs with
    cards_left: int
    level: str | None  # for the style of the badge
    badge: Text | None


class ColumnsNote(Note):
    tags: NotRequired[dict[str, str]]  # a short label on each of these cards


class Pair(TypedDict):
    cards: list[CardView]
    caption: Text


class Pairs(Block):
    kind: Literal["pairs"]
    pairs: list[Pair]


class Plot(Block):
    """A line with a point before each move, and one after the last. Heights run from 0 to 1."""

    kind: Literal["plot"]
    title: Text
    heights: list[float]
    levels: list[Bar]  # each label, and its height
    dots: list[int]  # the moves to point out, counted from 0
    spoken: Text


class Cases(Block):
    """The cases that a proof is going through."""

    kind: Literal["cases"]
    heading: Text
    labels: list[Text]
    current: int | None
    failed: int  # how many of them, from the first


def board(position: Position, scene: Scene[Position, Removed]) -> ColumnsBoard:
    columns, level = position.columns, level_in(scene.summary)
    drawn: ColumnsBoard = {
        "picks": RULES.places_per_move,
        "legal": RULES.legal_moves(position),
        "places": {column[-1]: place for place, column in enumerate(columns) if column},
        "columns": [list(map(card_view, column)) for column in columns],
        "heights": list(map(len, scene.attempt.dealt.columns)),
        "partners": PARTNER_RANK,
        "cards_left": position.cards_left,
        "level": level or None,
        "badge": words.BADGES.get(level),
    }
    if ONE_TAP in scene.options["switches"]:
        drawn["completes"] = _single_partners(position)
    return drawn


def board_with_badge(
    position: Position, scene: Scene[Position, Removed], badge: Text | None
) -> ColumnsBoard:
    """The badge takes the place of the deal's level."""
    return {**board(position, scene), "level": None, "badge": badge}


def _single_partners(position: Position) -> dict[str, str]:
    pairs = [pair for move in position.legal_moves() for pair in (move, move[::-1])]
    choices = Counter(card for card, _ in pairs)
    return {card: partner for card, partner in pairs if choices[card] == 1}


def how_to_play(spread: Spread) -> HowToPlay:
    pairs = Pairs(kind="pairs", pairs=[_example(rank) for rank in RANKS if FAMILY[rank] == rank])
    paragraphs = [*words.rules(len(spread.deck), spread.width), TRIES_RULE]
    essays = [STRATEGY, HISTORY] if spread == USUAL else [WITH_TWO_DECKS]
    return {"paragraphs": paragraphs, "blocks": [pairs], "essays": essays}


def _example(rank: str) -> Pair:
    low, high = rank + "S", PARTNER_RANK[rank] + "H"
    return {
        "cards": [card_view(low), card_view(high)],
        "caption": joined(" + ", rank_of(low), rank_of(high)),
    }


def say_move(position: Position, places: Places) -> Text:
    columns = [position.columns[place] for place in places]
    uncovered = [column[-2] for column in columns if len(column) > 1]
    return words.removed(position.pair_at(places), uncovered)


def say_state(position: Position) -> Text:
    return words.cards_left(position.cards_left)


def way_back(attempt: Attempt[Position], mistake: int) -> Action:
    pair, moves = searches.pairs_played(attempt)[mistake], list(attempt.line.moves[:mistake])
    says = words.before_the_mistake(mistake, pair)
    return action(
        words.WAY_BACK, {"do": "goto", "moves": moves, "says": says, "points_at": [*pair]}
    )


def cost_of(topic: str, summary: Removed) -> Cost:
    """That a deal is impossible is told to everyone, and so is why."""
    is_free = is_finished(summary) or (topic in WHY_TOPICS and is_impossible(summary))
    return FREE if is_free else HELPS


def paper(scene: Scene[Position, Removed]) -> Paper:
    summary = scene.summary
    most = summary.get("best") if is_impossible(summary) else summary["cards"]
    return {
        "goal": words.goal_on_paper(summary["cards"], most),
        "cards": [],
        "level": words.BADGES.get(level_in(summary), NOTHING),
        "blank_moves": (summary["cards"] if most is None else most) // 2,
    }


def menu(scene: Scene[Position, Removed]) -> list[Action]:
    if is_impossible(scene.summary):
        offered = [WATCH_FURTHEST, asking(words.WHY_TITLE, LOOK)]
    else:
        offered = [asking(words.WATCH_SOLUTION, "solution")]
    if scene.attempt.line.moves:
        offered.append(asking(words.REVIEW_MOVES, "review"))
    return [*grouped(ANSWERS, *offered), *PRINTING]


def after_giving_up(scene: Scene[Position, Removed]) -> list[Action]:
    """Why not is offered only where that gives nothing away."""
    attempt = scene.attempt
    is_plainly_lost = attempt.state.stuck or is_impossible(scene.summary)
    return [*([WHY] if is_plainly_lost else []), *([REVIEW] if attempt.line.moves else [])]


def message(scene: Scene[Position, Removed]) -> Message:
    attempt, position = scene.attempt, scene.attempt.state
    if attempt.dealt.won:
        return Message(note(words.NO_CARDS, NEW_GAME))
    if position.won:
        said = note(rarity(scene.summary), REVIEW, tone="good")
        return Message(said, 1, card_of_win(attempt, scene.summary))
    if is_impossible(scene.summary):
        return _impossible(attempt, scene.summary)
    last = searches.lost_at(attempt)
    back = [] if last is None else [way_back(attempt, last)]
    if position.stuck:
        return Message(note(words.stuck(position.cards_left), WHY, *back, tone="bad"))
    if back and WARN in scene.options["switches"]:
        return Message(note(words.LOST, WHY, *back, tone="bad"), helps=True)
    if finish := searches.moves_of(position, _safe_finish(position)):
        button = action(words.FINISH, {"do": "moves", "moves": finish})
        return Message(note(words.ONLY_SAFE_MOVES, button))
    return Message(_opening(scene))


def tagged(said: Note, tags: dict[str, str]) -> ColumnsNote:
    return cast(ColumnsNote, {**said, "tags": tags})


def values_of(cards: list[Card]) -> dict[str, str]:
    """What each card with a letter counts."""
    return {card: str(rank_of(card)) for card in cards if card[0] in "AJQK"}


def _safe_finish(position: Position) -> list[Move]:
    """The rest of the game, if no move in it could be wrong."""
    line = []
    while (safe := position.safe_moves()) and safe == position.legal_moves():
        line.append(safe[0])
        position = position.play(safe[0])
    return line if position.won else []


def _opening(scene: Scene[Position, Removed]) -> Note:
    line, step = searches.winning_line(scene.attempt.state).answer, scene.guide_step
    verdict = None if scene.attempt.line.moves else _verdict(scene.summary, bool(line))
    if step is not None:
        # Someone who has entered real cards came for the verdict.
        first = verdict if isinstance(scene.attempt.source, tuple) else None
        marks = marked(line[0], "guide") if line and step == 0 else None
        said = note(sentences(first, words.GUIDE[step]), SKIP_GUIDE, marks=marks)
        return tagged(said, values_of(scene.attempt.state.uncovered))
    return note(NOTHING if scene.attempt.line.moves else sentences(words.OPENING, verdict))


def _verdict(summary: Removed, has_win: bool) -> Text | None:
    level = summary.get("level")
    if has_win or level in words.LEVELS:
        return words.WINNABLE
    return words.VERDICT_NOT_KNOWN if level == NOT_KNOWN else None


def _impossible(attempt: Attempt[Position], summary: Removed) -> Message:
    position, most = attempt.state, summary.get("best")
    said = [words.NO_MOVES, words.IMPOSSIBLE] if position.stuck else [words.IMPOSSIBLE]
    if most is None:
        if "timed_out" in summary:
            said.append(words.MOST_NOT_KNOWN)
        return Message(note(sentences(*said), WHY))
    if attempt.line.moves and attempt.dealt.cards_left - position.cards_left == most:
        done = note(words.nobody_does_better(position.cards_left), WHY, tone="good")
        return Message(done, result_card=card_of_furthest(attempt))
    return Message(note(sentences(*said, words.at_most(most)), WHY, WATCH_FURTHEST))
