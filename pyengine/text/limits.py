"""Limits on text from outside, and safe ways to mention it in a message."""

from pyengine.errors import FaceUpError, UnreadableError
from pyengine.language import Text, say, say_as

LONGEST_INPUT = 64 * 1024
TOO_LONG = say("this is too long for a deal or a link: the limit is 64 KiB")
LONGEST_QUOTE = 40


def check_length(text: str) -> str:
    if len(text) > LONGEST_INPUT or len(text.encode(errors="replace")) > LONGEST_INPUT:
        raise UnreadableError(TOO_LONG)
    return text


def printable(text: str) -> str:
    r"""The text on one line, with nothing in it that a terminal would obey.

    >>> print(printable("a\x1b[2J\n"))
    a\x1b[2J\n
    """
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, longest: int = LONGEST_QUOTE) -> Text:
    """The text in quotation marks, cut short if it is long."""
    cut = "..." if len(text) > longest else ""
    return say_as("quotation marks", '"{text}"', text=printable(text[:longest]) + cut)


def check_seconds(seconds: float) -> None:
    if not seconds >= 0:
        raise FaceUpError(f"the time limit must be 0 seconds or more, not {seconds}")
