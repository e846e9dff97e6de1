"""Taking off what a chat, a mail or a forum adds to pasted text. Each line keeps its number."""

import re

from pyengine.errors import UnreadableError
from pyengine.language import say
from pyengine.text.tokens import COLUMN_WORD, EMPTY_COLUMN, GAP, card_of

# Soft hyphens, joiners, direction marks and byte-order marks.
INVISIBLE = re.compile("[\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
OTHER_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
# A Japanese keyboard types these for letters, digits and the comma.
FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)} | {ord("、"): ord(",")}
LINE_END = re.compile("\r\n|[\r\n\u2028\u2029]")
# Only one space goes with the marks, since a drawn board needs the rest.
QUOTING = re.compile(r"\A(?:\s*(?:>|&gt;))+ ?")
FENCE = re.compile(r"\s*(?:`{3,}|~{3,})\s*([a-z]{3,})?\s*")
CODE_MARK = re.compile(r"`|\[/?(?:code|pre|quote)(?:=[^\][]*)?\]", re.IGNORECASE)
LIST_MARK = re.compile(r"\s*(?:\(?(?P<number>[0-9]{1,3})[.):]|[•◦▪‣·]|[-–—*+](?=\s))")
NOT_WORDS = (EMPTY_COLUMN, GAP, "..")
LONG_WORD = re.compile(r"[^\W\d]{4}")


def visible(text: str) -> str:
    r"""The text as it looks.

    >>> visible("\u200e5\u200bH\xa0９Ｃ")
    '5H 9C'
    """
    return OTHER_SPACE.sub(" ", INVISIBLE.sub("", text)).translate(FULL_WIDTH)


def without_markup(text: str) -> str:
    r"""The text with no invisible marks, quoting, code fences or list marks.

    >>> without_markup("> ```\n> 1. 5H\n> 2. 9C```").split("\n")
    ['', ' 5H', ' 9C']
    """
    lines = (QUOTING.sub("", line) for line in LINE_END.split(visible(text)))
    bare = ["" if FENCE.fullmatch(line) else CODE_MARK.sub("", line) for line in lines]
    return "\n".join(_without_list_marks(bare))


def _without_list_marks(lines: list[str]) -> list[str]:
    marks = [LIST_MARK.match(line) for line in lines]
    items = [line[mark.end() :] if mark else line for line, mark in zip(lines, marks, strict=True)]
    card_lines = [at for at, item in enumerate(items) if _is_cards(item)]
    marked = {at: mark for at in card_lines if (mark := marks[at])}
    # Copying often loses the first line's mark. Marks that start further down are those of a
    # list of moves, and one by itself may be a signature's, as in "- JD".
    if not marked or min(marked) - card_lines[0] > (1 if len(marked) > 1 else 0):
        return lines
    numbers = {at: int(mark["number"]) for at, mark in marked.items() if mark["number"]}
    _check_numbering(numbers, card_lines)
    return [items[at] if at in marked else line for at, line in enumerate(lines)]


def _is_cards(text: str) -> bool:
    words = COLUMN_WORD.findall(text)
    has_card = any(word in NOT_WORDS or card_of(word.strip("[]")) for word in words)
    return has_card and not LONG_WORD.search(text)


def _check_numbering(numbers: dict[int, int], card_lines: list[int]) -> None:
    """Numbers out of step mean a line left out or out of order, and so another deal."""
    # Markdown lets every line be "1.", and a programmer may count from 0.
    if set(numbers.values()) <= {1}:
        return
    for due, at in enumerate(card_lines, min(1, *numbers.values())):
        if numbers.get(at, due) != due:
            raise UnreadableError(
                say(
                    "the numbered lines have {found} where {due} should be: "
                    "a line may be missing or out of order",
                    found=numbers[at],
                    due=due,
                )
            )
