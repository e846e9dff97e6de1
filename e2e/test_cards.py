"""What is printed on the cards, large and small."""

from collections import defaultdict

DESKTOP = {"width": 1440, "height": 900}
SMALL_PHONE = {"width": 320, "height": 568}

# Each shape in a path of pips begins with an absolute move.
PRINTED = """(cards) => cards.map((card) => {
  const print = card.firstElementChild;
  const shown = [...print.children].filter((part) => part.getBoundingClientRect().width > 0);
  const rank = getComputedStyle(print, "::before");
  const spot = card.parentElement.getBoundingClientRect();
  return {
    rank: card.dataset.rank,
    parts: shown.map((part) => part.classList.value),
    pips: card.querySelector(".pips path")?.getAttribute("d").match(/M/g).length,
    figure: card.querySelector(".gilt")?.getAttribute("d"),
    spare: Math.min(
      spot.height - parseFloat(rank.marginTop) - parseFloat(rank.height),
      ...shown.map((part) => spot.bottom - part.getBoundingClientRect().bottom),
    ),
  };
})"""


def printed(player, selector):
    player.page.wait_for_selector(selector)
    return player.page.eval_on_selector_all(selector, PRINTED)


def test_large_cards_have_their_pips_or_a_figure_of_their_own(new_player):
    player = new_player(viewport=DESKTOP)
    cards = [
        card
        for deal in (1, 3)
        for card in printed(player.arrive_early(f"#/puzzle/{deal}"), ".grid .card")
    ]
    assert len({card["rank"] for card in cards}) == 13
    ranks_by_figure = defaultdict(set)
    for card in cards:
        if card["rank"].isdigit():
            assert (card["parts"], card["pips"]) == (["corner", "pips"], int(card["rank"]))
        else:
            assert card["parts"] == ["corner", "ace" if card["rank"] == "A" else "court"]
            ranks_by_figure[card["figure"]].add(card["rank"])
    assert sorted(map(list, ranks_by_figure.values())) == [["A"], ["J"], ["K"], ["Q"]]


def test_small_cards_keep_one_big_suit_and_covered_ones_only_their_strip(new_player):
    player = new_player(viewport=SMALL_PHONE).open("#/fourteen/1")
    for card in printed(player, "[data-covered] .card"):
        assert card["parts"] == ["corner"]
        assert card["spare"] >= 0
    for card in printed(player, ".spot:not([data-covered]) .card"):
        assert card["parts"] == ["corner", "pip" if card["rank"].isdigit() else "court"]
