"""Telling a board from the words around it: a title, a greeting or a sign-off.

Around a whole deal any words may go, since every card is there. Around part of one, only
words that cannot be a try at cards.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from pyengine.core.notation import Mistake, Word
from pyengine.language import Phrase, say
from pyengine.text.tokens import (
    CARD,
    EMPTY_COLUMN,
    RANK,
    Line,
    card_share,
    mistake_at,
    quotation_of,
)

WORD_OF_PROSE = re.compile(r"[^\W\d]{3}|\b(?:hi|yo|ok)\b|[^\x00-\u2bff\ufe0e\ufe0f]", re.IGNORECASE)
RULE_OR_SMILE = re.compile(r"[\W_]{2,}")
# A card, or a slip for one. "As" and "Ah" are words, unless they are in capitals.
NEAR_CARD = re.compile(
    rf"[♣♦♥♠]|\b(?:(?:10|[1-9])[A-Za-z]|[ATJQK][CDHS]|[CDHS](?:{RANK})"
    r"|(?i:(?:club|diamond|heart|spade|joker)s?))\b"
)
RUN_OF_CARDS = re.compile(f"(?:{CARD.pattern}){{2,}}", CARD.flags)
LONGEST_CARD = len("10H")

NOT_CARDS = say(
    "{text} is not cards, and the deal is not whole without it: correct or remove this line"
)
AMONG_CARDS = say("{text} has cards both above and below it: keep only the deal")
CARD_OR_WORD = say(
    "{text} stands apart, and may be a card or a word: remove it, or put it with the cards"
)


class TypedBoard(NamedTuple):
    """The lines to read as cards, and what is in doubt around them."""

    lines: list[Line]
    doubts: list[Mistake]


def is_prose(line: Line) -> bool:
    """Whether the line is plainly words, though it may mention a card."""
    if card_share(line) > 0.5 or any(RUN_OF_CARDS.fullmatch(word.text) for word in line):
        return False
    text = " ".join(word.text for word in line if not word.card)
    return bool(WORD_OF_PROSE.search(text) or RULE_OR_SMILE.fullmatch(text))


def is_only_prose(line: Line) -> bool:
    """Whether the line is words, with no card or try at one among them."""
    return is_prose(line) and not any(map(_is_near_card, line))


def board_in(lines: list[Line], whole: int, *, is_whole_needed: bool) -> TypedBoard:
    """A deal has `whole` cards. With `is_whole_needed`, no words may go around fewer."""
    inside = [at for at, line in enumerate(lines) if not _may_surround(line)]
    if not inside:
        return TypedBoard(_without_lead_in([], lines, whole) or lines, [])
    first, end = inside[0], inside[-1] + 1
    above, board, below = lines[:first], lines[first:end], lines[end:]
    board = _without_lead_in(above, board, whole) or board
    doubts = [*_words_between(board), *_lone_cards(board, whole)]
    if _size(board) >= whole:
        return TypedBoard(board, doubts)
    unsure = [line for line in above + below if is_whole_needed or not is_only_prose(line)]
    # A line that is much like cards is read with them, so that its slip is pointed out.
    wordy = [line for line in unsure if _is_wordy(line)]
    kept = [line for line in unsure if not _is_wordy(line)]
    doubts += [_doubt(line, NOT_CARDS) for line in wordy]
    return TypedBoard(sorted(board + kept, key=lambda line: line[0].start), doubts)


def _may_surround(line: Line) -> bool:
    if is_prose(line):
        return True
    is_slip = any(word.card for word in line) or all(map(_is_near_card, line))
    return card_share(line) <= 0.5 and not is_slip


def _without_lead_in(above: list[Line], board: list[Line], whole: int) -> list[Line] | None:
    """A whole deal whose first line starts with a speaker's name or a few words, and a colon."""
    for lines in filter(None, (board, above[-1:] + board)):
        first, *rest = lines
        ends = [at for at, word in enumerate(first, 1) if word.text[1:].endswith(":")]
        lead, cards = (first[: ends[-1]], first[ends[-1] :]) if ends else ([], [])
        # Fewer cards than the next line has may be a remark about the deal.
        is_line = cards and all(word.card for word in cards) and len(cards) >= _size(rest[:1])
        if is_line and not any(map(_is_near_card, lead)) and _size([cards, *rest]) == whole:
            return [cards, *rest]
    return None


def _words_between(board: list[Line]) -> list[Mistake]:
    between = (line for line in board[1:-1] if _is_wordy(line) and is_only_prose(line))
    return [_doubt(line, AMONG_CARDS) for line in between]


def _lone_cards(board: list[Line], whole: int) -> list[Mistake]:
    """Two letters by themselves may be a card, or else initials or a word such as "Ah"."""
    breaks = [below[0].line - above[0].line > 1 for above, below in pairwise(board)]
    is_spaced_out = all(breaks) and (len(breaks) > 1 or _size(board) < whole)
    lone = [
        board[end]
        for end, beside in ((0, 1), (-1, -2))
        if breaks and len(board[end]) == 1 and (word := board[end][0]).card and word.text.isalpha()
        if (breaks[end] and not is_spaced_out)
        or (word.text.istitle() and _is_in_capitals(board[beside]))
    ]
    return [_doubt(line, CARD_OR_WORD) for line in lone]


def _is_near_card(word: Word) -> bool:
    return bool(NEAR_CARD.search(word.text) or RUN_OF_CARDS.fullmatch(word.text))


def _size(lines: list[Line]) -> int:
    return sum(word.text != EMPTY_COLUMN for line in lines for word in line)


def _is_in_capitals(line: Line) -> bool:
    return len(line) > 1 and all(word.text == word.text.upper() for word in line)


def _is_wordy(line: Line) -> bool:
    return card_share(line) < 0.5 and any(len(word.text) > LONGEST_CARD for word in line)


def _doubt(line: Line, problem: Phrase) -> Mistake:
    return mistake_at(line, problem.filled(text=quotation_of(line)))
