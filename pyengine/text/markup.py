"""Taking off what a chat, a mail or a forum adds to pasted text. Each line keeps its number."""

import re

# Soft hyphens, joiners, direction marks and byte-order marks.
INVISIBLE = re.compile("[\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
OTHER_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
# A Japanese keyboard types these for letters, digits and the comma.
FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)} | {ord("、"): ord(",")}
LINE_END = re.compile("\r\n|[\r\n\u2028\u2029]")
# Only one space goes with the marks, since a drawn board needs the rest.
QUOTING = re.compile(r"\A(?:\s*(?:>|&gt;))+ ?")
FENCE = re.compile(r"\s*(?:`{3,}|~{3,})\s*([a-z]{3,})?\s*")
BULLET = re.compile(r"\A\s*[•◦▪‣·]")
CODE_MARK = re.compile(r"`|\[/?(?:code|pre|quote)(?:=[^\][]*)?\]", re.IGNORECASE)


def visible(text: str) -> str:
    r"""The text as it looks.

    >>> visible("\u200e5\u200bH\xa0９Ｃ")
    '5H 9C'
    """
    return OTHER_SPACE.sub(" ", INVISIBLE.sub("", text)).translate(FULL_WIDTH)


def without_markup(text: str) -> str:
    r"""The text with no invisible marks, quoting or code fences, and with dashes for bullets.

    >>> without_markup("> ```\n> •5H\n> •9C```").split("\n")
    ['', '- 5H', '- 9C']
    """
    lines = (QUOTING.sub("", line) for line in LINE_END.split(visible(text)))
    bare = ("" if FENCE.fullmatch(line) else CODE_MARK.sub("", line) for line in lines)
    return "\n".join(BULLET.sub("- ", line) for line in bare)
