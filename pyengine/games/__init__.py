"""The one list of games."""

from importlib import import_module

from pyengine.core.game import AnyGame

# Each game's id, and where its record is. The page shows them in this order.
GAMES = {
    "fourteen": "pyengine.games.fourteen.game:GAME",
    "puzzle": "pyengine.games.poker.puzzle.game:GAME",
    "classic": "pyengine.games.poker.classic.game:GAME",
    "double-fourteen": "pyengine.games.fourteen.two_decks:DOUBLE_FOURTEEN",
    "juvenile": "pyengine.games.fourteen.two_decks:JUVENILE",
    "short-puzzle": "pyengine.games.poker.short.game:GAME",
}


def game_named(game_id: str) -> AnyGame:
    module, name = GAMES[game_id].split(":")
    game: AnyGame = getattr(import_module(module), name)
    return game


def folder_of(game_id: str) -> str:
    """The package that holds a game."""
    return GAMES[game_id].rpartition(".")[0]


def every_game() -> list[AnyGame]:
    return list(map(game_named, GAMES))
