"""Why a move keeps a game winnable, as facts about the position before it."""

from typing import Literal, NamedTuple, get_args

from pyengine.core.cards import Card
from pyengine.core.search import Search
from pyengine.games.fourteen.explain.cases import CaseSearch
from pyengine.games.fourteen.rules import Move, Position, are_partners
from pyengine.games.fourteen.solve.solver import clearing_line

# The easiest to believe in comes first.
Kind = Literal["free", "forced", "lone", "kept", "freed", "frees", "counted"]


class Merit(NamedTuple):
    """Why a winning move wins. `needy` needs `wanted`, where the kind has such cards.

    free: its whole family is uncovered.
    forced: there is no other move.
    lone: the needy card's other partners are in its own column.
    kept: with any other partner for the needy card, there is a deadlock.
    freed: the needy card had no partner uncovered, until the move before uncovered this one.
    frees: it uncovers a partner for a card that has none uncovered, and that pair wins too.
    counted: none of these. All that can be said is how many of the moves win.
    """

    kind: Kind
    move: Move
    winning: int
    legal: int
    needy: Card = ""
    wanted: Card = ""


def merit_of(
    position: Position, move: Move, winning: list[Move], before: Position | None = None
) -> Search[Merit]:
    kind, *cards = yield from _pattern(position, move, before)
    return Merit(kind, move, len(winning), len(position.legal_moves()), *cards)


def best_merit(
    position: Position, winning: list[Move], before: Position | None = None
) -> Search[Merit]:
    merits = []
    for move in winning:
        merits.append((yield from merit_of(position, move, winning, before)))
        yield
    return min(merits, key=lambda merit: get_args(Kind).index(merit.kind))


def _pattern(
    position: Position, move: Move, before: Position | None
) -> Search[tuple[Kind, Card, Card]]:
    if move in position.safe_moves():
        return "free", "", ""
    if position.legal_moves() == [move]:
        return "forced", "", ""
    both_ways = (move, move[::-1])
    for needy, wanted in both_ways:
        if position.partners_elsewhere(needy) == [wanted]:
            return "lone", needy, wanted
    cases = CaseSearch(position.columns)
    for needy, wanted in both_ways:
        others = (mate for mate in position.partners_elsewhere(needy) if mate != wanted)
        if all(cases.rules_out(needy, mate) for mate in others):
            return "kept", needy, wanted
    for needy, wanted in both_ways:
        if before and _is_waiting(before, needy):
            return "freed", needy, wanted
    after = position.play(move)
    for pair in after.legal_moves():
        needy, wanted = sorted(pair, key=position.uncovered.__contains__, reverse=True)
        if _is_waiting(position, needy) and (yield from _can_be_won(after.play(pair))):
            return "frees", needy, wanted
    return "counted", "", ""


def _is_waiting(position: Position, card: Card) -> bool:
    showing = position.uncovered
    return card in showing and not any(are_partners(card, other) for other in showing)


def _can_be_won(position: Position) -> Search[bool]:
    return (yield from clearing_line(position.columns)) is not None
