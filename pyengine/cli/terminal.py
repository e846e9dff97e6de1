"""The Console that the command line lends to a game's commands."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from pyengine.cli.inputs import deal_in, text_of
from pyengine.cli.jobs import Result, each_result
from pyengine.cli.outputs import draft_of


class Terminal(ExitStack):
    """On exit it ends any workers, and keeps or drops each draft."""

    text_of = staticmethod(text_of)
    deal_in = staticmethod(deal_in)

    def draft_of(self, path: Path) -> Path:
        return self.enter_context(draft_of(path))

    def each_result(
        self,
        work: Callable[[int], Result],
        numbers: range,
        *,
        jobs: int | None,
        unit: str,
        batch: int = 1,
    ) -> Iterator[Result]:
        results = each_result(work, numbers, jobs=jobs, unit=unit, batch=batch)
        return self.enter_context(closing(results))
