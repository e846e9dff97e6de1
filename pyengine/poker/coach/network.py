"""The learned value of a position."""

from functools import cache
from importlib.resources import files
from struct import Struct

from pyengine.poker.coach.features import (
    FEATURES,
    FILLED_CROSSING,
    OPEN_CROSSING,
    PARALLEL,
    describe,
    link,
)
from pyengine.poker.coach.position import Position, line_points
from pyengine.poker.grid import SIDE
from pyengine.poker.hands import Table

UNITS = 32
SCALE = 128
LANES = Struct(f"<{UNITS}H")
ZEROS = int.from_bytes(LANES.pack(*[0x8000] * UNITS), "little")


@cache
def _file(table: Table) -> bytes:
    return (files(__package__) / "weights" / f"{table}.bin").read_bytes()


@cache
def _weights(table: Table, kind: int) -> list[int]:
    size = LANES.size
    starts = range(kind * FEATURES * size, (kind + 1) * FEATURES * size, size)
    return [int.from_bytes(_file(table)[at : at + size], "little") - ZEROS for at in starts]


def estimate(position: Position, table: Table) -> float:
    masks = position.lines
    lines = {i: describe(m, position.unseen) for i, m in enumerate(masks) if m.bit_count() < SIDE}
    points = sum(line_points(m, table) for i, m in enumerate(masks) if i not in lines)
    total = 0
    for i, line in lines.items():
        weights = _weights(table, line.kind)
        units = ZEROS + sum(weights[feature] for feature in line.features)
        for j, other in lines.items():
            if i != j:
                crossing = FILLED_CROSSING if masks[i] & masks[j] else OPEN_CROSSING
                units += weights[
                    link(line, other, PARALLEL if i // SIDE == j // SIDE else crossing)
                ]
        positive = units & ZEROS
        total += units & (positive - (positive >> 15))
    lanes: tuple[int, ...] = LANES.unpack(total.to_bytes(LANES.size, "little"))
    return points + (sum(lanes[: UNITS // 2]) - sum(lanes[UNITS // 2 :])) / SCALE
