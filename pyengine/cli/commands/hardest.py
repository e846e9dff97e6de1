"""The hardest deals of a range, on every core."""

from argparse import Namespace
from contextlib import closing

from pyengine.api.fourteen.hardest import DealOdds, Ranking
from pyengine.cli.arguments import deal_range
from pyengine.cli.command import Printout
from pyengine.cli.jobs import each_result


def run(options: Namespace) -> Printout:
    numbers, ranking = deal_range(options), Ranking()
    # Each batch takes a copy of the ranking as it stands then, so later ones pass over more deals.
    contenders = each_result(ranking.contender, numbers, jobs=options.jobs, unit="deal", batch=5)
    with closing(contenders):
        found = ranking.of(contenders)
    deals, fewest = found
    facts: dict[str, object] = {
        "deals": list(map(_facts, deals)),
        "fewest_lines": fewest and _facts(fewest),
    }
    return Printout(facts, f"Deals {numbers[0]:,} to {numbers[-1]:,}\n\n{found}", found.rows())


def _facts(found: DealOdds) -> dict[str, object]:
    return {**found._asdict(), "lines": str(found.lines)}
