"""The name of a deal of any game, and the cards that it stands for."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Literal

from pyengine.games.fourteen import deals as fourteen_deals
from pyengine.games.fourteen.rules import Position
from pyengine.games.poker import deals as poker_deals
from pyengine.games.poker.grid import Grid
from pyengine.games.poker.hands import Table

Game = Literal["fourteen", "puzzle", "classic"]
GAME_TITLES: dict[Game, str] = {
    "fourteen": "Fourteen Out",
    "puzzle": "Poker Puzzle",
    "classic": "Poker Classic",
}

# A number, a day, or typed cards: a Position for Fourteen Out and a Grid for poker.
Source = int | date | Position | Grid


@dataclass(frozen=True)
class Deal:
    game: Game
    source: Source
    table: Table = "american"


@lru_cache(maxsize=16)
def fourteen_start(deal: Deal) -> Position:
    source = deal.source
    if isinstance(source, date):
        source = fourteen_deals.daily_number(source)
    if isinstance(source, int):
        return fourteen_deals.numbered_deal(source)
    assert isinstance(source, Position)
    return source


@lru_cache(maxsize=16)
def poker_start(deal: Deal) -> poker_deals.PokerDeal:
    source = deal.source
    if isinstance(source, int):
        return poker_deals.numbered_deal(source)
    if isinstance(source, date):
        daily = poker_deals.daily_classic if deal.game == "classic" else poker_deals.daily_puzzle
        return daily(source)
    assert isinstance(source, tuple)
    return poker_deals.typed_deal(source)
