"""Face Up: Fourteen Out and Poker Solitaire.

>>> import pyengine
>>> pyengine.solve(1344).winnable
True
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "2.0.0"

if TYPE_CHECKING:
    from pyengine.api import *  # noqa: F403
else:
    # The page imports this package on every start and has no API, so it loads on demand.
    def __getattr__(name):
        if name == "__all__" or not name.startswith("_"):
            api = import_module("pyengine.api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__getattr__("__all__")})
