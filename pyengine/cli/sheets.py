"""CSV files, written so that a spreadsheet takes what people typed as text."""

import csv
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from pyengine.api.files import FileKind, start_of
from pyengine.text.names import MONTHS

LONGEST_HEADING = 200
# The apostrophe is here so that taking one off the start of a cell always gives back the text.
FORMULA = re.compile(r"[\t\r']|\s*[=+\-@#]")
# Where a semicolon parts the cells, as in German, what follows one begins a cell.
LATER_FORMULA = re.compile(r"(?<=;)(?=[\s\"]*[=+\-@＝＋－＠])")
MONTH = "|".join(f"{name}|{name[:3]}" for name in (*MONTHS, "Sept"))
# What a spreadsheet may turn into a number, a date, a time or a truth value.
VALUE = re.compile(rf"(?:(?:{MONTH})?[\W_]*\d|(?:true|false)\Z)", re.IGNORECASE)


class Sheet(NamedTuple):
    """A kind of CSV file."""

    name: str  # such as "a census"
    headings: Sequence[str]
    has_names: bool = False  # whether its text comes from other people

    @property
    def kind(self) -> FileKind:
        return FileKind(self.name, self._matches)

    @contextmanager
    def writing(self, path: Path) -> Iterator[Callable[[Mapping[str, object]], object]]:
        # Excel reads UTF-8 rightly only after a byte-order mark. The other files are ASCII.
        with path.open(
            "w", encoding="utf-8-sig" if self.has_names else "utf-8", newline=""
        ) as file:
            csv.writer(file).writerow(self.headings)
            writer = csv.writer(
                file, quoting=csv.QUOTE_NONNUMERIC if self.has_names else csv.QUOTE_MINIMAL
            )
            yield lambda row: writer.writerow(self._cell(row[name]) for name in self.headings)

    def _cell(self, value: object) -> object:
        if isinstance(value, bool):
            return str(value).lower()
        return as_text(value) if self.has_names and isinstance(value, str) else value

    def _matches(self, path: Path) -> bool:
        """A spreadsheet may have saved it again, with quotes or semicolons."""
        heading = start_of(path, LONGEST_HEADING).partition(b"\n")[0].decode("utf-8", "replace")
        return re.findall(r"\w+", heading) == list(self.headings)


def as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running or converting what follows it.

    >>> print(*map(as_text, ["Ana", "R2-D2", "=1+1", "007", "May 5", "a;=1"]))
    Ana R2-D2 '=1+1 '007 'May 5 a;'=1
    """
    plain = normalize("NFKC", text)
    mark = "'" if FORMULA.match(plain) or VALUE.match(plain) else ""
    return mark + LATER_FORMULA.sub("'", text)
