"""`python -m tools.course [GAME ...]` rewrites each game's list of the course's deals."""

import sys
from importlib import import_module
from pathlib import Path

from pyengine.games import folder_of
from tools.environment import ROOT

GAMES = ("fourteen", "puzzle", "classic")
HEADING = '"""The deals of each chapter. `python -m tools.course` writes this file."""'


def path_of(game: str) -> Path:
    return ROOT / folder_of(game).replace(".", "/") / "course_deals.py"


def source_of(game: str) -> str:
    chosen: dict[str, list[str]] = import_module(f"tools.course.{game}").choose()
    lines = [HEADING, "", "DEALS = {"]
    for chapter, links in chosen.items():
        lines += [f'    "{chapter}": (', *(f'        "{link}",' for link in links), "    ),"]
    return "\n".join([*lines, "}", ""])


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        path_of(name).write_text(source_of(name), encoding="utf-8", newline="\n")
