"""What the engine says on CPython, for the page to be played by and checked against."""

from datetime import date

from pyengine.core.search import finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.solve.solver import winning_line, winning_moves
from pyengine.games.poker.deals import daily_puzzle
from pyengine.games.poker.search.anneal import anneal
from pyengine.games.poker.search.routes import swaps_to
from pyengine.reader import read_link
from pyengine.text.challenges import Challenge, challenge_parameters
from pyengine.text.links import link_text

NEW_YEAR = date(2027, 1, 1)
FOUR_CARDS = "#/fourteen/5H-9C-7D-7S-x-x-x-x-x-x-x-x"
# Taking 5H with 9C leaves 9D under the only other five.
ONE_TRAP = "#/fourteen/5H-9C-9D5S-x-x-x-x-x-x-x-x-x"
# Its last move loses, and neither of the other queens has a one-line answer.
TWO_QUEENS = "#/fourteen/2026-12-30?moves=v1n10gjaiehildlhkhjdkdlkl"


def challenge(link, moves, nickname, tag=1):
    deal, fields = read_link(link).deal, {"a": tag, "h": 1, "k": 12, "t": 754}
    return link_text(deal, more=challenge_parameters(deal, Challenge(moves, fields, nickname)))


def win_of(number):
    return finish(winning_line(numbered_deal(number)))


def moves_to_a_loss(number):
    """Winning moves, then the first losing one that there is; and a win from just before it."""
    position, made = numbered_deal(number), []
    while True:
        winning = finish(winning_moves(position))
        losing = [move for move in position.legal_moves() if move not in winning]
        if losing:
            return [*made, losing[0]], finish(winning_line(position))
        made.append(winning[0])
        position = position.play(winning[0])


def swaps_to_three_stars():
    deal = daily_puzzle(NEW_YEAR)
    return finish(swaps_to(deal.cards, finish(anneal(deal)).grid))
