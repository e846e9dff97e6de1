"""What the page knows before the engine has started. The build writes it in."""

from typing import Any, NotRequired, TypedDict

from pyengine.app import results, words
from pyengine.app.controls import Control, controls
from pyengine.app.records import new_record
from pyengine.app.sharing import SharedText, deal_to_share
from pyengine.core.about import About
from pyengine.core.deals import FIRST_YEAR, LAST_NUMBER, LAST_YEAR
from pyengine.core.game import AnyGame, Deal
from pyengine.core.page import HowToPlay
from pyengine.games import every_game
from pyengine.group.chats import CHAT_TOO_LONG, LONGEST_CHAT
from pyengine.group.sets import LONGEST_TITLE, MOST_DEALS
from pyengine.language import COMMAS, Phrase, Text, as_sentences
from pyengine.teach.outline import course_of
from pyengine.text.challenges import LONGEST_NICKNAME
from pyengine.text.links import query_text
from pyengine.text.words import DAILY, NUMBERED


class Variant(TypedDict):
    name: Text | None
    controls: list[Control]  # before the first move
    rules: NotRequired[HowToPlay]  # if they are not the game's


class GameData(About):
    id: str
    teaches: bool  # whether it has a course
    rules: HowToPlay
    variants: dict[str, Variant]  # by what each adds to a link


class DealNames(TypedDict):
    """The page fills their slots."""

    daily: Phrase
    numbered: Phrase
    typed: Phrase
    variant: Phrase  # a name, and then its variant's


class SiteData(TypedDict):
    games: list[GameData]
    deal_names: DealNames
    is_past: Text  # what is said under a past daily
    shared_deal: SharedText  # but for its link
    first_year: int
    last_year: int
    last_number: int
    longest_nickname: int
    longest_title: int
    most_deals: int
    longest_chat: int
    chat_too_long: Text


def site_data() -> SiteData:
    return {
        "games": [
            {
                **game.about,
                "id": game.id,
                "teaches": course_of(game.id) is not None,
                "rules": game.view.how_to_play(),
                "variants": _variants(game),
            }
            for game in every_game()
        ],
        "deal_names": {
            "daily": DAILY,
            "numbered": NUMBERED,
            "typed": words.TYPED,
            "variant": COMMAS,
        },
        "is_past": words.IS_PAST,
        "shared_deal": deal_to_share(""),
        "first_year": FIRST_YEAR,
        "last_year": LAST_YEAR,
        "last_number": LAST_NUMBER,
        "longest_nickname": LONGEST_NICKNAME,
        "longest_title": LONGEST_TITLE,
        "most_deals": MOST_DEALS,
        "longest_chat": LONGEST_CHAT,
        "chat_too_long": as_sentences(CHAT_TOO_LONG),
    }


def _variants(game: AnyGame) -> dict[str, Variant]:
    return {query_text(one.parameters): _variant(one) for one in game.variants()}


def _variant(game: AnyGame) -> Variant:
    known: Variant = {"name": game.variant_name, "controls": _first_controls(Deal(game, 1))}
    return {**known, "rules": game.view.how_to_play()} if game.is_apart else known


def _first_controls(deal: Deal[Any]) -> list[Control]:
    return controls(results.up_to_date(new_record(deal, "", "")), deal.begin())
