"""Each game's presenter, imported on first use so that the others cost nothing at start-up."""

from importlib import import_module

from pyengine.app.deal import Game
from pyengine.app.display import Presenter


def presenter_of(game: Game) -> Presenter:
    presenter: Presenter = import_module(f"pyengine.app.{game}.view").PRESENTER
    return presenter
