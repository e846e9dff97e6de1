"""The errors that the engine raises. Each message is fit to show a player."""


class FaceUpError(ValueError):
    """Input that the engine refuses, or a question that it cannot answer."""


class UnreadableError(FaceUpError):
    """Text that is not a deal, a link or a backup."""


class NotKnownError(FaceUpError):
    """A search that gave up. It says nothing of what the answer is."""

    def __init__(self, message: str = "the answer is not known: the search ran out of time"):
        super().__init__(message)


class IllegalMoveError(FaceUpError):
    """A move that the rules do not allow in this position."""
