"""A poker grid as the command line, print() and notebooks draw it."""

from pyengine.api.drawing import CardRows, Drawing, LineNote, plain_card
from pyengine.api.english import counted
from pyengine.core.cards import Card
from pyengine.games.poker.grid import ROWS, SIDE, PartGrid, grid_score, line_scores
from pyengine.games.poker.hands import AMERICAN, TABLES, Table
from pyengine.games.poker.search.best.proof import obstacle_to_proof
from pyengine.games.poker.words import A_HAND


def bare_board(grid: PartGrid) -> CardRows:
    return CardRows([[grid[cell] for cell in row] for row in ROWS], is_grid=True)


def scored_board(grid: PartGrid, table: Table = AMERICAN) -> CardRows:
    """The grid with the hand of each row and column."""
    notes = [LineNote(str(line.points), line.hand) for line in line_scores(grid, table)]
    return bare_board(grid)._replace(row_notes=notes[:SIDE], column_notes=notes[SIDE:])


def scored_drawing(grid: PartGrid, table: Table, in_hand: Card | None = None) -> Drawing:
    hand = f" In hand: {plain_card(in_hand)}" if in_hand else ""
    return Drawing(scored_board(grid, table), score_sentence(grid, table) + hand)


def score_sentence(grid: PartGrid, table: Table) -> str:
    # The fractions of a user's own table may not add up exactly.
    return f"Score: {round(grid_score(grid, table), 9)} on {table_phrase(table)}."


def table_phrase(table: Table) -> str:
    return f"the {table_title(table)}" if table.name else "your own table"


def table_title(table: Table) -> str:
    """
    >>> table_title(AMERICAN), table_title(AMERICAN._replace(name=""))
    ('American table', 'table 0,2,5,10,15,20,25,50,75,100')
    """
    if not table.name:
        return f"table {','.join(map(str, reversed(table.points)))}"
    return f"{table.name.capitalize() if table in TABLES else table.name} table"


def cell_label(cell: int) -> str:
    """
    >>> cell_label(7)
    'r2c3'
    """
    return f"r{cell // SIDE + 1}c{cell % SIDE + 1}"


def goals_sentence(stars: tuple[int, int, int]) -> str:
    one, two, target = stars
    return f"Target: {target}. One star at {one}, two at {two}, three at {target}."


def par_sentence(swaps: int, target: int, proven: bool) -> str:
    verdict = "It is proven that no way is shorter." if proven else "A shorter way may exist."
    return f"Par: {counted(swaps, 'swap')} to the target of {target}. {verdict}"


def within_sentence(score: int, swaps: int, most: int, remedy: str | None) -> str:
    """There is a remedy if the score is not proven."""
    limit = counted(most, "swap")
    made = "" if swaps == most else f", which takes only {swaps}" if swaps else ", as the grid lies"
    if remedy:
        return f"Highest found within {limit}: {score}{made}. Not proven: {remedy}."
    return f"Best within {limit}: {score}{made}. It is proven that {limit} cannot make more."


def unproven_sentence(score: int, table: Table, remedy: str) -> str:
    if obstacle := obstacle_to_proof(table):
        hand, other = obstacle
        lesser = A_HAND.get(hand, "a line with no hand")
        remedy = f"the proof needs {A_HAND[other]} to score at least as much as {lesser}"
    return f"Highest found: {score}. Not proven: {remedy}."


def proven_sentence(score: int) -> str:
    return f"Best: {score}. It is proven that no grid of these cards scores more."
