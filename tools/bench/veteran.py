"""A backup of years of dailies."""

import json
import zlib
from base64 import b32encode
from datetime import UTC, date, datetime, time, timedelta
from itertools import cycle, islice
from random import Random
from typing import Any

from pyengine.app.validation import check_records
from pyengine.core.game import Deal
from pyengine.core.rules import move_text
from pyengine.core.search import finish
from pyengine.games import game_named
from pyengine.games.fourteen.solve.solver import winning_line
from pyengine.text.links import link_text

Played = tuple[list[str], dict[str, object]]
LAST_DAY = date(2026, 1, 1)


def veteran_backup(games: int, last_day: date = LAST_DAY) -> str:
    """In format 1, so that restoring it replays every game.

    Every move is legal. The searches' figures are made up, since they take too long to find.
    """
    chance = Random(1)
    players = {"fourteen": _win, "puzzle": _swap, "classic": _place}
    records = []
    for index, game in enumerate(islice(cycle(players), games)):
        day = last_day - timedelta(days=index // len(players))
        deal = Deal(game_named(game), day)
        moves, findings = players[game](deal, chance)
        began = datetime.combine(day, time(6), UTC) + timedelta(hours=chance.uniform(0, 16))
        ended = _written(began + timedelta(minutes=chance.uniform(2, 9)))
        records.append(
            {
                "v": 1,
                "id": f"{chance.getrandbits(64):x}",
                "deal": link_text(deal),
                "shared": "",
                "moves": " ".join(moves),
                "began": _written(began),
                "played": ended,
                "ended": ended,
                "helped": False,
                "summary": deal.game.scoring.summarise(deal.begin().after(moves)) | findings,
            }
        )
    return json.dumps({"kind": "faceup-backup", "v": 1, "records": records})


def upgraded(backup: str) -> str:
    """As the page would write it again."""
    records = finish(check_records(json.loads(backup)["records"]))["records"]
    contents = {"kind": "faceup-backup", "v": 2, "records": records}
    return json.dumps(contents, separators=(",", ":"))


def as_text(deflated: bytes) -> str:
    """The form that docs/formats.md gives for copied games."""
    letters = b32encode(deflated).decode().rstrip("=")
    return f"faceup-games-{len(letters)}-{letters}-end"


def oversized_text() -> str:
    """It unpacks to 1 GiB, and needs no end, since no reader should get there."""
    packer, megabyte = zlib.compressobj(), bytes(2**20)
    first, each = (packer.compress(megabyte) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return as_text(first + each * 1023)


def _written(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds")


def _win(deal: Deal[Any], chance: Random) -> Played:
    position, moves = deal.dealt, []
    for pair in finish(winning_line(position)) or ():
        moves.append(move_text(position.places_of(pair)))
        position = position.play(pair)
    return moves, {"level": "medium", "tries": 1, "chance": chance.uniform(0.01, 0.5)}


def _swap(deal: Deal[Any], chance: Random) -> Played:
    moves = [move_text(chance.sample(range(25), 2)) for _ in range(14)]
    score = deal.begin().after(moves).best_progress
    return moves, {"annealed": score, "best": score + 10}


def _place(_deal: Deal[Any], chance: Random) -> Played:
    return list(move_text(chance.sample(range(25), 25))), {
        "given_up": chance.randrange(900) / 10,
        "coach": chance.randrange(80, 180),
        "best": chance.randrange(180, 280),
    }
