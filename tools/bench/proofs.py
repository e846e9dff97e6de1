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
from pyengine.games.fourteen.explain.cost import find_cost
from pyengine.games.fourteen.explain.impossible import cause_of_deal
from pyengine.games.fourteen.explain.others import other_partner
from pyengine.games.fourteen.explain.proof import as_tree, count_cases
from pyengine.games.fourteen.explain.steps import proof_of, short_proof, steps_for
from pyengine.games.fourteen.rules import Move, Position
from pyengine.games.fourteen.solve.solver import winning_line, winning_moves

DEALS = 32_000
LOST_GAMES = 1000
HINTED_GAMES = 200


def run() -> None:
    deals = map(numbered_deal, range(1, DEALS + 1))
    impossible = [deal for deal in deals if finish(winning_line(deal)) is None]
    mistakes = list(islice(losing_moves(), LOST_GAMES))
    _proofs(f"Impossible deals among 1 to {DEALS:,}", impossible)
    causes = (finish(cause_of_deal(deal)) for deal in impossible)
    print("  causes:", _shares([type(cause).__name__ for cause in causes]))
    _proofs("Lost positions from random play", [before.play(move) for before, move in mistakes])
    _costs(mistakes)
    _hints(map(numbered_deal, range(1, HINTED_GAMES + 1)))


def _costs(mistakes: Sequence[tuple[Position, Move]]) -> None:
    counts, answers = [], []
    for before, move in mistakes:
        cost, after = finish(find_cost(before, move)), before.play(move)
        counts.append(str(len(cost.needed_by)))
        for card in after.partners_of(cost.needy):
            other = finish(other_partner(after, (cost.needy, card)))
            shown = "the furthest play" if other.is_furthest else "some play"
            answers.append(type(other.cause).__name__ if other.cause else shown)
    print("  cards that needed the one that was used up:", _shares(counts))
    print("  answers for their other partners:", _shares(answers))


def _shares(kinds: Sequence[str]) -> str:
    return ", ".join(f"{kind} {n / len(kinds):.0%}" for kind, n in Counter(kinds).most_common())


def _proofs(name: str, positions: Sequence[Position]) -> None:
    cases, words_for_one_move, short = [], [0], 0
    for position in positions:
        proof, steps = finish(proof_of(position).find()), finish(steps_for(position))
        if not proves_lost(position.columns, as_tree(proof)):
            raise AssertionError(f"the checker rejects the proof for {position}")
        cases.append(count_cases(proof))
        short += finish(short_proof(position).find()) is not None
        if all(position.play(move).stuck for move in position.legal_moves()):
            words_for_one_move.append(sum(len(str(step.text).split()) for step in steps))
    print(f"{name}: {len(cases):,} proofs, all accepted")
    print(f"  cases: median {median(cases):.0f}, most {max(cases):,}")
    print(f"  short enough for the page: {short / len(cases):.1%}")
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
