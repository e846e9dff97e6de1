"""Any two slips in tapping in a deal are mended in a few taps, and none is played unwarned."""

import random
from datetime import date
from itertools import combinations_with_replacement

import pytest
from entering import Entering
from mending import Mender, slipped

from pyengine.core.game import Deal
from pyengine.games import GAMES, game_named
from pyengine.reader import read_deal

SLIPS = ("skip", "repeat", "wrong", "stray", "swap")
TAPS_FOR_TWO_SLIPS = 16
CHECK = "Check that every card is in the right place. Then play."


def real_cards(game, number):
    """In the order of entry. Classic hides its own, so it has the Puzzle's."""
    dealer = game_named("puzzle" if game == "classic" else game)
    return dealer.deals.write(Deal(dealer, number).dealt).split()


def opened(chosen, game):
    source = read_deal(chosen["link"], game_named(game), date(2027, 1, 1)).deal.source
    return [card for pile in source for card in pile]


def tapped_in(device, game, cards):
    """Only the last few are tapped one by one, to be quick: the text is all the state there is."""
    head, sizes = iter(cards[:-4]), game_named(game).deals.notation.slots
    lines = (" ".join(face for _, face in zip(range(size), head, strict=False)) for size in sizes)
    return Entering(device, game, "\n".join(lines).strip()).tap(*cards[-4:])


def with_two_slips(device, game, kinds, chance):
    """The taps that mend them. Half the time they are noticed before the last card."""
    real = real_cards(game, chance.randrange(1, 9999))
    noticed = chance.choice([len(real), chance.randrange(8, len(real))])
    cards = real[:noticed]
    for kind in chance.sample(kinds, 2):
        anywhere = chance.randrange(len(cards))
        cards = slipped(cards, kind, chance.choice([0, len(cards) - 1, *[anywhere] * 6]), chance)
    entry = tapped_in(device, game, cards)
    if entry.shown["is_full"]:
        assert entry.note == CHECK
    taps = Mender(entry, real[:noticed]).mend()
    assert opened(entry.tap(*real[noticed:]).play(), game) == real
    return taps


@pytest.mark.parametrize("game", GAMES)
def test_any_two_slips_are_mended_by_following_the_prompts(device, game, thorough):
    chance = random.Random(game)
    pairs = [*combinations_with_replacement(SLIPS, 2)]
    # A preset shares the code of its game, and its deals are twice the size.
    sample = pairs[:: 4 if "preset_of" in game_named(game).about else 1]
    for kinds in pairs * 20 if thorough else sample:
        assert with_two_slips(device, game, kinds, chance) <= TAPS_FOR_TWO_SLIPS, kinds


def test_a_repeat_and_a_skip_far_apart_are_mended_where_they_are(device):
    real = real_cards("fourteen", 5)
    cards = [*real[:7], "2C", *(face for face in real[7:] if face != "QC")]
    entry = Entering(device, "fourteen").tap(*cards)
    assert entry.note == "2♣ is there twice. See column 2. Tap the wrong one, then Erase."
    entry.choose(1, 2).press("erase")
    assert entry.note == (
        "Enter the card between 2♣ and 7♠. If there is none, Erase closes the gap."
    )
    assert entry.shown["used"] == []
    entry.press("erase")
    assert entry.note.endswith("If not, tap the card after Q♣, then Insert.")
    entry.choose(10, 3).press("insert").tap("QC")
    assert opened(entry.play(), "fourteen") == real


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("is_erased_first", [False, True])
def test_a_skipped_card_put_in_place_of_a_repeat_is_asked_about(device, game, is_erased_first):
    chance, real = random.Random(1), real_cards(game, 5)
    for repeat in (0, 7, len(real) - 1):
        skip = chance.randrange(9, len(real) - 2)
        cards = slipped(real, "repeat", repeat, chance)
        del cards[skip + (repeat < skip)]
        entry = tapped_in(device, game, cards)
        slots = [slot["at"] for pile in entry.shown["piles"] for slot in pile]
        entry.choose(*slots[repeat + (repeat < skip)])
        if is_erased_first:
            entry.press("erase")
        chosen = entry.tap(real[skip]).play()
        assert opened(chosen, game) != real
        assert chosen["doubt"]["title"] == "Is every card in the right place?"


def test_taking_back_the_last_card_as_you_go_asks_nothing(device):
    real = real_cards("puzzle", 5)
    entry = Entering(device, "puzzle").tap(*real[:9], real[8]).press("erase").tap(*real[9:])
    assert (entry.note, entry.play()["doubt"]) == (CHECK, None)
