"""A review: the few choices that mattered, and then every move, judged where it was made."""

from typing import NamedTuple

from pyengine.core.attempt import Attempt
from pyengine.core.page import Action, Block, Note, asking, buttons, marked, note, paragraph
from pyengine.core.search import Search
from pyengine.core.view import Review, Step, Walkthrough
from pyengine.games.fourteen import searches
from pyengine.games.fourteen import words as game_words
from pyengine.games.fourteen.advice import plots, words
from pyengine.games.fourteen.advice.notes import merit_note
from pyengine.games.fourteen.advice.reasons import merit_of
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.view import LOOK, REVIEW
from pyengine.language import Text, sentences
from pyengine.text.buttons import play_from_here

EVERY_MOVE = "moves"
MOST_CHOICES = 3


class Fork(NamedTuple):
    """A position where the best result was still within reach."""

    made: int
    good: list[Move]  # the moves that keep it so
    legal: int


class Retrospect(NamedTuple):
    """How a game went. The best result is a win, or else the most cards that the deal allows."""

    most: int | None  # None if the deal can be won
    lost_at: int | None  # the move that put the best result out of reach
    choices: list[Fork]  # none, if the deal is impossible and too large to visit


def review(attempt: Attempt[Position]) -> Search[Review]:
    most, lost_at, choices = yield from _retrospect(attempt)
    risky = [one for one in choices if len(one.good) < one.legal and one.made != lost_at]
    hardest = sorted(risky, key=lambda one: len(one.good) / one.legal)
    shown = sorted(hardest[: MOST_CHOICES - (lost_at is not None)])
    actions = [
        asking(words.choice(made, len(good), legal), EVERY_MOVE, made)
        for made, good, legal in shown
    ]
    if lost_at is not None:
        actions.insert(0, _to_the_mistake(lost_at, most))
    moves = len(attempt.line.moves)
    if most is None:
        text = words.summary(moves, len(risky), lost_at, attempt.state.won)
    else:
        text = words.summary_of_impossible(lost_at, most)
    dots = [one.made for one in shown] + ([] if lost_at is None else [lost_at])
    plot_of = plots.of_chance if most is None else plots.of_cards
    blocks: list[Block] = [paragraph(text)]
    if moves and (plot := (yield from plot_of(attempt.line.states, dots))):
        blocks.append(plot)
    blocks += buttons(*actions, asking(words.EVERY_MOVE, EVERY_MOVE))
    return Review(game_words.REVIEW, blocks)


def every_move(attempt: Attempt[Position]) -> Search[Walkthrough]:
    retrospect, (moves, states) = (yield from _retrospect(attempt)), attempt.line
    steps = []
    for made, move in enumerate(searches.pairs_played(attempt)):
        said = yield from _judged(retrospect, made, states[made], move)
        said["actions"] = [play_from_here(moves[:made]), *(said["actions"] or [REVIEW])]
        steps.append(Step(made, said, place=words.which_move(made, len(moves))))
    steps.append(Step(len(moves), note(_ending(attempt.state), REVIEW), place=words.THE_END))
    return Walkthrough(words.EVERY_MOVE_TITLE, moves, steps)


def _retrospect(attempt: Attempt[Position]) -> Search[Retrospect]:
    last = yield from searches.last_on_course(attempt).find()
    lost_at = None if last == len(attempt.line.moves) else last
    choices, states = [], attempt.line.states[:-1][: last + 1]
    if (yield from searches.last_winnable(attempt).find()) is not None:
        for made, position in enumerate(states):
            winning = yield from searches.winning_moves(position).find()
            choices.append(Fork(made, winning, len(position.legal_moves())))
        return Retrospect(None, lost_at, choices)
    most = 2 * len((yield from searches.furthest_line(attempt.dealt).find()))
    if facts := (yield from searches.leftovers_of(attempt.dealt).find()):
        for made, position in enumerate(states):
            legal, fewest = position.legal_moves(), facts.of(position).fewest
            good = [move for move in legal if facts.of(position.play(move)).fewest == fewest]
            choices.append(Fork(made, good, len(legal)))
            yield
    return Retrospect(most, lost_at, choices)


def _to_the_mistake(made: int, most: int | None) -> Action:
    if most is None:
        return asking(words.why_move_lost(made), LOOK)
    return asking(words.see_move(made), EVERY_MOVE, made)


def _judged(retrospect: Retrospect, made: int, position: Position, move: Move) -> Search[Note]:
    most, lost_at, choices = retrospect
    played = marked(move, "played")
    if made == lost_at and most is None:
        text = words.losing(move, len(choices[made].good), choices[made].legal)
        return note(text, asking(words.SHOW_WHY, LOOK), tone="bad", marks=played)
    if made == lost_at and most is not None:
        return note(words.cost_furthest(move, most), tone="bad", marks=played)
    if lost_at is not None and made > lost_at:
        remark: Text = words.TOO_LATE if most is None else words.TOO_LATE_FOR_FURTHEST
    elif most is None:
        merit = yield from merit_of(position, move, choices[made].good)
        return merit_note(words.played(move, words.merit_in_review(merit)), merit, "played")
    elif choices:
        remark = words.share_on_course(len(choices[made].good), choices[made].legal)
    else:
        remark = words.STILL_FURTHEST
    return note(words.played(move, remark), marks=played)


def _ending(position: Position) -> Text:
    if position.won:
        return game_words.ALL_OUT
    if position.stuck:
        return game_words.stuck(position.cards_left)
    return sentences(words.GAME_SO_FAR, game_words.cards_left(position.cards_left))
