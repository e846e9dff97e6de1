"""The reasons for a cell, held to the cards by plain counting."""

import re
from collections import Counter
from itertools import chain, combinations, starmap
from math import comb
from random import Random

import pytest
from poker_cases import fewest_cards, holds

from pyengine.core.cards import DECK, RANKS
from pyengine.core.search import finish
from pyengine.games.poker.classic.advice.hints import AS_GOOD, against_rival
from pyengine.games.poker.classic.advice.reason_words import against_played, explained, is_better
from pyengine.games.poker.classic.advice.reasons import (
    Builds,
    Crowds,
    Makes,
    Spoils,
    Waits,
    reason_for,
)
from pyengine.games.poker.classic.advice.worth import line_worths
from pyengine.games.poker.classic.rules import ClassicPosition
from pyengine.games.poker.coach.advice import EXACT_MOVES, best_cell, cell_values
from pyengine.games.poker.deals import numbered_deal
from pyengine.games.poker.grid import LINES, cards_in
from pyengine.games.poker.hands import AMERICAN, ENGLISH, hand_of
from pyengine.games.poker.words import line_name
from pyengine.text.words import SUIT_NAMES, ranks_named, symbol


def choices(number, table):
    """A game of good moves and bad: at each, the values, the best cell and some worse ones."""
    game, random = ClassicPosition(numbered_deal(number).cards, table), Random(number)
    while game.in_hand:
        values = finish(cell_values(game.grid, game.in_hand, table))
        best = best_cell(values)
        worse = [cell for cell in values if values[cell] < values[best] - AS_GOOD]
        greedy = sorted(worse, key=lambda cell: -game.place(cell).score)[:1]
        near = sorted(worse, key=values.get)[-1:]
        yield game, values, best, greedy + near + random.sample(worse, min(1, len(worse)))
        game = game.place(best if random.random() < 0.7 else random.choice([*values]))


NUMBERS = {"no": 0, "one": 1}
GAMES = [(number, ENGLISH if number % 3 == 0 else AMERICAN) for number in range(1, 7)]


def check_hope(hope, held, unseen, points):
    """Lines of one card are left to the tests of the outlook, since they take long to count."""
    assert hope.points == points[hope.hand] > points[hand_of(held)]
    if hope.hand == "flush":
        assert {card[1] for card in held} == {hope.outs[0][1]} and hope.needed == 5 - len(held)
        assert {*hope.outs} == {card for card in unseen if card[1] == held[0][1]}
    elif len(held) > 1:
        assert fewest_cards(held, unseen, hope.hand) == hope.needed
        ways = combinations(unseen, hope.needed)
        assert {*hope.outs} == {c for way in ways if holds([*held, *way], hope.hand) for c in way}


def check_fact(fact, game):
    card, points, held = game.in_hand, game.table.by_hand, cards_in(game.grid, fact.line)
    unseen, grown = [one for one in DECK if one not in (*game.grid, card)], [*held, card]
    match fact:
        case Makes(_, made, gain, toward, others):
            assert made.hand == hand_of(grown)
            assert gain == points[made.hand] - points[hand_of(held)] > 0
            assert {*others} == {one for one in unseen if one[0] == card[0]}
            if toward:
                check_hope(toward, grown, unseen, points)
        case Builds(_, hope, beyond):
            check_hope(hope, grown, unseen, points)
            if beyond:
                check_hope(beyond, grown, unseen, points)
                assert hope.needed == beyond.needed == 1
        case Spoils(_, hope):
            check_hope(hope, held, unseen, points)
            assert fewest_cards(grown, unseen, hope.hand) is None
            if hope.hand == "full house" and hope.needed > 2:
                assert len({one[0] for one in grown}) == len(grown) == 3
            assert hope.hand != "three of a kind" or not fewest_cards(grown, unseen, "full house")
        case Crowds():
            assert held and card[0] not in {one[0] for one in held}
        case Waits(_, hope, is_likely):
            check_hope(hope, held, unseen, points)
            outs, to_come = len(hope.outs), game.grid.count(None) - 1
            too_few = range(min(hope.needed, to_come + 1))
            misses = sum(comb(outs, n) * comb(len(unseen) - outs, to_come - n) for n in too_few)
            assert is_likely == (2 * misses <= comb(len(unseen), to_come))


def check_counts(text, game):
    """Each "8 more spades" or "one of the fives and nines" is all that are unseen."""
    names = {str(ranks_named(rank)): rank for rank in RANKS}
    names |= {str(name): suit for suit, name in SUIT_NAMES.items()}
    unseen = [card for card in DECK if card not in (*game.grid, game.in_hand)]
    for count, kinds in re.findall(r"(\w+) (?:more|of the) ([a-z ]+?) (?:is|are|can) ", text):
        signs = {names[kind] for kind in kinds.split(" and ")}
        assert sum(bool(signs & {*card}) for card in unseen) == int(NUMBERS.get(count, count))


def test_every_fact_is_true_and_tells_the_two_cells_apart():
    kinds = Counter()
    for game, _, best, others in chain(*starmap(choices, GAMES[2:5])):
        for other in others:
            reason = reason_for(game, best, other)
            for merit in filter(None, (reason.merit, reason.also)):
                check_fact(merit, game)
                cell = best if isinstance(merit, Makes | Builds) else other
                assert {best, other} & {*LINES[merit.line]} == {cell}
            if price := reason.price:
                check_fact(price, game)
                cell = best if isinstance(price, Spoils) else other
                assert {best, other} & {*LINES[price.line]} == {cell}
            if game.place(other).score > game.place(best).score:
                assert isinstance(price, Waits | Makes)
            kinds.update([type(reason.merit), type(price), bool(reason.merit)])
    assert kinds[True] > 19 * kinds[False]
    assert all(kinds[kind] for kind in (Makes, Builds, Spoils, Crowds, Waits))


@pytest.mark.parametrize(("number", "table"), GAMES)
def test_a_reason_is_short_and_marks_all_that_it_names(number, table):
    for game, _, best, others in choices(number, table):
        for other in others:
            reason = reason_for(game, best, other)
            said = against_played(explained(is_better(best), reason, best, "hint"), other)
            text = str(said["text"]).removeprefix(str(is_better(best))).lower()
            named = {str(line) for line in range(len(LINES)) if str(line_name(line)) in text}
            assert named == {*said["lines"]} and len(text.split()) <= 52
            placed = {symbol(card).lower() for card in filter(None, game.grid)}
            assert placed.isdisjoint(re.findall(r"\w+[♣♦♥♠]", text))
            check_counts(text, game)
            assert said["marks"] == {str(best): "hint", str(other): "played"}
            assert [str(said["labels"][str(cell)]) for cell in (best, other)] == ["Better", "Yours"]
            assert {*said["lines"].values()} <= {"hint", "played"}


@pytest.mark.parametrize(("number", "table"), GAMES[1:3])
def test_the_lines_add_up_to_the_coachs_value_and_a_hint_answers_a_higher_score(number, table):
    for game, values, best, others in choices(number, table):
        if game.grid.count(None) > EXACT_MOVES:
            assert sum(line_worths(game.place(best).grid, table)) == pytest.approx(values[best])
        reason = finish(against_rival(game, best, values))
        assert bool(reason) == bool(others)
        if others and game.place(others[0]).score > game.place(best).score:
            assert reason.price or not reason.merit


def said_of(grid, card, better, other, table=AMERICAN):
    laid = {cell: one for cell, one in enumerate(grid.replace("/", " ").split()) if one in DECK}
    cards = (*dict.fromkeys([*laid.values(), card, *DECK]),)[:25]
    reason = reason_for(ClassicPosition(cards, table, (*laid,)), better, other)
    return str(explained(is_better(better), reason, better, "hint")["text"])


def test_a_pair_is_not_set_against_a_flush_without_saying_why():
    grid = ".. AS JH .. .. / .. 8S .. .. .. / .. 6S .. 4D .. / .. 7S .. 9D .."
    assert said_of(grid, "JS", 0, 21) == (
        "Row 1, column 1 is better. It makes a pair of jacks in row 1, toward a full house worth "
        "25. The chance may not come again: only 2 more jacks are unseen. J♠ would complete a "
        "flush in column 2, but that can wait: 8 more spades are unseen."
    )


def test_a_larger_sure_gain_is_answered_even_when_it_is_unlikely_to_come_again():
    grid = ".. 5H 3D TS 4C / 8D 8H KD 8S KC / .. JH JD 4S JC / 2C QH QD KS 6C / 7C .. 7D 7S 9C"
    assert said_of(grid, "4H", 10, 21).endswith(
        "for 15 more points, and only one of the fours is unseen. It also keeps row 5 open for a "
        "full house. 4♥ would complete a flush in column 2, but so might a later card: 8 more "
        "hearts are unseen."
    )


def test_a_flush_waits_only_for_its_own_suit():
    grid = "5C .. .. .. .. / 4C .. .. .. .. / 8C .. .. .. .. / 7C"
    assert said_of(grid, "3C", 24, 20, ENGLISH).endswith("can wait: 8 more clubs are unseen.")


def test_a_hand_that_both_cells_make_is_not_the_reason():
    grid = ".. 2S KS .. .. / .. .. .. 6H .. / .. .. .. .. 7D / .. .. .. 5C .. / 8S"
    assert "pair" not in said_of(grid, "2H", 6, 3)


def test_a_hand_that_both_cells_spoil_is_not_the_reason():
    grid = "4H 5C .. .. .. / 7C KH .. .. .. / .. .. .. .. 9D"
    said = said_of(grid, "2D", 4, 9)
    assert "straight" in said and "full house" not in said


def test_two_pair_does_not_spoil_three_of_a_kind_while_a_full_house_is_open():
    grid = "5H 8S 5C .. .. / .. .. .. .. .. / 8D 8C .. .. .."
    said = said_of(grid, "8H", 12, 3)
    assert "three eights in row 3" in said and "spoil" not in said
