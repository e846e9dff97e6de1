"""Who is ahead, from the results in a chat."""

from typing import NamedTuple
from warnings import warn

from pyengine.api.drawing import Drawing, Tabulated, drawn
from pyengine.api.english import counted
from pyengine.api.rows import Rows, rows_of
from pyengine.api.sets import set_in
from pyengine.core.search import Search, finish
from pyengine.group import standings as league
from pyengine.group.chats import read_chat
from pyengine.group.entrants import Entrant
from pyengine.group.sets import DealSet

PLAYER_HEADINGS = ("place", "name", "points", "played")
NO_NAME = "(no nickname)"


class DealResult(NamedTuple):
    """A player's best on one deal."""

    deal: str
    score: int
    points: int


class Standing(NamedTuple):
    place: int  # from 1, and the same for equal points
    name: str
    points: int
    results: list[DealResult]


@drawn
class Standings(NamedTuple):
    players: list[Standing]  # the best first
    unread: list[str]  # the links that were damaged
    left_out: int  # results for deals outside the set

    def rows(self) -> Rows:
        """A row for each player."""
        rows = ((one.place, one.name, one.points, len(one.results)) for one in self.players)
        return rows_of(PLAYER_HEADINGS, rows)

    def result_rows(self) -> Rows:
        """A row for each player on each deal that they played."""
        rows = ((one.name, *result) for one in self.players for result in one.results)
        return rows_of(("name", *DealResult._fields), rows)

    def _drawing(self) -> Drawing:
        rows = [
            (place, points, len(results), name or NO_NAME)
            for place, name, points, results in self.players
        ]
        table = Tabulated(["Place", "Points", "Played", "Name"], rows, labels_last=True)
        return Drawing(
            table if rows else "No results were found.",
            f"Not in the set: {counted(self.left_out, 'result')}." if self.left_out else "",
            f"Cut off or damaged: {counted(len(self.unread), 'link')}." if self.unread else "",
        )


def standings(text: str, set_link: str | None = None) -> Standings:
    """Add up every result in any text, or only those for the deals of a set."""
    if not isinstance(text, str):
        raise TypeError(f"a chat is text, not {type(text).__name__}: read its file first")
    if set_link is None:
        return finish(adding_up(text, None))
    found = set_in(set_link)
    if lost := found.damage_to_set:
        warn(f"the set: {'; '.join(map(str, lost))}", stacklevel=2)
    return finish(adding_up(text, found.deal_set))


def adding_up(text: str, chosen: DealSet | None) -> Search[Standings]:
    """Nothing in the answer depends on the order of the text."""
    chat = yield from read_chat(text)
    entrants: dict[str, list[Entrant]] = {}
    for result in chat.results:
        entrants.setdefault(result.link, []).append(result.entrant)
    links = chosen.by_link() if chosen else sorted(entrants)
    counting = {link: entrants.pop(link) for link in links if link in entrants}
    players = yield from league.standings(counting)
    return Standings(
        [
            Standing(place, name, points, list(map(_result, results)))
            for place, name, points, results in players
        ],
        sorted(chat.unread.values()),
        sum(len({(one.tag, one.moves) for one in others}) for others in entrants.values()),
    )


def _result(earned: league.Earned) -> DealResult:
    return DealResult(earned.deal, earned.entrant.summary["score"], earned.points)
