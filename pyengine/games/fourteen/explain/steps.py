"""A proof as steps, to be read from the first to the last."""

from collections.abc import Sequence
from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.core.page import Marks, marked
from pyengine.core.search import Search, cached_search, or_else
from pyengine.games.fourteen.explain import words
from pyengine.games.fourteen.explain.facts import ProofBoard
from pyengine.games.fourteen.explain.proof import Deadlock, Play, Proof, Safe, Split, count_cases
from pyengine.games.fourteen.explain.prove import prove
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.symbols import each_symbol
from pyengine.games.fourteen.view import Cases
from pyengine.language import NOTHING, Text, joined, sentences

MOST_STEPS = 15
SLICES_FOR_A_SHORT_PROOF = 400

# Enough for every wrong answer to a drill.
proof_of = cached_search(16)(prove)


class ProofStep(NamedTuple):
    """A few sentences, and what they point at."""

    text: Text
    table: ProofBoard
    marks: Marks
    cases: Cases | None  # those of the latest choice that is still being tried


def steps_for(position: Position) -> Search[list[ProofStep]]:
    writer = _StepWriter()
    yield from writer.part((yield from proof_of(position).find()), ProofBoard(position), None)
    return writer.steps


@cached_search(2)
def short_proof(position: Position) -> Search[Proof | None]:
    """The proof, if it is short enough to read. A long search never ends in such a one."""
    search: Search[Proof | None] = proof_of(position).find()
    proof = yield from or_else(search, SLICES_FOR_A_SHORT_PROOF, None)
    if proof is None or count_cases(proof) > MOST_STEPS:
        return None
    return proof if len((yield from steps_for(position))) <= MOST_STEPS else None


class _StepWriter:
    """`case` is the pair that a part of the proof rules out, or None if it settles the game."""

    def __init__(self) -> None:
        self.steps: list[ProofStep] = []
        self._cases: Cases | None = None

    def part(self, proof: Proof, table: ProofBoard, case: Move | None) -> Search[None]:
        yield
        if isinstance(proof, Play | Safe) and proof.backwards and not table.last:
            self._say(words.FROM_THE_END, table, marked(table.ends(True), "lit"))
        match proof:
            case Deadlock((gate,)):
                crowd = table.crowd(gate)
                marks = _needing(crowd.cards, crowd.outside + crowd.beside)
                self._fail(words.crowd(crowd), table, marks, case)
            case Deadlock():
                self._deadlock(proof, table, case)
            case Split():
                yield from self._split(proof, table, case)
            case Safe(pair, backwards, rest):
                text = words.safe_move(pair, backwards, not table.last)
                self._say(text, table, _needing(pair, lit=table.shown.family_of(pair[0])))
                yield from self.part(rest, table.after(pair, backwards), case)
            case Play():
                yield from self._play(proof, table, case)

    def _deadlock(self, deadlock: Deadlock, table: ProofBoard, case: Move | None) -> None:
        gates, backwards = sorted(deadlock.gates, key=table.shown.place_of), deadlock.backwards
        self._say(words.deadlock(gates, backwards), table, _needing(gates))
        for wait in table.waits(deadlock):
            marks = _needing(wait.gates + wait.rivals, wait.held + wait.free, gates)
            self._say(words.wait(wait, backwards), table, marks)
        self._fail(words.none_can(gates, backwards), table, _needing(gates), case)

    def _split(self, split: Split, table: ProofBoard, case: Move | None) -> Search[None]:
        card, cases = split
        mates, crowd = [mate for one in cases for mate in one.mates], table.crowd(card)
        beside = [one for one in table.shown.partners_of(card) if one in crowd.cards + crowd.beside]
        outer, has_cases = self._cases, len(cases) > 1
        if has_cases:
            self._list(words.partners_for(card), [words.case_label(one.mates) for one in cases])
        self._say(words.must_pair(card, mates, beside), table, _needing([card], mates, beside))
        for at, (alike, proof) in enumerate(cases):
            supposed = table.supposing(card, alike[0])
            if has_cases:
                self._try(at)
            if mates[1:]:
                self._say(words.suppose(card, alike), supposed, _needing([card], alike))
            yield from self.part(proof, supposed, (card, alike[0]) if has_cases else case)
        if has_cases:
            self._fail(words.no_partner(card), table, _needing([card], mates), case)
        self._cases = outer

    def _play(self, play: Play, table: ProofBoard, case: Move | None) -> Search[None]:
        turns, backwards = play
        ends, is_last = table.ends(backwards), not table.last
        if not turns:
            self._fail(words.no_move(backwards, is_last), table, marked(ends, "lit"), case)
            return
        if len(turns) == 1:
            pair, proof = turns[0]
            self._say(words.only_move(pair, backwards, is_last), table, _needing(pair, lit=ends))
            yield from self.part(proof, table.after(pair, backwards), case)
            return
        outer, marks = self._cases, _needing([c for turn in turns for c in turn.pair], lit=ends)
        self._list(NOTHING, [joined(" ", *each_symbol(turn.pair)) for turn in turns])
        self._say(words.moves_open(len(turns), backwards, is_last), table, marks)
        for at, (pair, proof) in enumerate(turns):
            self._try(at)
            self._say(words.suppose_move(pair, backwards, is_last), table, _needing(pair, lit=ends))
            yield from self.part(proof, table.after(pair, backwards), pair)
        self._fail(words.EVERY_MOVE_FAILS, table, marks, case)
        self._cases = outer

    def _list(self, heading: Text, labels: list[Text]) -> None:
        self._cases = Cases(kind="cases", heading=heading, labels=labels, current=None, failed=0)

    def _try(self, at: int) -> None:
        assert self._cases
        self._cases = {**self._cases, "current": at, "failed": at}

    def _fail(self, reason: Text, table: ProofBoard, marks: Marks, case: Move | None) -> None:
        if self._cases and (at := self._cases["current"]) is not None:
            self._cases = {**self._cases, "failed": at + 1}
        self._say(sentences(reason, words.so_it_fails(case)), table, marks)

    def _say(self, text: Text, table: ProofBoard, marks: Marks) -> None:
        marks = marked(table.taken, "taken") | marks | marked(table.kept, "taken")
        self.steps.append(ProofStep(text, table, marks, self._cases and self._cases.copy()))


def _needing(needy: Sequence[Card], mates: Sequence[Card] = (), lit: Sequence[Card] = ()) -> Marks:
    return marked(lit, "lit") | marked(mates, "partner") | marked(needy, "needy")
