"""Telling a board from the words around it.

A whole deal's cards, in the lines of a deal, are that deal, whatever words surround them. Any
other board may have only list marks, and lines above and below it with nothing like a card.
"""

import re
from collections.abc import Callable, Iterator
from unicodedata import category

from pyengine.core.notation import Mistake, Notation, ParsedCards
from pyengine.language import say, sentences
from pyengine.text.tokens import (
    CARD,
    GRID_WORD,
    RANK,
    Line,
    card_share,
    lines_of,
    mistake_at,
    quotation_of,
)

_LETTER = r"[0-9A-Za-z\xc0-\u1fff]"
_GAP = r"(?:\?|\.\.)"
_CARD = rf"(?:(?<!{_LETTER})(?:(?ai:{CARD.pattern})|\d[A-Z])(?!{_LETTER})|(?<!\S){_GAP}(?!\S))"
_TYPO = rf"(?:(?i:{RANK})\w?|\w{{1,3}}[CDHS♣♦♥♠])"
_SPACE = r"""[\s,;"'“”‘’]+"""
# Cards with no word between them. A gap or a typo stays in its run, to be pointed out there.
RUN = rf"^ *: *$|{_CARD}(?:{_SPACE}(?:{_TYPO}{_SPACE})?{_CARD})*"
MARKS = ("?", "..", ":")  # of a gap, an empty cell and an empty column
LONGEST_MENTION = 3  # so many cards together may be part of a sentence

PROSE = re.compile(r"[^\W\d]{3}|\b(?i:hi|yo|ok)\b|[^\x00-\u2bff\ufe0e\ufe0f]|\A[\W_]{2,}\Z")
NEAR_CARD = re.compile(
    rf"[♣♦♥♠]|\b(?:(?:10|[1-9])[A-Za-z]|[ATJQK][CDHS]|[CDHS]-?(?:{RANK})"
    rf"|(?i:(?:club|diamond|heart|spade|joker)s?|(?:{CARD.pattern}){{2,}}))\b"
)
SLIP = re.compile(rf"\w{{1,3}}|(?i:{CARD.pattern})+")
LIST_MARK = re.compile(r"\(?[0-9]{1,3}[.):]|[-–—*+]")
LINE_NUMBER = re.compile(r"(?<![\d:./,-])(\d{1,3})[.):\s-]*\Z")
_WORD = r"[Aa][dhs]\b"  # a card too
WORD_BEFORE = re.compile(rf"(?<=[^\W\d] ){_WORD}|{_WORD}, \w+ ")
WORD_AFTER = re.compile(rf"{_WORD} [^\W\d]")

REMOVE_WORDS = say("If the cards are right, remove the words around them, such as {text}.")
CARD_OR_WORD = say(
    "{text} may be a card or a word: keep only the cards, together and written alike"
)
OUT_OF_STEP = say(
    "the numbered lines have {found} where {due} should be: a line may be missing or out of order"
)


def laid_out(
    text: str,
    word_form: re.Pattern[str],
    lay: Callable[[list[Line]], ParsedCards],
    notation: Notation,
    other_shape: tuple[int, ...] = (),
    *,
    is_whole_needed: bool = False,
) -> ParsedCards:
    """Lay out the board in a text. With `is_whole_needed`, no words may go around part of one."""
    # Where a slash is no part of a word, it ends a row.
    lines = lines_of(text, word_form, ".+" if word_form.match("/") else "[^/]+")
    whole, runs = sum(notation.slots), _written_alike(lines_of(text, GRID_WORD, RUN))
    alone, mention = set(map(tuple, lines)), min(LONGEST_MENTION, min(notation.slots) - 1)
    # A row is a run that fills its line, or is too long to be a mention of cards.
    rows = [run for run in runs if len(run) > mention or tuple(run) in alone]
    if _size(rows) == whole:
        lead, *between = _before_each(rows, text)
        # In another shape, a name such as JD could be making up for a card that is missing.
        is_apart = tuple(rows[0]) in alone or lead.rstrip().endswith(":")
        is_block = is_apart and not any(map(word_form.search, between))
        if is_block or tuple(map(len, rows)) in (notation.slots, (whole,), other_shape):
            return lay(rows).after([*_out_of_step(rows, text), *_may_be_words(rows, text)])

    board = lines if is_whole_needed else _but_for_prose(lines)
    words = [word for line in board for word in line if not word.card and word.text not in MARKS]
    # Now a row may be a card short.
    rows = [run for run in runs if len(run) >= mention or tuple(run) in alone]
    lacking = whole - _size(rows)
    are_slips = len(words) <= lacking and all(SLIP.fullmatch(word.text) for word in words)
    if words and not are_slips and lacking < whole / 4 and not is_whole_needed:
        # What is wrong with nearly a whole deal is more use than that its words are no cards.
        if (laid := lay(rows)).mistakes or laid.missing:
            return laid
        advice = REMOVE_WORDS.filled(text=quotation_of(words[:1]))
        return laid.after([mistake_at(words[:1], sentences(notation.remark(laid.layout), advice))])
    unsure = _may_be_words(board, text) if _size(board) >= whole else ()
    return lay(board).after([*_out_of_step(board, text), *unsure])


def is_prose(line: Line) -> bool:
    """Whether the line is plainly words, with no card or try at one among them."""
    others = " ".join(word.text for word in line if not word.card)
    is_near = card_share(line) > 0.5 or any(NEAR_CARD.search(word.text) for word in line)
    return bool(PROSE.search(others)) and not is_near


def _written_alike(runs: list[Line]) -> list[Line]:
    """Without any word at a run's end that only looks like a card, as "as" does beside "9H"."""
    usual = {category(word.text[-1]) for run in runs for word in run[2:-2]}
    kept = []
    for run in runs:
        alike = [not word.text.isalnum() or category(word.text[-1]) in usual for word in run]
        if any(alike):
            kept.append(run[alike.index(True) : len(run) - alike[::-1].index(True)])
    return kept if usual else runs


def _but_for_prose(lines: list[Line]) -> list[Line]:
    items = [line[1:] if line[1:] and LIST_MARK.fullmatch(line[0].text) else line for line in lines]
    inside = [at for at, item in enumerate(items) if not is_prose(item)]
    board = slice(inside[0], inside[-1] + 1) if inside else slice(None)
    marked = [item != line for item, line in zip(items[board], lines[board], strict=True)]
    # Copying often loses the first line's mark. One by itself may be a signature's, as in "- JD".
    is_list = any(marked[:1]) or (len(marked) > 2 and all(marked[1:]))
    return items[board] if is_list else lines[board]


def _out_of_step(rows: list[Line], text: str) -> Iterator[Mistake]:
    labels = (part.split("\n", 1)[-1].rstrip()[-9:] for part in _before_each(rows, text))
    numbers = {at: int(one[1]) for at, one in enumerate(map(LINE_NUMBER.search, labels)) if one}
    # Markdown lets every line be "1.", and a programmer may count from 0.
    if len(set(numbers.values())) > 1:
        first = min(1, *numbers.values())
        for at in (at for at, number in numbers.items() if number != first + at):
            yield mistake_at(rows[at], OUT_OF_STEP.filled(found=numbers[at], due=first + at))


def _may_be_words(rows: list[Line], text: str) -> Iterator[Mistake]:
    """Initials that stand apart, and an "as" or "Ah" that is beside a word or among capitals."""
    is_in_capitals = sum(word.text[-1].islower() for row in rows for word in row) < _size(rows) / 4
    breaks = [part.count("\n") > 1 for part in _before_each(rows, text)[1:]]
    for end, beside in ((0, 1), (-1, -2)) if breaks else ():
        is_apart = breaks[end] and (len(rows[beside]) > 1 or not all(breaks))
        if is_apart and len(rows[end]) == 1 and rows[end][0].text.isalpha():
            yield mistake_at(rows[end], CARD_OR_WORD.filled(text=quotation_of(rows[end])))
    for row in rows:
        for word, as_word in ((row[0], WORD_BEFORE), (row[-1], WORD_AFTER)):
            is_word = as_word.match(text, word.start)
            if is_word or (is_in_capitals and re.fullmatch(_WORD, word.text)):
                yield mistake_at([word], CARD_OR_WORD.filled(text=quotation_of([word])))


def _before_each(rows: list[Line], text: str) -> list[str]:
    ends = [0, *(row[-1].end for row in rows)]
    return [text[end : row[0].start] for end, row in zip(ends, rows, strict=False)]


def _size(lines: list[Line]) -> int:
    return sum(word.text != ":" for line in lines for word in line)
