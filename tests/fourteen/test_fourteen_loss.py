"""The first look at a loss: each thing that it says, against every position of the game."""

import re
from collections import Counter
from itertools import islice

import pytest
from fourteen_cases import (
    cards_named,
    doubled,
    is_lost,
    play_out,
    scattered,
    typed,
)

from pyengine.api.english import RANK_NAMES
from pyengine.core.cards import rank_of
from pyengine.core.search import finish
from pyengine.games.fourteen.deals import numbered_deal
from pyengine.games.fourteen.explain import loss_words
from pyengine.games.fourteen.explain.loss import loss_at, loss_given
from pyengine.games.fourteen.solve.solver import winning_line
from pyengine.games.fourteen.symbols import renamed
from tools.bench.proofs import losing_moves

# "4♦ with 10♣ lost the game. ... 4♦ with 10♥ (ticked) would have won."
OTHER_WORDS = 13
RANK = f"({'|'.join(RANK_NAMES.values())})(?:e?s)?"
CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]′?″?"
COUNT = r"(\w+)"


def named(text):
    """With the copy that is meant. Twins that are named together are both."""
    cards = []
    for sign in re.findall(CARD, text):
        (face,) = cards_named(sign)
        cards.append(face + "2" * ("′" in sign or ("″" in sign and face in cards)))
    return cards


def with_copy(card):
    return f"{card}{'″' if card.is_with_twin else '′' * len(card.card[2:])}"


def number_in(word):
    return 1 if word == "one" else int(word)


def of_rank(cards, name):
    return {card for card in cards if RANK_NAMES[card[0]] == name}


class Checker:
    """Reads each sentence as a player would, and holds it to the rules alone."""

    def __init__(self, position, loss):
        self.position, self.loss = position, loss
        self.reached, self.endings = play_out(position)

    def column(self, card):
        return next(column for column in self.position.columns if card in column)

    def takeable(self, card):
        others = set(self.position.cards) - set(self.column(card))
        return {one for one in others if rank_of(one) + rank_of(card) == 14}

    def needs(self, card, name):
        return RANK_NAMES["A23456789TJQK"[13 - rank_of(card)]] == name

    def striped(self, _):
        return set(self.loss.never) == set.intersection(*self.endings)

    def ranks_stay(self, _, listed):
        names = re.findall(RANK, listed)
        return all(any(of_rank(ending, name) for name in names) for ending in self.endings)

    def so_many_stay(self, _, count):
        return min(map(len, self.endings)) == number_in(count)

    def ringed(self, _):
        return set(self.loss.ending) in self.endings

    def no_move(self, _):
        return self.position.stuck

    def stops(self, _, count):
        most = (self.position.cards_left - min(map(len, self.endings))) / 2
        return most == number_in(count)

    def share_a_column(self, cards):
        one, other = cards
        return self.position.partners_of(one) == [other] and other in self.column(one)

    def own_column(self, cards, name):
        return self.needs(cards[0], name) and not self.takeable(cards[0])

    def crowded(self, _, number, count, name, others, other_name):
        column = self.position.columns[int(number) - 1]
        inside = of_rank(column, name)
        outside = of_rank(set(self.position.cards) - set(column), other_name)
        counts = [number_in(word) for word in (count, others)]
        is_short = len(outside) < len(inside) and self.needs(min(inside), other_name)
        return is_short and counts == [len(inside), len(outside)]

    def blocked(self, cards):
        covered = {c for card in cards for c in self.column(card)[: self.column(card).index(card)]}
        return all(self.takeable(card) and self.takeable(card) <= covered for card in cards)

    def out_of_reach(self, cards, name):
        (card,) = cards
        after = [uncovered for uncovered in self.reached if card in uncovered]
        none = not any(of_rank(set(uncovered) - {card}, name) for uncovered in after)
        return self.needs(card, name) and card not in self.position.uncovered and after and none

    def covered_for_good(self, cards):
        ever = {card for uncovered in self.reached for card in uncovered}
        return not self.takeable(cards[0]) & ever


CLAIMS = {
    "The striped cards? can never leave": Checker.striped,
    "You can never clear all the (.*)": Checker.ranks_stay,
    "You cannot clear all (.*)": Checker.ranks_stay,
    f"At least {COUNT} cards are always left over": Checker.so_many_stay,
    "One ending leaves the ringed cards": Checker.ringed,
    "No two uncovered cards add to 14": Checker.no_move,
    f"Play stops within {COUNT} moves?": Checker.stops,
    ".* need each other, but share a column": Checker.share_a_column,
    f"{CARD} needs an? {RANK}, but only its own column has one": Checker.own_column,
    rf"Column (\d+) has {COUNT} {RANK}, with only {COUNT} {RANK} elsewhere": Checker.crowded,
    ".* each cover what the other needs": Checker.blocked,
    ".* cover every partner that they could take": Checker.blocked,
    f"{CARD} needs an? {RANK}, but uncovering it leaves none within reach": Checker.out_of_reach,
    f"Every partner that {CARD} could take is covered for good": Checker.covered_for_good,
}


def check(position):
    """Returns the kinds of claim that were made."""
    loss = finish(loss_at(position).find())
    text = str(renamed(loss_words.on_the_board(loss, position), with_copy))
    checker, made = Checker(position, loss), []
    assert len(text.split()) + OTHER_WORDS <= 30, text
    for sentence in text.removesuffix(".").split(". "):
        (claim,) = (claim for claim in CLAIMS if re.fullmatch(claim, sentence))
        said = re.fullmatch(claim, sentence).groups()
        assert CLAIMS[claim](checker, named(sentence), *said), (position, sentence)
        made.append(claim)
    return made


def test_every_kind_of_claim_is_made_and_is_true():
    tangles = [make(seed) for make in (scattered, doubled) for seed in range(400)]
    played = [position.play(move) for position, move in islice(losing_moves(), 60)]
    lost = [*filter(is_lost, tangles), *(one for one in played if one.cards_left <= 38)]
    # The last three give the rarest claims.
    lost += map(numbered_deal, (13, 21, 88, 451, 998, 3675))
    assert {claim for position in lost for claim in check(position)} == set(CLAIMS)


@pytest.mark.thorough
def test_nearly_every_first_look_names_cards_or_ranks_and_is_true():
    played = [position.play(move) for position, move in islice(losing_moves(), 1000)]
    dealt = map(numbered_deal, range(1, 32_001))
    impossible = [deal for deal in dealt if finish(winning_line(deal)) is None]
    for lost, share in ((played, 0.98), (impossible, 0.97)):
        first_claims = Counter(CLAIMS[check(position)[0]] for position in lost)
        assert 1 - first_claims[Checker.so_many_stay] / len(lost) >= share


@pytest.mark.parametrize(
    ("number", "said"),
    [
        (13, "You can never clear all the aces, kings, twos and queens. One ending leaves 2♦ and"),
        (21, "8♠, 8♣ and 6♠ can never leave. 6♠ needs an eight, but uncovering it leaves none"),
    ],
)
def test_known_deals(number, said):
    position = numbered_deal(number)
    assert str(loss_words.without_marks(finish(loss_at(position).find()), position)).startswith(
        said
    )


def test_in_a_game_too_large_to_visit_only_cards_that_never_leave_are_striped():
    striped = 0
    for position in filter(is_lost, map(doubled, range(150))):
        quick, whole = loss_given(None, position), finish(loss_at(position).find())
        assert set(quick.never) <= set(whole.never) and not quick.ending
        striped += bool(quick.never)
    assert striped
    hidden = typed("4C TS JH / 3D 4H / TD")
    assert loss_words.on_the_board(loss_given(None, hidden), hidden) == loss_words.NO_WAY
