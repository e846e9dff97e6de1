"""What the poker commands share: the table, a deal with its heading, and a scored grid."""

from pyengine.api.poker import drawing
from pyengine.api.poker.tables import table_of
from pyengine.api.poker.typed_tables import TABLE_NAMES
from pyengine.cli.arguments import argument, argument_type
from pyengine.cli.command import card_text, title
from pyengine.core.game import Link
from pyengine.games.poker.grid import PartGrid
from pyengine.games.poker.hands import AMERICAN, NAMED_TABLES, Table
from pyengine.games.poker.notation import read_table
from pyengine.text.links import link_text

TABLE = argument(
    "--table",
    type=argument_type(table_of),
    help=f"how hands score: {TABLE_NAMES}, ten numbers from nothing up to a royal flush, or a "
    "family and a seed such as random:7 (default: a link's table, or else american)",
)


def opened(link: Link, table: Table | None) -> tuple[str, str, Table]:
    """A heading, the deal as a link that the API takes, and the table to score on."""
    deal, moves, _ = link
    table = table or read_table(deal.game.parameters.get("table"), NAMED_TABLES)
    return f"{title(deal)}, {drawing.table_title(table)}", link_text(deal, moves), table


def scored_grid(grid: PartGrid, table: Table = AMERICAN) -> str:
    return drawing.scored_board(grid, table).text(card_text)
