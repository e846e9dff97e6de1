"""mulberry32, the random stream behind every poker deal and target."""

from collections.abc import Iterator

STEP = 0x6D2B79F5
MASK = 0xFFFFFFFF


def draws(state: int) -> Iterator[float]:
    """Numbers from 0 up to 1, without end."""
    while True:
        state = (state + STEP) & MASK
        mixed = (state ^ state >> 15) * (state | 1) & MASK
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & MASK
        yield (mixed ^ mixed >> 14) / 2**32


def state_after(state: int, count: int) -> int:
    """The stream's state once `count` numbers have been drawn."""
    return (state + count * STEP) & MASK
