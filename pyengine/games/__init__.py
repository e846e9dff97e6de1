"""The one list of games. Each is imported on first use, so that none need import another."""

from importlib import import_module

from pyengine.core.game import AnyGame

# Each game's id, and the module that has it as GAME. The page shows them in this order.
GAMES = {
    "fourteen": "pyengine.games.fourteen.game",
    "puzzle": "pyengine.games.poker.puzzle.game",
    "classic": "pyengine.games.poker.classic.game",
    "double-fourteen": "pyengine.games.fourteen.presets.double",
    "juvenile": "pyengine.games.fourteen.presets.juvenile",
}


def game_named(game_id: str) -> AnyGame:
    game: AnyGame = import_module(GAMES[game_id]).GAME
    return game


def every_game() -> list[AnyGame]:
    return list(map(game_named, GAMES))
