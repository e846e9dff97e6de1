"""The rules as the help shows them. Every number comes from the code that plays by it."""

from pyengine.app.deal import GAME_TITLES, Game
from pyengine.app.display import Json
from pyengine.app.poker_board import card_view
from pyengine.core.cards import DECK, RANKS, rank_of
from pyengine.games.fourteen.rules import COLUMNS, PAIR_SUM, are_partners
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.hands import POINTS, Table, hand_of
from pyengine.games.poker.puzzle.goals import star_scores, target_for

EXAMPLE_HANDS = (
    "TS JS QS KS AS",
    "5H 6H 7H 8H 9H",
    "8C 8D 8H 8S KD",
    "QC QD QS 4H 4S",
    "2D 6D 9D JD KD",
    "AC 2D 3S 4H 5C",
    "7C 7D 7S 2H JC",
    "JH JS 3C 3D 9S",
    "KC KH 4D 6S TH",
)
POKER_LINES = (
    "Each of the five rows and five columns scores as a poker hand, in any order. An ace is high "
    "or low, but a straight does not wrap around."
)


def rules(game: Game) -> Json:
    written = {"fourteen": _fourteen, "puzzle": _puzzle, "classic": _classic}[game]()
    return {"game": game, "title": GAME_TITLES[game], "pairs": [], "hands": []} | written


def _fourteen() -> Json:
    pairs = [
        (low + "S", high + "H")
        for index, low in enumerate(RANKS)
        for high in RANKS[index:]
        if are_partners(low + "S", high + "H")
    ]
    return {
        "paragraphs": [
            f"All {len(DECK)} cards lie face up in {COLUMNS} columns. Remove two uncovered cards "
            f"that add to {PAIR_SUM}: tap both, or drag one onto the other. Suits do not matter, "
            "and nothing else moves. Clear every card to win.",
            "Daily deals and new games can always be won, unless you ask for any deal. A hint "
            "always keeps the game winnable.",
        ],
        "pairs": [
            {
                "cards": list(map(card_view, pair)),
                "sum": f"{rank_of(pair[0])} + {rank_of(pair[1])}",
            }
            for pair in pairs
        ],
    }


def _puzzle() -> Json:
    one, two, _ = star_scores(100)
    return _hands("american") | {
        "paragraphs": [
            f"All {CELLS} cards start on the grid. Swap any two, as often as you like: tap both, "
            "or drag one onto the other.",
            POKER_LINES,
            f"The target is {target_for(100)}% of the grid that the engine finds, rounded down to "
            f"a five. You earn one star at {one}% of it, two at {two}% and three at the target. "
            "Then try to beat the engine, and reach Perfect: the proven best for these cards.",
        ]
    }


def _classic() -> Json:
    return _hands(*POINTS) | {
        "paragraphs": [
            f"{CELLS} cards come one at a time. Tap an empty cell to place each. It stays there, "
            "so there is no undo, and only your first attempt at a deal counts.",
            POKER_LINES,
            "Afterwards the coach, who never sees the cards to come, plays the same deal and "
            "splits your score into luck and skill.",
        ]
    }


def _hands(*tables: Table) -> Json:
    hands = [(hand_of(cards), cards) for cards in map(str.split, EXAMPLE_HANDS)]
    return {
        "tables": [table.capitalize() for table in tables] if len(tables) > 1 else ["Points"],
        "hands": [
            {
                "name": hand.capitalize(),
                "cards": list(map(card_view, cards)),
                "points": [POINTS[table][hand] for table in tables],
            }
            for hand, cards in hands
        ],
    }
