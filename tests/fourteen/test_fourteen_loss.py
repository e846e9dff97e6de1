"""What is said of a loss: each sentence is read as a player would, and held to a plain search."""

import csv
import re
from functools import cache
from itertools import combinations, islice, product
from pathlib import Path

import pytest
from fourteen_cases import cards_named, doubled, is_lost, scattered

import pyengine
from pyengine.api.english import RANK_NAMES
from pyengine.core.attempt import Attempt
from pyengine.core.cards import rank_of
from pyengine.core.search import finish
from pyengine.games.fourteen import searches
from pyengine.games.fourteen.advice.scratch import scratch
from pyengine.games.fourteen.advice.why import first_look
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.explain import cost, loss_words, others
from pyengine.games.fourteen.explain.cost import find_cost
from pyengine.games.fourteen.rules import RULES, exceed_a_deck
from pyengine.games.fourteen.solve.solver import clearing_line, winning_line
from pyengine.games.fourteen.symbols import renamed
from tools.bench.proofs import losing_moves

RANK = f"(?P<rank>{'|'.join(RANK_NAMES.values())})(?:e?s)?"
CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]′?"
CARDS = rf"({CARD}(?:(?:, | and | or ){CARD})*)"
COUNT = r"(?P<count>one|\d+)"


def moves_in(position):
    return [(a, b) for a, b in combinations(position.uncovered, 2) if rank_of(a) + rank_of(b) == 14]


@cache
def lines_from(position):
    """The pairs of every win, or None; each position, with its moves; and the pairs of any line."""
    won, made, reached = set() if position.won else None, set(), {position: 0}
    frontier = [position]
    for here in frontier:
        for move in moves_in(here):
            made.add(frozenset(move))
            if (after := here.play(move)) not in reached:
                reached[after] = reached[here] + 1
                frontier.append(after)
    winnable = {here for here in frontier if here.won}
    for here in reversed(frontier):
        for move in moves_in(here):
            if here.play(move) in winnable:
                winnable.add(here)
                won = (won or set()) | {frozenset(move)}
    return won, reached, made


def partners_in_wins(position, card):
    return {mate for pair in lines_from(position)[0] if card in pair for mate in pair} - {card}


def named(text):
    return [cards_named(sign)[0] + "2" * ("′" in sign) for sign in re.findall(CARD, text)]


def with_copies(text):
    return str(renamed(text, lambda card: f"{card}{'′' * len(card.card[2:])}"))


class Reader:
    """Each method takes the lists of cards in one kind of sentence, and says whether it is true."""

    def __init__(self, position, start, marks):
        self.position, self.start, self.marks = position, start, marks
        self.pair, self.waits, self.excused, self.is_waiting = (), {}, {}, False

    def column(self, card):
        return next(column for column in self.position.columns if card in column)

    def covers(self, card, other):
        return other in self.column(card)[: self.column(card).index(card)]

    def partners(self, card):
        others = set(self.position.cards) - {card}
        adding = {one for one in others if rank_of(one) + rank_of(card) == 14}
        return {one for one in adding if (one in self.pair) == (card in self.pair)}

    def takeable(self, card):
        return self.partners(card) - set(self.column(card))

    def marked(self, mark):
        return {card for card in self.marks if self.marks[card] == mark}

    def is_advice(self):
        return True

    def took(self, card, taker):
        self.move = card[0], taker[0]
        return self.position.play(self.move) == self.start

    def needed(self, needy, card):
        wins = [partners_in_wins(self.position, one) for one in self.move]
        return card[0] == self.move[0] and set(needy) == wins[0] and len(wins[0]) <= len(wins[1])

    def needs(self, card, rank):
        self.needy = card[0]
        return RANK_NAMES["A23456789TJQK"[13 - rank_of(card[0])]] == rank

    def tap(self, cards):
        return self.takeable(self.needy) <= set(cards) <= self.partners(self.needy)

    def only_left(self, cards, card):
        is_true = self.partners(card[0]) == set(cards)
        self.pair = () if cards[1:] else (*card, *cards)
        return is_true

    def suppose(self, card, mate):
        self.pair = ()
        is_true, self.pair = mate[0] in self.partners(card[0]), (*card, *mate)
        return is_true

    def same_column(self, cards, card):
        return set(cards) < set(self.column(card[0]))

    def each_other(self, cards):
        one, other = cards
        return self.partners(one) == {other} and other in self.column(one)

    def own_column(self, card, rank):
        return self.needs(card, rank) and self.partners(card[0]) and not self.takeable(card[0])

    def crowded(self, cards, count, rank, column):
        self.crowd = cards
        inside = {one for one in self.position.columns[column - 1] if one[0] == cards[0][0]}
        is_all = set(cards) == inside - set(self.pair)
        return is_all and count == len(cards) and self.needs(cards, rank)

    def too_few(self, cards):
        return set(cards) == self.takeable(self.crowd[0]) and len(cards) < len(self.crowd)

    def short(self, cards):
        is_crowd = set(cards) <= set(self.column(cards[0]))
        return is_crowd and len(set().union(*map(self.takeable, cards))) < len(cards)

    def covered(self, card, mates, holders):
        self.waits[card[0]] = set(holders)
        is_held = all(any(self.covers(one, mate) for one in holders) for mate in mates)
        return is_held and set(mates) == self.takeable(card[0])

    def beside(self, card, cards):
        self.excused[card[0]] = set(cards)
        return self.same_column(cards, card)

    def needs_covered(self, card, mates, holders):
        if self.is_waiting:  # The two that are kept for each other are left out.
            is_held = all(any(self.covers(one, mate) for one in holders) for mate in mates)
            return is_held and self.cannot_reach(card, mates)
        is_all = {*mates, *self.excused.get(card[0], ())} == self.partners(card[0])
        return is_all and self.covered(card, mates, holders)

    def partner_covered(self, mate, holders):
        return self.covered([*{*self.pair} - {*mate}], mate, holders)

    def so_they_block(self, cards):
        return set(cards) == set(self.waits) >= set().union(*self.waits.values())

    def block(self, cards, backwards=False):
        position = self.position.upside_down() if backwards else self.position
        dashed = self.marked("partner")
        held = (
            self.covers(*(pair[::-1] if backwards else pair)) for pair in product(cards, dashed)
        )
        never = all(set(cards) <= set(here.cards) for here in lines_from(position)[1])
        return never and any(held) and dashed <= set().union(*map(self.partners, cards))

    def block_backwards(self, cards):
        return self.block(cards, backwards=True)

    def stuck(self, *_):
        return not moves_in(self.position)

    def no_last_move(self):
        tops = self.position.upside_down()
        return not moves_in(tops) and set(self.marks) == set(tops.uncovered)

    def jam(self, cards, count=1, backwards=False):
        position = self.position.upside_down() if backwards else self.position
        movers = {card for move in moves_in(position) for card in move}
        return set(cards) == movers and max(lines_from(position)[1].values()) == count

    def jam_backwards(self, cards, count=1):
        return self.jam(cards, count, backwards=True)

    def used_up(self, cards, end):
        position = self.position.upside_down() if end == "end" else self.position
        made = lines_from(position)[2]
        return not any(frozenset((one, card)) in made for one in self.crowd for card in cards)

    def no_partner(self, card, mates):
        return self.takeable(card[0]) == set(mates)

    def never_meet(self, card, mate):
        return frozenset((*card, *mate)) not in lines_from(self.start)[2]

    def is_there(self, card):
        return card[0] in self.position.cards

    def detour(self, card, mate, first, second):
        self.pair, latest = (*first, *second), {self.start}
        while latest and not any({*card, *mate} <= {*here.uncovered} for here in latest):
            moves = ((here, move) for here in latest for move in moves_in(here))
            latest = {here.play(move) for here, move in moves if {*move} != {*self.pair}}
        return not latest

    def has_taken(self, card, mate):
        return {*card, *mate}.isdisjoint(self.position.cards)

    def can_meet(self, card, mate):
        return not self.never_meet(card, mate) and self.is_lost()

    def ended(self, card, mate):
        self.met = (*card, *mate)
        return self.has_taken(card, mate) and self.stuck()

    def price(self, card, mate):
        in_need = self.marked("never") | self.marked("needy")
        gone = (set(self.start.partners_of(one)) - set(self.position.cards) for one in in_need)
        return self.ended(card, mate) and any(gone)

    def furthest(self):
        meetings = [here for here in lines_from(self.start)[1] if {*self.met} <= {*here.uncovered}]
        ends = (end for here in meetings for end in lines_from(here.play(self.met))[1])
        return self.position.cards_left == min(end.cards_left for end in ends)

    def buried(self, card, top, mates=()):
        self.is_waiting = True
        return self.covers(top[0], card[0]) and (not mates or self.cannot_reach(top, mates))

    def cannot_reach(self, card, mates):
        covered = self.partners(card[0]) - set(self.position.uncovered)
        return set(mates) <= covered and len(covered) - len(mates) <= 2

    def spent(self, card, takers):
        return [*map(set, moves_in(self.position))] == [{*card, taker} for taker in takers]

    def is_lost(self):
        return is_lost(self.start)


CLAIMS = {
    "You took @ with @": Reader.took,
    "But @ needed @: every win pairs them": Reader.needed,
    "But @ needed @: to win, one of them had to take it": Reader.needed,
    f"After your move, @ still needs an? {RANK}": Reader.needs,
    f"@ needs an? {RANK}": Reader.needs,
    "Tap @ to see why it will not do": Reader.tap,
    "After your move, only @ (?:is|are) left for @": Reader.only_left,
    "Suppose that @ pairs with @": Reader.suppose,
    "@ can get @, but then other cards always get stuck": Reader.can_meet,
    "One stuck card loses the game, so look at just @": Reader.is_there,
    "@ cannot reach @ unless you first take @ with @": Reader.detour,
    "@ (?:is|are) in the same column as @": Reader.same_column,
    "@ have only each other left, but two cards in one column can never pair": Reader.each_other,
    f"@ needs an? {RANK}, but only its own column has one": Reader.own_column,
    rf"@ needs? {COUNT} {RANK} from outside column (?P<column>\d+)": Reader.crowded,
    "Only @ (?:is|are) left": Reader.too_few,
    "@ needs @, which (?:is|are) covered by @": Reader.needs_covered,
    "@ cannot take @, in its own column": Reader.beside,
    "But @ is covered by @": Reader.partner_covered,
    "So @ block each other": Reader.so_they_block,
    "@ block each other: they cover the cards that they need": Reader.block,
    "Whichever of @ leaves last will have no partner: .*": Reader.block_backwards,
    "No two uncovered cards add to 14|No moves left": Reader.stuck,
    "No move is left, so @ never gets @": Reader.stuck,
    "No two of those top cards add to 14": Reader.no_last_move,
    f"Only @ can be taken now, and play stops (?:after|within) {COUNT} moves?": Reader.jam,
    "Only @ could do that, and no move could come before it": Reader.jam_backwards,
    f"Only @ could do that, and working back, .* within {COUNT} moves": Reader.jam_backwards,
    "But every way to (?P<end>start|end) the game (?:pairs|gives) @ [a-z ]*": Reader.used_up,
    "@ can take only @, and each choice leaves other cards blocked": Reader.no_partner,
    "However you play, @ and @ are never uncovered together": Reader.never_meet,
    "Every position was checked, and @ never gets @": Reader.never_meet,
    "@ has taken @": Reader.has_taken,
    "Bringing @ and @ together used up cards that others needed": Reader.price,
    "@ took @, and this is where it ends": Reader.ended,
    "Every position was checked, and no game with that pair gets further": Reader.furthest,
    "That leaves @ in one column, where they can never pair": Reader.each_other,
    "That leaves @ with too few partners in other columns": Reader.short,
    "@ is still covered by @": Reader.buried,
    "@ is still covered by @, which cannot reach @": Reader.buried,
    "The only way on is to give @ to @": Reader.spent,
    "This deal cannot be won|There is no short reason.*|Nothing .* can win": Reader.is_lost,
    "Cards in one column can never pair|The last move must take the cards at the very top.*"
    "|Watch it fail.*|Now watch the rest|Take any pairs you like|The reason takes a few steps"
    "|Their other partners are too few": Reader.is_advice,
}
PATTERNS = {claim: re.compile(claim.replace("@", CARDS)) for claim in CLAIMS}


def read(said, position, start):
    """Returns the kinds of claim that the note makes."""
    text, marks, made = with_copies(said["text"]), said["marks"], set()
    reader = Reader(position, start, marks)
    for sentence in text.removesuffix(".").split(". "):
        (claim,) = (claim for claim in CLAIMS if PATTERNS[claim].fullmatch(sentence))
        match = PATTERNS[claim].fullmatch(sentence)
        words = {
            name: int(word) if word.isdigit() else {"one": 1}.get(word, word)
            for name, word in match.groupdict().items()
        }
        lists = filter(None, map(named, match.groups()))
        assert CLAIMS[claim](reader, *lists, **words), (position, text, sentence)
        made.add(claim)
    assert {*named(text)} & {*position.cards} <= {*marks} <= {*position.cards}, text
    assert len({*marks.values()}) <= 2 and len(text.split()) <= 50, text
    for here in lines_from(position)[1] if reader.marked("never") else ():
        assert reader.marked("never") <= set(here.cards), text
    return made


def read_all(before, move=None):
    """The first look, and all that the scratch board says by itself or after a move or two."""
    moves = searches.moves_of(before, [move] if move else [])
    attempt = Attempt.begin(RULES, before.columns, before).after(moves)
    start, (look,) = attempt.state, finish(first_look(attempt)).steps
    made = read(look.note, before, start)
    if move:
        assert len(str(look.note["text"]).split()) <= 35
        assert set(look.note["marks"]) == set(named(with_copies(look.note["text"])))
    remark = finish(scratch(attempt)).remark
    asks = remark(0, [start]).get("asks", {})
    for step in (0, *(question["step"] for question in asks.values())):
        states = [start]
        while "then" in (said := remark(step, states)):
            made |= read(said, states[-1], start)
            states.append(states[-1].play_at(said["then"]["tried"][-1]))
        made |= read(said, states[-1], start)
    for after in map(start.play, start.legal_moves()[:1]):
        made |= read(remark(0, [start, after]), after, start)
    lines_from.cache_clear()
    return made


def tangled_mistakes(seeds):
    for position in (make(seed) for make in (scattered, doubled) for seed in seeds):
        if is_lost(position):
            yield position, None
        else:
            lost = (move for move in position.legal_moves() if is_lost(position.play(move)))
            yield from ((position, move) for move in islice(lost, 1))


def test_every_kind_of_sentence_is_said_and_is_true():
    played = [one for one in islice(losing_moves(), 70) if one[0].cards_left <= 36]
    deals = [(numbered_deal(number), None) for number in (3, 13, 21, 577)]
    losses = [*tangled_mistakes(range(150)), *played, *deals]
    assert set().union(*(read_all(*loss) for loss in losses)) == set(CLAIMS)


@pytest.mark.thorough
def test_so_it_is_of_many_more():
    dealt = map(numbered_deal, range(1, 601))
    impossible = [(deal, None) for deal in dealt if finish(winning_line(deal)) is None]
    played = [one for one in islice(losing_moves(), 400) if one[0].cards_left <= 44]
    for loss in (*tangled_mistakes(range(150, 2000)), *played, *impossible):
        assert read_all(*loss)


def test_the_cards_in_need_are_those_that_a_separate_program_found():
    with (Path(__file__).parent / "losing-moves.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 36
    for row in rows:
        partners = {row[one]: set(row[f"{one}_partners"].split()) for one in ("first", "second")}
        found = pyengine.mistake(row["link"])
        assert found.number == int(re.search(r"v1n(\d+)", row["link"])[1])
        assert set(found.move) == set(partners)
        assert set(found.needed_by) == partners[found.card]
        assert len(found.needed_by) == min(map(len, partners.values()))


def test_a_win_with_a_given_pair_is_found_whenever_plain_play_finds_one():
    for position in (make(seed) for make in (scattered, doubled) for seed in range(40)):
        won = lines_from(position)[0] or set()
        for card in position.cards[:3]:
            for mate in position.partners_of(card):
                line = finish(clearing_line(position.columns, (card, mate)))
                assert (line is not None) == (frozenset((card, mate)) in won)
                assert line is None or {card, mate} in map(set, line)


def test_a_play_from_too_many_positions_is_not_called_the_furthest(monkeypatch):
    monkeypatch.setattr(others, "WIDEST_PLAY", 1)
    said = set()
    for before, move in islice(losing_moves(), 30):
        after, needy = before.play(move), finish(find_cost(before, move)).needy
        for mate in after.partners_of(needy):
            other = finish(others.other_partner(after, (needy, mate)))
            if other.line and len(after.legal_moves()) > 3:
                assert not other.is_furthest and not other.never_meet
                said.add(str(loss_words.watch(other, has_proof=True)).split()[0])
    assert "However" not in said and "Every" in said


def test_a_hurried_search_of_two_decks_names_every_card_that_might_have_needed_it(monkeypatch):
    monkeypatch.setattr(cost, "SLICES_FOR_TWO_DECKS", 0)
    mistakes = [
        one for one in tangled_mistakes(range(150)) if one[1] and exceed_a_deck(one[0].cards)
    ]
    assert mistakes
    for before, move in mistakes:
        hurried, patient = (finish(find_cost(before, move, patient=wait)) for wait in (False, True))
        assert set(hurried.needed_by) >= partners_in_wins(before, hurried.card)
        assert set(patient.needed_by) == partners_in_wins(before, patient.card)


def test_deal_13_is_about_its_sevens():
    deal = numbered_deal(13)
    (look,) = finish(first_look(Attempt.begin(RULES, 13, deal))).steps
    assert str(look.note["text"]) == (
        "7♥ and 7♠ need 2 sevens from outside column 4. "
        "But every way to end the game pairs 7♦ and 7♣ with each other."
    )
