"""A year of dailies, for tests that move it."""

import zlib
from datetime import UTC, datetime
from functools import cache

from tools.bench.veteran import as_text, upgraded, veteran_backup

DAYS = 365
GAMES = 3 * DAYS
RESTORED = f"Games restored: {GAMES:,}."


@cache
def year_of_dailies():
    """It ends today in UTC. In any zone its streak is therefore still running."""
    return upgraded(veteran_backup(GAMES, datetime.now(UTC).date())).encode()


def year_as_text():
    return as_text(zlib.compress(year_of_dailies()))
