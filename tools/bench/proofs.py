"""Fourteen Out: every proof against the checker, and what the first looks and hints name."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from random import Random
from statistics import median

from pyengine.core.search import finish
from pyengine.games.fourteen.advice.reasons import best_merit
from pyengine.games.fourteen.checker import proves_lost
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.explain.loss import loss_at
from pyengine.games.fourteen.explain.proof import as_tree, count_cases
from pyengine.games.fourteen.explain.steps import proof_of, steps_for
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.solver import winning_line, winning_moves

DEALS = 32_000
LOST_GAMES = 1000
HINTED_GAMES = 200
FEW_CASES = 15


def run() -> None:
    deals = map(numbered_deal, range(1, DEALS + 1))
    impossible = [deal for deal in deals if finish(winning_line(deal)) is None]
    losses = [position.play(move) for position, move in islice(losing_moves(), LOST_GAMES)]
    for name, lost in (
        (f"Impossible deals among 1 to {DEALS:,}", impossible),
        ("Lost positions from random play", losses),
    ):
        _proofs(name, lost)
        _looks(lost)
    _hints(map(numbered_deal, range(1, HINTED_GAMES + 1)))


def _looks(positions: Sequence[Position]) -> None:
    losses = [finish(loss_at(position).find()) for position in positions]
    cards = sum(bool(loss.never) for loss in losses) / len(losses)
    ranks = sum(bool(loss.families) for loss in losses) / len(losses)
    print(f"  the first look names cards for {cards:.1%}, and ranks for {ranks:.1%}")
    print("  causes:", _shares([loss.cause.kind for loss in losses if loss.cause]))


def _shares(kinds: Sequence[str]) -> str:
    return ", ".join(f"{kind} {n / len(kinds):.0%}" for kind, n in Counter(kinds).most_common())


def _proofs(name: str, positions: Sequence[Position]) -> None:
    cases, words_for_one_move = [], [0]
    for position in positions:
        proof, steps = finish(proof_of(position).find()), finish(steps_for(position))
        if not proves_lost(position.columns, as_tree(proof)):
            raise AssertionError(f"the checker rejects the proof for {position}")
        cases.append(count_cases(proof))
        if all(position.play(move).stuck for move in position.legal_moves()):
            words_for_one_move.append(sum(len(str(step.text).split()) for step in steps))
    few = sum(number <= FEW_CASES for number in cases) / len(cases)
    print(f"{name}: {len(cases):,} proofs, all accepted")
    print(f"  cases: median {median(cases):.0f}, most {max(cases):,}; {few:.1%} within {FEW_CASES}")
    print(f"  most words for a game of one move: {max(words_for_one_move)}")


def losing_moves() -> Iterator[tuple[Position, Move]]:
    """The move that loses a random game of each winnable deal."""
    for number in count(1):
        position, draw = numbered_deal(number), Random(number).random
        while (moves := position.legal_moves()) and finish(winning_line(position)) is not None:
            move = moves[int(draw() * len(moves))]
            if finish(winning_line(position.play(move))) is None:
                yield position, move
            position = position.play(move)


def _hints(deals: Iterable[Position]) -> None:
    """Games that are played by hints alone."""
    kinds = []
    for position in deals:
        before = None
        while winning := finish(winning_moves(position)):
            merit = finish(best_merit(position, winning, before))
            kinds.append(merit.kind)
            before, position = position, position.play(merit.move)
    print(f"The reasons of {len(kinds):,} hints: {_shares(kinds)}")


if __name__ == "__main__":
    run()
