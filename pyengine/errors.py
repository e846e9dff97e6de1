"""The errors that the engine raises. Each message is fit to show a player."""

from pyengine.language import Text, plain, say

OUT_OF_TIME = say("the answer is not known: the search ran out of time")


class FaceUpError(ValueError):
    """Input that the engine refuses, or a question that it cannot answer."""

    def __init__(self, message: Text | str = "") -> None:
        """A string will do for an error that the page never shows."""
        super().__init__(str(message))
        self.problem = plain(message)


class UnreadableError(FaceUpError):
    """Text that is not a deal, a link or a backup."""


class NotKnownError(FaceUpError):
    """A search that gave up. It says nothing of what the answer is."""

    def __init__(self, message: Text | str = OUT_OF_TIME) -> None:
        super().__init__(message)


class IllegalMoveError(FaceUpError):
    """A move that the rules do not allow in this position."""
