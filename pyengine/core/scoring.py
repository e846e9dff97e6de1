"""How a game scores one attempt, and adds up many. It is given results that are judged already."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, Literal, NamedTuple, NotRequired, TypedDict, TypeVar

from pyengine.core.attempt import Attempt
from pyengine.core.page import Bar, Chart, Figure
from pyengine.core.rules import State
from pyengine.core.schema import TIMED, Schema
from pyengine.core.search import CachedSearch
from pyengine.language import NOTHING, Phrase, Slot, Text, fixed, plain

MOST_BARS = 30

# Until its first move an attempt has only been seen.
Status = Literal["seen", "playing", "resigned", "finished"]


class Summary(TypedDict):
    """The figures of the best position reached. Each game adds its own, all optional."""

    score: int
    seconds: NotRequired[int]  # on screen until that position
    dead_end: NotRequired[int]  # 1 once such a position has had no move, and was no finish
    tries: NotRequired[int]  # that a win took, in a game that counts them
    sent: NotRequired[int]  # 1 in a challenge, if these are the figures of its result


Figures = TypeVar("Figures", bound=Summary)


class Result(NamedTuple, Generic[Figures]):
    """A stored record without its journal."""

    id: str
    deal: str
    shared: str
    began: str
    played: str
    status: Status
    helped: bool
    practice: bool
    summary: Figures
    unseen: int


AnyResult = Result[Any]


class Tally(NamedTuple, Generic[Figures]):
    """The results of one game that count, oldest first."""

    attempts: list[Result[Figures]]
    unaided: list[Result[Figures]]  # those of them that were finished without help
    deals: list[Result[Figures]]  # the best of them for each deal


class Outcome(NamedTuple):
    """A result in a few words, and in the few letters that fit a calendar's day."""

    text: Text
    short: Text
    stars: int | None = None
    tells_help: bool = False  # whether the text says which part took help


class Criterion(NamedTuple):
    """Something that results are ranked by."""

    label: Text  # heads its column
    tie_break: Text = NOTHING  # the sentence for when it decides
    merit: float | None = None  # more is better; None when the figure is not known
    figure: Text = NOTHING
    phrase: Text = NOTHING  # the figure with its unit
    is_minor: bool = False  # a table has its column only where it decides a place

    def known(self, merit: float, figure: Slot, phrase: Text) -> "Criterion":
        return self._replace(merit=merit, figure=plain(figure), phrase=phrase)


class Statistics(NamedTuple):
    figures: list[Figure]  # the three that lead
    charts: list[Chart]  # for those who ask
    more: Sequence[Figure] = ()  # the same
    totals: Sequence[Figure] = ()  # the one or two that sum up a month
    leading: Sequence[Chart] = ()  # always on show


class Chip(NamedTuple):
    """A friend's result on a button. The page fills in {name}, and {score} in one of the two."""

    label: Phrase = fixed("{name}")
    figure: Phrase = fixed("{score}")


class LookBack(NamedTuple):
    """How a result stands against what could be done, and the question that shows how."""

    text: Text
    topic: str


class Scoring(NamedTuple, Generic[State, Figures]):
    """The figures of an attempt, which are its summary, and what they mean."""

    summarise: Callable[[Attempt[State]], Figures]  # those that follow from the moves alone
    is_finished: Callable[[Figures], bool]
    outcome: Callable[[Figures], Outcome]
    criteria: Callable[[Figures], list[Criterion]]  # the score, then the game's own tie-breaks
    share_text: Callable[[Attempt[State], Figures], Text]  # it gives no card away
    statistics: Callable[[Tally[Figures]], Statistics]
    # What sets a finished result apart from all the player's others, in a few words.
    highlight: Callable[[Result[Figures], Tally[Figures]], Text | None] = lambda *_: None
    look_back: Callable[[Figures], LookBack | None] = lambda summary: None  # the next day
    teaser: Callable[[Figures], Text | None] = lambda summary: None  # for Home, of a deal as dealt
    chip: Callable[[Figures], Chip] = lambda summary: Chip()
    schema: Schema = TIMED
    # The searches behind the view and the summary, most urgent first.
    searches: Callable[[Attempt[State]], Iterable[CachedSearch[Any]]] = lambda attempt: ()
    # The summary, with the figures of whichever searches have ended.
    with_findings: Callable[[Attempt[State], Figures], Figures] = lambda attempt, summary: summary
    # Whether the player left before a search that the result depends on had ended.
    lacks_findings: Callable[[Figures], bool] = lambda summary: False
    data_file: str | None = None  # in the package, for the searches. The page loads it on demand

    def without_searches(self) -> "Scoring[State, Figures]":
        defaults = self._field_defaults
        return self._replace(
            searches=defaults["searches"],
            with_findings=defaults["with_findings"],
            lacks_findings=defaults["lacks_findings"],
        )


def stretches(count: int, most: int) -> list[range]:
    """So many moves, cut as evenly as can be into a few squares of a shared text.

    >>> stretches(2, 3), stretches(5, 2)
    ([range(0, 1), range(1, 2)], [range(0, 2), range(2, 5)])
    """
    parts = min(count, most)
    return [range(count * part // parts, count * (part + 1) // parts) for part in range(parts)]


def count_deals(results: Iterable[Result[Figures]]) -> int:
    return len({result.deal for result in results})


def tally_chart(title: Text, labels: Iterable[Text], counts: Iterable[int]) -> Chart:
    pairs = zip(labels, counts, strict=True)
    return {
        "kind": "tally",
        "title": title,
        "bars": [{"label": label, "value": count} for label, count in pairs],
    }


def time_chart(title: Text, values: Sequence[float], name_run: Callable[[int, int], Text]) -> Chart:
    """All the games in order: a bar for each, or for each run of them when there are many."""
    size = max(1, -(-len(values) // MOST_BARS))
    bars: list[Bar] = []
    for start in range(0, len(values), size):
        run = values[start : start + size]
        label = name_run(start, start + len(run) - 1)
        bars.append({"label": label, "value": round(sum(run) / len(run), 1)})
    return {"kind": "time", "title": title, "bars": bars}
