"""The errors that the engine raises for bad input. Each message is fit to show a player."""


class FaceUpError(ValueError):
    """Input that the engine refuses."""


class UnreadableError(FaceUpError):
    """Text that is not a deal, a link or a backup."""


class IllegalMoveError(FaceUpError):
    """A move that the rules do not allow in this position."""
