"""Fourteen Out as text: a column to a line, or the rows as they lie on the table."""

from collections import Counter
from itertools import accumulate, pairwise

from pyengine.core.cards import RANKS, Card, Layout, face_of
from pyengine.core.notation import Mistake, ParsedCards
from pyengine.games.fourteen import words
from pyengine.games.fourteen.rules import Position
from pyengine.games.fourteen.spreads import Spread
from pyengine.language import Text, labelled, listed, say, say_plural
from pyengine.text.limits import quoted
from pyengine.text.links import unpacked
from pyengine.text.shortfall import shortfall
from pyengine.text.tokens import COLUMN_WORD, EMPTY_COLUMN, Line, gap_after
from pyengine.text.typed import Checker, both, cards_missing
from pyengine.text.words import so_many

ON_ONE_LINE = say("The cards are on one line, so they are read column by column, not row by row.")


class Columns:
    title = words.TITLE
    in_columns = True

    def __init__(self, spread: Spread) -> None:
        self._spread = spread
        self.slots = spread.heights
        self.decks = spread.decks

    def parse(self, text: str) -> ParsedCards:
        from pyengine.games.fourteen import printouts  # Late, to start sooner.
        from pyengine.text.surroundings import laid_out

        spread = self._spread
        if (named := printouts.spread_named(text)) and named != spread:
            message = say("this is {game}, not {other}", game=named.title, other=spread.title)
            return ParsedCards([], [Mistake(1, 0, len(text), message)], None)
        if drawn := printouts.drawn_columns(text, spread):
            return self._lay_columns(drawn)
        # Read a column to a line, what is left of a drawing would be another position.
        is_drawn = bool(named or printouts.DRAWN_SPACING.search(text))
        return laid_out(text, COLUMN_WORD, self._lay, self, spread.rows, is_whole_needed=is_drawn)

    def unpack(self, text: str) -> ParsedCards:
        return self._lay_columns(unpacked(text), in_link=True)

    def remark(self, layout: Layout) -> Text | None:
        return shortfall(layout, self.slots, self.decks)

    def _lay(self, lines: list[Line]) -> ParsedCards:
        if len(lines) == 1 and len(lines[0]) > sum(self.slots) / 2:
            return self._lay_one_line(lines[0])
        # A row that is a card long or short is still a row, and is refused as one.
        width, tallest = self._spread.width, self._spread.tallest
        rows = sum(abs(len(line) - width) <= 1 and len(line) > tallest for line in lines)
        are_rows = rows and rows * 2 >= len(lines)
        return self._lay_rows(lines) if are_rows else self._lay_columns(lines)

    def _lay_one_line(self, line: Line) -> ParsedCards:
        """Only a whole deal shows where its columns end."""
        starts = accumulate(self.slots[:-1], initial=0)
        laid = self._lay_columns([line[start:end] for start, end in pairwise([*starts, len(line)])])
        missing = cards_missing((card for pile in laid.piles for card in pile), self.decks)
        return laid._replace(missing=missing or laid.missing, doubt=ON_ONE_LINE)

    def _lay_columns(self, lines: list[Line], in_link: bool = False) -> ParsedCards:
        width, tallest = self._spread.width, self._spread.tallest
        checker = Checker(self.decks, whole_decks=True, in_link=in_link)
        placed = [line[1:] if line and line[0].text == EMPTY_COLUMN else line for line in lines]
        columns: list[list[Card]] = [[] for _ in range(width)]
        for column, typed in zip(columns, placed, strict=False):
            column += checker.take(typed[:tallest])
            checker.refuse_extra(
                typed[tallest:], say("a column holds at most {most} cards", most=tallest)
            )
        for line in filter(None, lines[width:]):
            checker.refuse_room(line, say("there are only {columns} columns", columns=width))
        cards = [card for column in columns for card in column]
        missing = _partners_missing(cards, self.decks) if lines else say("there are no cards")
        return checker.parse(columns, missing, placed)

    def _lay_rows(self, lines: list[Line]) -> ParsedCards:
        widths, rule = self._spread.rows, _rows_rule(self._spread.rows)
        lines = _levelled(lines, self._spread)
        checker = Checker(decks=self.decks, whole_decks=True)
        columns: list[list[Card]] = [[] for _ in range(widths[0])]
        for line, width in zip(lines, widths, strict=False):
            for column, word in zip(columns, line[:width], strict=False):
                column += checker.take([word])
            full = say_plural(
                "this row of a deal as it lies has {count} card",
                "this row of a deal as it lies has {count} cards",
                width,
            )
            checker.refuse_extra(line[width:], full)
        for line in lines[len(widths) :]:
            checker.refuse_extra(line, rule)
        missing = cards_missing((card for column in columns for card in column), self.decks)
        # The last row may still be being typed. In another, no card's column is sure.
        whole = zip(lines[:-1], widths[:-1], strict=False)
        short = [line for line, width in whole if len(line) < width]
        for line in short:
            checker.refuse(line, _short_row(line, missing))
        gapped = [[gap_after(line[-1])] if line in short else line for line in lines]
        return checker.parse(columns, missing and labelled(missing, rule), _down_the_rows(gapped))


def position_text(position: Position) -> str:
    """One column a line, uncovered card last. An empty column is a colon."""
    return "\n".join(" ".join(map(face_of, column)) or EMPTY_COLUMN for column in position.columns)


def _rows_rule(widths: tuple[int, ...]) -> Text:
    """
    >>> print(_rows_rule((12, 12, 12, 12, 4)))
    a deal typed as it lies has 4 lines of 12 and one line of 4
    """
    runs = (
        # Translators: For {lines}, as an object. {length} is a number of cards.
        say_plural("one line of {length}", "{count} lines of {length}", count, length=width)
        for width, count in Counter(widths).items()
    )
    # Translators: "As it lies" is row by row, as the cards look on the table.
    return say("a deal typed as it lies has {lines}", lines=listed(runs))


def _short_row(line: Line, missing: Text | None) -> Text:
    short = say_plural(
        "the row that starts {text} has only {count} card",
        "the row that starts {text} has only {count} cards",
        len(line),
        text=quoted(line[0].text),
    )
    return say("{problem}: mend it in the text", problem=both(short, missing) if missing else short)


def _levelled(lines: list[Line], spread: Spread) -> list[Line]:
    """Rows typed in dealing order, below the first column's lead, as if level at the top."""
    above = next(at for at, line in enumerate(lines) if len(line) > spread.tallest)
    lead = [word for line in lines[:above] for word in line]
    if not 0 < len(lead) == spread.lead:
        return lines
    first = lead + [line[0] for line in lines[above:]]
    others = [line[1:] for line in lines[above:]] + [[]] * len(lead)
    return [[word, *rest] for word, rest in zip(first, others, strict=True)]


def _down_the_rows(rows: list[Line]) -> list[Line]:
    """Each column's words. A short row leaves a gap in those that go on below it."""
    columns: list[Line] = [[] for _ in range(max(map(len, rows)))]
    for depth, row in enumerate(rows):
        for column, word in zip(columns, row, strict=False):
            column += [*(gap_after(short[-1]) for short in rows[len(column) : depth]), word]
    return columns


def _partners_missing(cards: list[Card], decks: int) -> Text | None:
    """Why some card can never be paired, if that is so."""
    held = Counter(card[0] for card in cards)
    uneven: list[Text] = [
        say(
            # Translators: As in "3 fives but 4 nines".
            "{so_many} but {others}",
            so_many=so_many(held[low], low),
            others=so_many(held[high], high),
        )
        for low, high in zip(RANKS[:6], reversed(RANKS), strict=False)
        if held[low] != held[high]
    ]
    if held["7"] % 2:
        uneven.append(so_many(held["7"], "7"))
    if not uneven:
        return None
    unpaired = say("not every card has a partner (the deal has {so_many})", so_many=uneven[0])
    missing = cards_missing(cards, decks)
    return both(missing, unpaired) if missing else unpaired
