"""Long searches are generators: they yield every few milliseconds and return their answer.

The page runs them in slices between moves, and cancels one by dropping it.
"""

from collections.abc import Generator
from time import perf_counter
from typing import TypeVar

from pyengine.errors import NotKnownError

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


def within(seconds: float, search: Search[Answer]) -> Search[Answer]:
    """Raises NotKnownError once the search has run for so long. Time spent suspended is free."""
    try:
        while seconds > 0:
            resumed = perf_counter()
            next(search)
            seconds -= perf_counter() - resumed
            yield
    except StopIteration as end:
        answer: Answer = end.value
        return answer
    raise NotKnownError
