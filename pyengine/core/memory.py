"""Searches whose work is kept: shared between jobs, resumed after a cancel, and read once done."""

from collections.abc import Callable
from functools import lru_cache
from typing import Generic, ParamSpec, cast

from pyengine.core.search import Answer, Search

Question = ParamSpec("Question")


class Fact(Generic[Answer]):
    """The answer to one search. While `known` is false, `answer` is None and means nothing."""

    def __init__(self, begin: Callable[[], Search[Answer]]) -> None:
        self._begin = begin
        self._search: Search[Answer] | None = None
        self.known = False
        self.answer: Answer | None = None

    def find(self) -> Search[Answer]:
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
        return cast(Answer, self.answer)


def remembered(
    count: int,
) -> Callable[[Callable[Question, Search[Answer]]], Callable[Question, Fact[Answer]]]:
    """Turn a search into a function that gives the same Fact for the last `count` questions."""

    def decorate(search: Callable[Question, Search[Answer]]) -> Callable[Question, Fact[Answer]]:
        def fact(*args: Question.args, **kwargs: Question.kwargs) -> Fact[Answer]:
            return Fact(lambda: search(*args, **kwargs))

        return cast(Callable[Question, Fact[Answer]], lru_cache(maxsize=count)(fact))

    return decorate
