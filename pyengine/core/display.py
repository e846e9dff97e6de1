"""Lets a value show itself. The page loads such values, so this imports no drawing code."""

from typing import Any, TypeVar

Shown = TypeVar("Shown")


def drawn(cls: type[Shown]) -> type[Shown]:
    """Have print(), IPython and notebooks show what the class's `_drawing()` returns.

    A mixin would not do: a NamedTuple takes none, and IPython prefers a dataclass's own repr.
    """
    methods = {"__str__": _text, "_repr_pretty_": _pretty, "_repr_html_": _html}
    for name, method in methods.items():
        setattr(cls, name, method)
    return cls


def _text(value: Any) -> Any:
    return value._drawing().text()


def _html(value: Any) -> Any:
    return value._drawing().html()


def _pretty(value: Any, printer: Any, cycle: bool) -> None:
    """IPython's own line breaks keep a board aligned inside a list."""
    for number, line in enumerate(str(value).splitlines()):
        if number:
            printer.break_()
        printer.text(line)
