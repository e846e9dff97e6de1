"""Annealing, the proof, par and hints on the dailies of 2027, beside annealing in JavaScript."""

import json
from base64 import b64encode
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path
from statistics import mean, median, quantiles
from subprocess import check_output
from time import process_time

from tqdm import tqdm

from pyengine.core.search import Found, Search, finish
from pyengine.games.poker.deals import PokerDeal, daily_puzzle
from pyengine.games.poker.grid import LINES
from pyengine.games.poker.puzzle.goals import target_for
from pyengine.games.poker.search.anneal import PASSES, STEPS, anneal
from pyengine.games.poker.search.beam import beam_for
from pyengine.games.poker.search.best import best_grid
from pyengine.games.poker.search.line_sums import LineSums
from pyengine.games.poker.search.routes import hint_route, par_route
from tools.environment import program

DAYS = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


def in_javascript(deals: list[PokerDeal]) -> list[tuple[int, float]]:
    """The score and the seconds of each deal's annealing in Node."""
    lookup = [b64encode(bytes(row)).decode() for row in LineSums(deals[0].cards).lookup]
    lines: list[object] = [{"lookup": lookup, "lines": LINES, "passes": PASSES, "steps": STEPS}]
    for deal in deals:
        sums = LineSums(deal.anneal_from)
        lines.append({"ranks": sums.ranks, "suits": sums.suits, "state": deal.stream_state})
    command = [program("node"), str(Path(__file__).with_name("anneal.js"))]
    printed = check_output(command, input="\n".join(map(json.dumps, lines)), text=True)
    return [(int(score), float(took)) for score, took in map(str.split, printed.splitlines())]


def timed(search: Search[Found], times: list[float]) -> Found:
    start = process_time()
    answer = finish(search)
    times.append(process_time() - start)
    return answer


def run() -> None:
    deals = list(map(daily_puzzle, DAYS))
    scores, took = zip(*in_javascript(deals), strict=True)
    times: dict[str, list[float]] = defaultdict(list)
    proven, pars = 0, []
    for deal, score in zip(tqdm(deals, disable=None, leave=False), scores, strict=True):
        annealed = timed(anneal(deal), times["annealing"])
        if annealed.score != score:
            raise AssertionError(f"the annealers disagree on {deal}")
        best = timed(best_grid(deal.cards, known=annealed.grid), times["proven best"])
        beam = timed(beam_for(deal.cards), times["beam's tables"])
        par = par_route(beam, deal.cards, target_for(annealed.score), annealed.grid)
        pars.append(len(timed(par, times["par"]).swaps))
        timed(hint_route(beam, [deal.cards], best.score, [best.grid]), times["hint to Perfect"])
        proven += best.proven
    baseline = median(took)
    print(f"Poker, the Daily puzzles of 2027: {proven} of {len(DAYS)} proven")
    print(f"Par: mean {mean(pars):.2f}, from {min(pars)} to {max(pars)}")
    print(f"Baseline, the same annealing in JavaScript: {baseline * 1000:.1f} ms")
    print(f"{'ms (baselines)':16}{'median':>16}{'95th percentile':>18}{'worst':>16}")
    for name, seconds in times.items():
        middle, high, worst = (
            f"{figure * 1000:.0f} ({figure / baseline:.1f})"
            for figure in (median(seconds), quantiles(seconds, n=20)[-1], max(seconds))
        )
        print(f"{name:16}{middle:>16}{high:>18}{worst:>16}")
