"""What a route is building: the hands of its last grid that the player's grid lacks."""

from collections import Counter
from typing import NamedTuple

from pyengine.core.cards import Card
from pyengine.games.poker.grid import LINES, Grid, Swap, swapped
from pyengine.games.poker.hands import POINTS
from pyengine.games.poker.made import Made, cards_in, made_by, scoring_cards


class Aim(NamedTuple):
    points: int
    line: int
    made: Made
    cards: list[Card]

    def placed_in(self, grid: Grid) -> int:
        return len({*self.cards} & {*cards_in(grid, self.line)})

    def is_made_in(self, grid: Grid) -> bool:
        return made_by(cards_in(grid, self.line)) == self.made


def aim_of(swap: Swap, grid: Grid, goal: Grid) -> Aim | None:
    """The best unmade hand that the swap brings a card to."""
    after = swapped(grid, swap)
    served = (aim for aim in _aims(goal) if aim.placed_in(after) > aim.placed_in(grid))
    return next((aim for aim in served if not aim.is_made_in(grid)), None)


def most_wanted(grid: Grid, goal: Grid) -> Aim:
    """For a goal that scores more: its best hand that does not score already, in any line."""
    lines = [cards_in(grid, line) for line in range(len(LINES))]
    aims = _aims(goal)
    apart = [aim for aim in aims if not any({*aim.cards} <= {*cards} for cards in lines)]
    lacking = Counter(aim.made for aim in aims) - Counter(map(made_by, lines))
    return next((aim for aim in apart if aim.made in lacking), apart[0])


def _aims(goal: Grid) -> list[Aim]:
    aims = []
    for line in range(len(LINES)):
        made = made_by(cards := cards_in(goal, line))
        if points := POINTS["american"][made.hand]:
            aims.append(Aim(points, line, made, scoring_cards(cards)))
    return sorted(aims, key=lambda aim: -aim.points)
