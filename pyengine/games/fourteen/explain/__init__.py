"""Why a position cannot be won."""
