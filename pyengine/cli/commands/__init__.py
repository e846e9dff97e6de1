"""Each game's commands, and those that take any game."""

from pyengine.cli.commands import fourteen, groups, poker

GAMES = (fourteen.COMMANDS, poker.COMMANDS)
SETS, STANDINGS = groups.SETS, groups.STANDINGS
