"""Long searches are generators: they yield every few milliseconds and return their answer.

The page runs them in slices between moves, and cancels one by dropping it.
"""

from collections.abc import Generator
from typing import TypeVar

Answer = TypeVar("Answer")
Search = Generator[None, None, Answer]


def finish(search: Search[Answer]) -> Answer:
    """Run a search to its end."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        answer: Answer = end.value
        return answer


def first_of(*searches: Search[Answer]) -> Search[Answer]:
    """Run searches for the same answer in turns, until one ends."""
    try:
        while True:
            for search in searches:
                yield next(search)
    except StopIteration as end:
        answer: Answer = end.value
        return answer
