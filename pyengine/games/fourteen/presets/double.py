"""Double Fourteen."""

from pyengine.games.fourteen.presets.game import TwoDecks
from pyengine.games.fourteen.spreads import DOUBLE

GAME = TwoDecks(spread=DOUBLE)
