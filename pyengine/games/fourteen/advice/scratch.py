"""Why not another? A lost position to play on, where each partner of the needy card is answered.

Step 0 lets the player choose a partner, if there is a choice. The later steps are a round of all
the partners, for each one that the player might tap first. Where no line says why a partner fails,
the board plays itself to a dead end, until the player takes over.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from pyengine.core.attempt import Attempt
from pyengine.core.cards import Card
from pyengine.core.commands import Ask
from pyengine.core.page import Action, Note, action, ask, asking, leading, note
from pyengine.core.search import Search
from pyengine.core.view import Scratch
from pyengine.games.fourteen import words as game_words
from pyengine.games.fourteen.advice.notes import cause_marks, cost_of_move, marks_for
from pyengine.games.fourteen.advice.why import SEE_PROOF, first_lost, ways_back
from pyengine.games.fourteen.explain import loss_words as words
from pyengine.games.fourteen.explain.causes import Blocked, OneColumn, Stuck, plain_cause
from pyengine.games.fourteen.explain.cost import MoveCost
from pyengine.games.fourteen.explain.facts import Crowd
from pyengine.games.fourteen.explain.impossible import DealCause, Gridlock, NoPartner, cause_of_deal
from pyengine.games.fourteen.explain.others import Detour, Other, other_partner, waiting_in
from pyengine.games.fourteen.explain.steps import short_proof
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.view import SCRATCH
from pyengine.language import Text, sentences


def scratch(attempt: Attempt[Position]) -> Search[Scratch[Position]]:
    made = yield from first_lost(attempt)
    start = attempt.line.states[made]
    cost = (yield from cost_of_move(attempt, made - 1).find()) if made else None
    others = []
    for pair in (yield from _pairs_in_question(start, cost)):
        others.append((yield from other_partner(start, pair)))
    proof = [SEE_PROOF] if (yield from short_proof(start).find()) else []

    def remark(step: int, states: Sequence[Position]) -> Note:
        script = dict(_script(start, others, step, proof, cost)) if others else {}
        # Other pairs can lead to the same position, and then what it says of the pair is false.
        is_on_script = list(states) == list(script)[: len(states)]
        said = script[states[-1]] if is_on_script else _after_own_move(states[-1], proof)
        return {**said, "actions": [*said["actions"], *ways_back(attempt, made)]}

    return Scratch(words.WHY_NOT_ANOTHER if made else words.TRY_IT, words.GAME_STAYS, start, remark)


def _pairs_in_question(start: Position, cost: MoveCost | None) -> Search[list[Move]]:
    if cost:
        return [(cost.needy, other) for other in start.partners_of(cost.needy)]
    cause = yield from cause_of_deal(start)
    return [(cause.card, other) for other in cause.mates] if isinstance(cause, NoPartner) else []


def _script(
    start: Position, others: list[Other], step: int, proof: list[Action], cost: MoveCost | None
) -> Iterator[tuple[Position, Note]]:
    """What is said in each position that the step leads through."""
    needy, cards, count = others[0].pair[0], [other.pair[1] for other in others], len(others)
    only = words.only_left(cost, cards) if cost else None
    kinds = {type(other.cause) for other in others}
    asks = {card: ask(SCRATCH, 1 + at * count) for at, card in enumerate(cards)}
    if kinds <= {OneColumn, Stuck}:
        reason = words.out_of_reach if Stuck in kinds else words.in_its_column
        yield start, _saying(sentences(only, reason(needy, cards)), [needy], proof)
    elif count == 1:
        yield from _answer(start, others[0], step, only, proof, bool(proof))
    elif not step:
        choice = _saying(words.choose(needy, cards, cost), [needy], proof)
        yield start, {**choice, "asks": asks}
    else:
        first, answered = divmod(step - 1, count)
        other, following = (others[(first + answered + on) % count] for on in (0, 1))
        onward = leading(asking(words.what_about(following.pair[1]), SCRATCH, step + 1))
        buttons = [onward] if answered + 1 < count else proof
        del asks[other.pair[1]]  # A tap on it is left to pick it.
        for position, said in _answer(start, other, step, None, buttons, bool(proof)):
            yield position, {**said, "asks": asks} if position == start else said


def _answer(
    start: Position,
    other: Other,
    step: int,
    lead: Text | None,
    onward: list[Action],
    has_proof: bool,
) -> Iterator[tuple[Position, Note]]:
    pair, cause, line, _ = other
    if cause:
        plain = cause.crowd if isinstance(cause, Detour) else cause
        needy = plain.cards if isinstance(plain, Blocked | Crowd) else ()
        text = sentences(lead, words.ruling_out(pair, cause, not lead))
        yield start, _saying(text, [pair[0], *needy], onward)
        return
    states = list(accumulate(line, Position.play, initial=start))
    places = [sorted(map(start.place_of, move)) for move in line]
    skip = [action(words.TO_THE_END, _trying(step, places))]
    for made, position in enumerate(states[:-1], 1):
        if pair[0] in position.cards:
            said = _saying(sentences(lead, words.watch(other, has_proof)), pair[:1], skip)
        else:
            said = note(words.taken(pair), *skip)
        yield position, {**said, "then": _trying(step, places[:made])}
    yield states[-1], _dead_end(states, other, onward)


def _dead_end(states: list[Position], other: Other, onward: list[Action]) -> Note:
    end, needy = states[-1], other.pair[0]
    if not other.is_met:
        waiting = waiting_in(end, other.pair)
        return _saying(
            words.still_waiting(other, waiting), [needy, waiting.top, *waiting.holders], onward
        )
    cause: DealCause = plain_cause(end) or Stuck(tuple(end.uncovered))
    at_meeting = plain_cause(next(one for one in states if needy not in one.cards))
    is_price = not isinstance(cause, Stuck) and cause == at_meeting
    if isinstance(cause, Blocked):  # Card by card, it would be too long to go with the rest.
        held = tuple(mate for need in cause.needs for mate in need.mates)
        cause = Gridlock(cause.cards, held, has_others=False, backwards=False)
    return note(words.dead_end(other, cause, is_price), *onward, marks=cause_marks(cause))


def _after_own_move(position: Position, proof: list[Action]) -> Note:
    if (cause := plain_cause(position)) is None:
        return note(words.PLAY_ON, *proof)
    text = sentences(game_words.NO_MOVES if position.stuck else None, words.cause(cause))
    return note(text, *proof, marks=cause_marks(cause))


def _saying(text: Text, needy: Sequence[Card], buttons: list[Action]) -> Note:
    return note(text, *buttons, marks=marks_for(text, needy))


def _trying(step: int, places: list[list[int]]) -> Ask:
    return {**ask(SCRATCH, step), "tried": places}
