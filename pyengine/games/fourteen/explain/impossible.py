"""The shortest cause of a deal that cannot be won, where it has no move to blame."""

from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.core.search import Search
from pyengine.games.fourteen.explain.causes import Cause, plain_cause
from pyengine.games.fourteen.explain.facts import Crowd, ProofBoard
from pyengine.games.fourteen.explain.proof import Cards, Deadlock, Play, Proof, Safe, Split
from pyengine.games.fourteen.explain.steps import short_proof
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.solve.packed import PackedColumns
from pyengine.games.fourteen.solve.sweep import longest_line

FEW_GATES = 4
MOST_GATES = 8
FEW_MOVES = 4
WIDEST_JAM = 30


class Jam(NamedTuple):
    """No line is longer than `moves`, from the first move or, backwards, from the last."""

    moves: int
    cards: Cards  # those that could make that move. If there is none, all the cards at that end
    backwards: bool


class Gridlock(NamedTuple):
    """A deadlock that is too large to go through a card at a time."""

    gates: Cards
    held: Cards  # their partners that they cover or, backwards, that cover them
    has_others: bool  # whether they have other partners, though too few
    backwards: bool


class UsedUp(NamedTuple):
    """Cards of one column need partners that every start, or every finish, takes from them."""

    crowd: Crowd
    used: Cards
    backwards: bool


class NoPartner(NamedTuple):
    """A short proof rules out each partner of this card."""

    card: Card
    mates: Cards


DealCause = Cause | Jam | Gridlock | UsedUp | NoPartner


def cause_of_deal(dealt: Position) -> Search[DealCause | None]:
    if cause := plain_cause(dealt):
        return cause
    proof = yield from short_proof(dealt).find()
    if isinstance(proof, Deadlock) and len(proof.gates) <= FEW_GATES:
        return _gridlock(dealt, proof)
    for backwards in (False, True):
        if jam := (yield from _jam(dealt, backwards)):
            return jam
    match proof:
        case Deadlock(gates) if len(gates) <= MOST_GATES:
            return _gridlock(dealt, proof)
        case Split(card):
            return NoPartner(card, tuple(dealt.partners_elsewhere(card)))
        case Play() | Safe():
            return _used_up(dealt, proof)
    return None


def _jam(dealt: Position, backwards: bool) -> Search[Jam | None]:
    facing = dealt.upside_down() if backwards else dealt
    line = yield from longest_line(PackedColumns(facing.columns), WIDEST_JAM)
    if line is None or len(line) > FEW_MOVES:
        return None
    movers = {card for move in facing.legal_moves() for card in move}
    cards = (card for card in facing.uncovered if card in movers or not line)
    return Jam(len(line), tuple(cards), backwards)


def _gridlock(dealt: Position, deadlock: Deadlock) -> Gridlock:
    waits = ProofBoard(dealt).waits(deadlock)
    gates = tuple(sorted(deadlock.gates, key=dealt.place_of))
    held = tuple(dict.fromkeys(card for wait in waits for card in wait.held if card not in gates))
    return Gridlock(gates, held, any(wait.free for wait in waits), deadlock.backwards)


def _used_up(dealt: Position, proof: Play | Safe) -> UsedUp | None:
    """If every case of the proof ends in the same crowded column."""
    start = ProofBoard(dealt)
    ends = set(_crowds_at_the_ends(proof, start, proof.backwards))
    if len(ends) > 1 or (last := ends.pop()) is None:
        return None
    crowd = start.crowd(last.cards[0])
    used = tuple(card for card in crowd.outside if card not in last.outside)
    return UsedUp(crowd, used, proof.backwards) if crowd.cards == last.cards else None


def _crowds_at_the_ends(proof: Proof, table: ProofBoard, backwards: bool) -> list[Crowd | None]:
    match proof:
        case Deadlock((gate,)):
            return [table.crowd(gate)]
        case Safe(pair, _, rest) if proof.backwards == backwards:
            return _crowds_at_the_ends(rest, table.after(pair, backwards), backwards)
        case Play(turns) if turns and proof.backwards == backwards:
            return [
                crowd
                for pair, rest in turns
                for crowd in _crowds_at_the_ends(rest, table.after(pair, backwards), backwards)
            ]
    return [None]
