"""Writes the page's types and constants from the engine's: `python -m tools.boundary`."""

import json
from collections.abc import Generator, Iterable
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints, is_typeddict

from pyengine.app import last_week, people, records, standings
from pyengine.app.engine import CALLS, function_for
from pyengine.app.site_data import SiteData
from pyengine.core.commands import Command, EngineCommand, Topic
from pyengine.core.page import Buttons, Numbered, Paragraph
from pyengine.games import every_game
from pyengine.group import set_links
from pyengine.language import Phrase, Text
from pyengine.text import links
from tools.environment import ROOT

TYPES_FILE = ROOT / "web/engine/boundary.d.ts"
CONSTANTS_FILE = ROOT / "web/base/constants.js"
HEADER = "// Written by `python -m tools.boundary` from the engine. Do not edit it."
CONSTANTS = {
    last_week: ("MOVING",),
    people: ("ONESELF",),
    set_links: ("SETS",),
    standings: ("STANDINGS", "EVERYTHING"),
    records: ("FORMAT", "COPY_MARK"),
    links: (
        "HOME",
        "SET",
        "MOVES",
        "DAY_NUMBER",
        "LESSON",
        "DRILL",
        "ORIGIN",
        "CHALLENGE",
        "NICKNAME",
    ),
}
SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
SCALARS |= {Text: "Text", Phrase: "Phrase"}
IMPORTS = 'import type { Phrase, Text } from "../language/say.js";'
# TypeScript has a Record and a Report of its own.
RENAMED = {"Record": "GameRecord", "Report": "GameReport"}


class Declarations:
    """TypeScript for Python's types. Any type that says nothing of its value is refused."""

    def __init__(self) -> None:
        self.written: dict[str, str] = {}
        self._named: dict[str, type] = {}

    def type_of(self, hint: Any) -> str:
        origin, arguments = get_origin(hint) or hint, get_args(hint)
        if hint in SCALARS:
            return SCALARS[hint]
        if hint is object:  # A value from outside, which the engine checks.
            return "unknown"
        if isinstance(hint, TypeVar) and hint.__bound__:
            return self.type_of(hint.__bound__)
        if is_typeddict(origin) or hasattr(origin, "_fields"):
            return self._declared(origin)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(map(self.type_of, arguments))
        if origin is list and arguments:
            item = self.type_of(arguments[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is dict and arguments[:1] == (str,):
            return f"Record<string, {self.type_of(arguments[1])}>"
        if origin is Generator:  # A search reaches the page as its answer.
            return self.type_of(arguments[2] or NoneType)
        raise TypeError(f"{hint} may not cross the boundary")

    def fields(self, hints: dict[str, Any], optional: Iterable[str] = ()) -> list[str]:
        marks = dict.fromkeys(optional, "?")
        return [f"{name}{marks.get(name, '')}: {self.type_of(one)}" for name, one in hints.items()]

    def _declared(self, shape: Any) -> str:
        name: str = RENAMED.get(shape.__name__, shape.__name__)
        if self._named.setdefault(name, shape) is not shape:
            raise TypeError(f"two types are called {name}")
        if name not in self.written:
            fields = self.fields(get_type_hints(shape), getattr(shape, "__optional_keys__", ()))
            is_row = not is_typeddict(shape)
            row = f"export type {name} = [{', '.join(fields)}];"
            self.written[name] = row if is_row else _interface(name, fields)
        return name


def _interface(name: str, fields: Iterable[str]) -> str:
    return "".join([f"export interface {name} {{\n", *(f"  {field};\n" for field in fields), "}"])


def boundary_types() -> str:
    types = Declarations()
    calls = []
    for name in CALLS:
        hints = get_type_hints(function_for(name))
        result = types.type_of(hints.pop("return"))
        arguments = "; ".join(types.fields(hints))
        calls.append(f"{name}: {{ args: {{ {arguments} }}; result: {result} }}")
    boards = types.fields({game.about["board"]: game.view.board_type for game in every_game()})
    types.type_of(SiteData)
    own = [shape for game in every_game() for shape in game.view.page_types]
    names = {shape: types.type_of(shape) for shape in (Paragraph, Numbered, Buttons, *own)}
    blocks = (name for shape, name in names.items() if "kind" in get_type_hints(shape))
    types.written["Block"] = f"export type Block = {' | '.join(blocks)};"
    parts = [
        HEADER,
        IMPORTS,
        _interface("Calls", calls),
        _interface("Boards", boards),
        f"export type Command = {types.type_of(Command)};",
        f"export type EngineCommand = {types.type_of(EngineCommand)};",
        f"export type Topic = {types.type_of(Topic)};",
        *(text for _, text in sorted(types.written.items())),
    ]
    return "\n\n".join(parts) + "\n"


def constants() -> str:
    lines = (
        f"export const {name} = {json.dumps(getattr(module, name))};"
        for module, names in CONSTANTS.items()
        for name in names
    )
    return "\n".join([HEADER, *lines, ""])


if __name__ == "__main__":
    CONSTANTS_FILE.write_text(constants(), encoding="utf-8", newline="\n")
    TYPES_FILE.write_text(boundary_types(), encoding="utf-8", newline="\n")
