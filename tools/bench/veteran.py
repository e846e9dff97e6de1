"""A backup of years of dailies, in format 1 so that restoring it replays every game."""

import json
from datetime import date, timedelta
from itertools import cycle, islice
from random import Random
from typing import Any

from pyengine.core.game import Deal
from pyengine.core.rules import move_text
from pyengine.core.search import finish
from pyengine.games import game_named
from pyengine.games.fourteen.solve.solver import winning_line
from pyengine.text.links import link_text

Played = tuple[list[str], dict[str, object]]
LAST_DAY = date(2026, 1, 1)


def veteran_backup(games: int) -> str:
    """Every move is legal. The searches' figures are made up, since they take too long to find."""
    chance = Random(1)
    players = {"fourteen": _win, "puzzle": _swap, "classic": _place}
    records = []
    for index, game in enumerate(islice(cycle(players), games)):
        day = LAST_DAY - timedelta(days=index // len(players))
        deal = Deal(game_named(game), day)
        moves, findings = players[game](deal, chance)
        ended = f"{day}T09:04:30.000+00:00"
        records.append(
            {
                "v": 1,
                "id": f"stored{index}",
                "deal": link_text(deal),
                "shared": "",
                "moves": " ".join(moves),
                "began": f"{day}T09:00:00.000+00:00",
                "played": ended,
                "ended": ended,
                "helped": False,
                "summary": deal.game.scoring.summarise(deal.begin().after(moves)) | findings,
            }
        )
    return json.dumps({"kind": "faceup-backup", "v": 1, "records": records})


def _win(deal: Deal[Any], _chance: Random) -> Played:
    position, moves = deal.dealt, []
    for pair in finish(winning_line(position)) or ():
        moves.append(move_text(position.places_of(pair)))
        position = position.play(pair)
    return moves, {"level": "medium", "tries": 1}


def _swap(deal: Deal[Any], chance: Random) -> Played:
    moves = [move_text(chance.sample(range(25), 2)) for _ in range(14)]
    score = deal.begin().after(moves).best_progress
    return moves, {"annealed": score, "best": score + 10}


def _place(_deal: Deal[Any], chance: Random) -> Played:
    return list(move_text(chance.sample(range(25), 25))), {
        "given_up": 49.5,
        "coach": 120,
        "best": 200,
    }
