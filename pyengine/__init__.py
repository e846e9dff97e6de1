"""Face Up: Fourteen Out and Poker Solitaire."""

__version__ = "1.0.0"
