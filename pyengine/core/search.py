"""Long searches are generators: they yield every few milliseconds and return their answer.

The page runs them in slices between moves, and cancels one by dropping it.
"""

from collections.abc import Callable, Generator
from functools import lru_cache
from itertools import repeat
from time import perf_counter
from typing import Generic, ParamSpec, TypeVar, cast

from pyengine.errors import NotKnownError

Found = TypeVar("Found")
Search = Generator[None, None, Found]


def finish(search: Search[Found]) -> Found:
    """Run a search to its end."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        answer: Found = end.value
        return answer


def first_of(*searches: Search[Found]) -> Search[Found]:
    """Run searches for the same answer in turns, until one ends."""
    try:
        while True:
            for search in searches:
                yield next(search)
    except StopIteration as end:
        answer: Found = end.value
        return answer


def or_else(search: Search[Found], slices: int, instead: Found) -> Search[Found]:
    """Gives up after so many slices, which is the same on every device."""

    def waiting() -> Search[Found]:
        yield from repeat(None, slices)
        return instead

    return first_of(search, waiting())


def within(seconds: float, search: Search[Found]) -> Search[Found]:
    """Raises NotKnownError once the search has run for so long. Time spent suspended is free."""
    try:
        while seconds > 0:
            resumed = perf_counter()
            next(search)
            seconds -= perf_counter() - resumed
            yield
    except StopIteration as end:
        answer: Found = end.value
        return answer
    raise NotKnownError


Arguments = ParamSpec("Arguments")


class CachedSearch(Generic[Found]):
    """The answer to one search. While `known` is false, `answer` is None and means nothing."""

    def __init__(self, begin: Callable[[], Search[Found]]) -> None:
        self._begin = begin
        self._search: Search[Found] | None = None
        self.known = False
        self.answer: Found | None = None

    def find(self) -> Search[Found]:
        while not self.known:
            # Taken out while it runs, so that a search that raises starts afresh next time.
            search, self._search = self._search or self._begin(), None
            try:
                next(search)
            except StopIteration as end:
                self.answer, self.known = end.value, True
            else:
                self._search = search
                yield
        return cast(Found, self.answer)


def cached_search(
    count: int,
) -> Callable[[Callable[Arguments, Search[Found]]], Callable[Arguments, CachedSearch[Found]]]:
    """Like lru_cache: the same arguments give the same CachedSearch, for the last `count` calls."""

    def decorate(
        search: Callable[Arguments, Search[Found]],
    ) -> Callable[Arguments, CachedSearch[Found]]:
        def cached(*args: Arguments.args, **kwargs: Arguments.kwargs) -> CachedSearch[Found]:
            return CachedSearch(lambda: search(*args, **kwargs))

        return cast(Callable[Arguments, CachedSearch[Found]], lru_cache(maxsize=count)(cached))

    return decorate
