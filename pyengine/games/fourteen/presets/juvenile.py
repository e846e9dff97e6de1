"""Juvenile."""

from pyengine.games.fourteen.presets.game import TwoDecks
from pyengine.games.fourteen.spreads import JUVENILE

GAME = TwoDecks(spread=JUVENILE)
