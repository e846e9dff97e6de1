"""A result as plain rows, which is what pandas.DataFrame and a CSV file both take."""

from collections.abc import Iterable, Sequence
from typing import Any

Rows = list[dict[str, Any]]


def rows_of(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> Rows:
    """
    >>> rows_of(["deal", "score"], [(1, 104)])
    [{'deal': 1, 'score': 104}]
    """
    return [dict(zip(headings, row, strict=True)) for row in rows]
