"""What every game must do, run over each real game, each variant, and a toy."""

import random
from datetime import date
from types import UnionType
from typing import Literal, get_args, get_origin, get_type_hints, is_typeddict
from unittest.mock import patch

import pytest
from device import Device, RefusedError, solution
from entering import Entering
from walking import every_button, play_badly, stages_of, walk

from pyengine.app.site_data import site_data
from pyengine.core.course import Chapter, Course, Drills, Lesson
from pyengine.core.deals import Deals
from pyengine.core.game import Deal, Game
from pyengine.core.notation import Notation
from pyengine.core.page import Buttons, Numbered, Paragraph
from pyengine.core.rules import Rules
from pyengine.core.schema import fitting
from pyengine.core.scoring import Scoring
from pyengine.core.view import View
from pyengine.games import GAMES, game_named
from pyengine.language import Text
from pyengine.reader import read_link
from pyengine.text.links import link_text, query_text
from tools.environment import ROOT

DAY = "2027-01-01"
# The one line that adds it to the list.
TOY = {"ladder": "toy_game.game:GAME"}


def links():
    with patch.dict(GAMES, TOY):
        for name in GAMES:
            yield f"#/{name}/{DAY}"
            variants = game_named(name).variants()[1:]
            # House rules differ only in their points, and have tests of their own.
            for one in variants[-1:] if all(one.is_apart for one in variants) else variants:
                yield link_text(Deal(one, 3 if one.is_apart else date.fromisoformat(DAY)))


@pytest.fixture(autouse=True)
def with_the_toy():
    with patch.dict(GAMES, TOY):
        yield


@pytest.fixture(params=list(links()))
def link(request):
    return request.param


@pytest.fixture
def game(link):
    return read_link(link).deal.game


def fits(value, hint):
    origin, arguments = get_origin(hint), get_args(hint)
    if hasattr(hint, "_fields"):
        fields = get_type_hints(hint).values()
        return type(value) is list and len(value) == len(fields) and all(map(fits, value, fields))
    if is_typeddict(hint):
        if not isinstance(value, dict):
            return False
        fields = get_type_hints(hint)
        return hint.__required_keys__ <= value.keys() <= fields.keys() and all(
            fits(part, fields[name]) for name, part in value.items()
        )
    if origin is UnionType:
        return any(fits(value, one) for one in arguments)
    if origin is Literal:
        return value in arguments
    if origin in (list, dict):
        parts = value.values() if origin is dict else value
        return isinstance(value, origin) and all(fits(part, arguments[-1]) for part in parts)
    return isinstance(value, str if hint is Text else hint)


def is_declared(block, game):
    """Whether the page's types have it."""
    shapes = (Paragraph, Numbered, Buttons, *game.view.page_types)
    return any(
        block["kind"] in get_args(get_type_hints(shape).get("kind"))
        and block.keys() == shape.__required_keys__
        for shape in shapes
    )


def test_a_name_always_gives_the_same_deal_and_link(device, link, game):
    first = device.open(link).settle().board
    assert Device().open(link.upper()).settle().board == first
    assert device.view["link"] == link == link_text(read_link(link).deal)
    assert device.open(link_text(Deal(game, 7))).settle().board != first
    assert (device.view["game"], device.view["title"]) == (game.id, str(game.about["title"]))
    assert fits(first, game.view.board_type)
    assert first["picks"] == game.rules.places_per_move


def test_a_new_game_is_of_the_variant_chosen(device, game):
    chosen = device.call("new_deal", game=game.id, choices=dict(game.parameters), chance=0.5)
    assert read_link(chosen["link"]).deal.game == game
    [known] = (one for one in site_data()["games"] if one["id"] == game.id)
    assert known["rules"]["paragraphs"]
    assert all(is_declared(block, game) for block in known["rules"].get("blocks", ()))
    assert known["variants"][query_text(game.parameters)]["name"] == game.variant_name


def test_the_legal_moves_are_exactly_those_that_play(device, link, game):
    chance = random.Random(1)
    device.open(link).do(solution(link)[0])
    legal, places = device.board["legal"], sorted(set(device.board["places"].values()))
    tries = [sorted(chance.sample(places, game.rules.places_per_move)) for _ in range(20)] + (
        legal or []
    )[:3]
    for move in tries:
        twin = Device().open(link).do(solution(link)[0])
        if legal is None or move in legal:
            assert twin.do(move).reply["said"]
        else:
            with pytest.raises(RefusedError):
                twin.do(move)
    for move in (
        [],
        [0] * (game.rules.places_per_move + 1),
        [-1] * game.rules.places_per_move,
        [25] * game.rules.places_per_move,
        [99],
    ):
        with pytest.raises(RefusedError):
            device.do(move)


def test_undo_redo_and_restart_are_offered_as_the_game_allows(device, link, game):
    def position():
        return read_link(device.shared("moves")["link"]).moves

    device.open(link)
    assert not {"Undo", "Redo", "Restart"} & set(device.buttons())
    first = device.do(*solution(link)[:2]).record
    two_moves = position()
    if game.rules.has_undo:
        assert len(device.press("Undo").view["controls"]) == 5
        assert position() == two_moves[:1] or first["ended"]  # Then it shares the finish.
        assert device.press("Redo").press("Restart").record["id"] == first["id"]
        assert device.shared("moves") is None or first["ended"]
        device.press("Undo")
        assert position() == two_moves
    else:
        assert device.do("undo", "redo").record["moves"] == first["moves"]
        assert device.buttons()["Restart"]["confirm"]
        assert device.press("Restart").record["id"] != first["id"]
        assert first in device.stored


def test_a_link_carries_the_position_to_a_friend(device, link):
    device.open(link).do(*solution(link)[:2]).settle()
    friend = Device().open(device.shared("moves")["link"], agreed=True).settle()
    assert friend.board == device.board
    assert friend.ask("replay", 0)["count"] == 3
    assert read_link(friend.shared("deal")["link"]) == read_link(link)


def test_a_challenge_brings_a_result_to_beat(device, link):
    device.open(link).look(9).do(*solution(link)).settle()
    friend = Device().open(device.shared()["link"])
    assert friend.view["contest"]["rival"]["score"] == device.record["summary"]["score"]
    assert "you lead" in friend.look(5).do(*solution(link)).settle().note["text"]


def test_a_save_resumes_and_survives_a_backup(device, link):
    device.open(link).do(*solution(link)[:2]).settle()
    elsewhere = Device()
    assert elsewhere.restore(device.stored) == []
    assert elsewhere.open(link).settle().view == device.view
    # Without its checksum it is rebuilt from its journal, to the same record.
    replayed = Device()
    assert replayed.restore([device.record | {"check": 0}]) == []
    assert replayed.stored == device.stored


def test_its_schema_holds_what_it_stores(device, link, game):
    summary = device.open(link).do(*solution(link)).settle().record["summary"]
    assert fitting(game.scoring.schema, summary) == summary
    letters = [field.letter for field in game.scoring.schema.values() if field.letter]
    assert len({*letters, "a", "h", "z"}) == len(letters) + 3


def test_written_cards_read_back_and_can_be_tapped_in(device, link, game):
    device.open(link)
    if not device.shared("cards"):
        device.do(*solution(link))
    text, choices = device.shared("cards")["words"], dict(game.parameters)
    entry = Entering(device, game.id)
    for face in text.split():
        entry.tap(face).press("erase").tap(face)
    assert (entry.text, entry.shown["is_full"]) == (text, True)
    assert entry.piles == Entering(device, game.id, text).piles
    named = device.call("named_deal", text=text, game=game.id, choices=choices, today=device.today)
    typed = read_link(named["link"]).deal
    assert (typed.game, link_text(typed), named["doubt"]) == (game, named["link"], None)
    assert [card for pile in typed.source for card in pile] == text.split()
    # Help follows the cards to a copy of them.
    assert device.call("route", link=named["link"])["cards"] == device.record["cards"]


@pytest.mark.parametrize("helped", [False, True])
def test_a_finished_game_is_a_result_everywhere(device, link, game, helped):
    device.open(link).settle()
    if helped:
        device.ask()
    *moves, last = solution(link)
    assert device.do(*moves).record["status"] == "playing"
    on_a_tile = game.about["on_home"] and not game.is_apart
    going = [going["result"]["link"] for going in device.home()["unfinished"]]
    assert going == ([] if on_a_tile else [link])
    assert device.do(last).view["milestone"]
    assert fits(device.board, game.view.board_type)
    assert ("with help" if helped else "no help") in device.shared()["words"]
    home = device.home()
    if game.is_apart:
        assert (home["dailies"][game.id]["result"], home["streak"]["days"]) == (None, 0)
        return
    day = device.day(game.id, device.today)
    assert (day["result"]["done"], day["kept"], home["unfinished"]) == (True, on_a_tile, [])
    assert day["result"]["text"].endswith("with help") == helped
    on_home = {"result": day["result"], "remark": None}
    assert home["dailies"].get(game.id) == (on_home if on_a_tile else None)
    assert (device.figures(game.id, "Played"), home["streak"]["days"]) == (["1"], on_a_tile)


def test_every_question_has_an_answer_or_a_refusal(device, link, game):
    device.open(link).do(solution(link)[0])
    answered = set()
    for moves in ([], solution(link)[1:]):
        device.do(*moves)
        for topic in set(game.view.questions()) - answered:
            try:
                answer = device.ask(topic) or {}
            except RefusedError:
                continue
            answered.add(topic)
            assert "board" not in answer or fits(answer["board"], game.view.board_type)
            for block in filter(None, [*answer.get("blocks", ()), answer.get("status")]):
                assert is_declared(block, game)
    assert set(game.view.questions()) - answered <= {"why", "scratch", "proof"}
    assert "hint" in answered


def test_nothing_is_help_or_practice_without_saying_so_first(link):
    """Every button, and every button that one leads to, at each stage of a game."""
    walked = 0
    for stage in stages_of(link):
        walked += walk(stage, every_button(stage))
    assert walked > 12


def test_a_switch_is_help_only_if_it_has_the_sign(game):
    for switch in game.about["switches"]:
        device = Device()
        device.options["switches"] = [switch["id"]]
        assert play_badly(device.open(f"#/{game.id}/1")).record["took_help"] == ("helps" in switch)


def test_the_toy_repeats_a_face_and_its_copies_stay_apart(device):
    device.open("#/ladder/2C2CAD3HAD3S2H")
    assert [card["face"] for card in device.board["row"][:2]] == ["2C", "2C"]
    assert len(device.board["places"]) == 7
    assert device.do(*solution(device.view["link"])).record["ended"]


def test_the_toy_has_a_lesson_from_its_own_folder(device):
    def lessons():
        return device.lessons("ladder")

    assert [game["id"] for game in site_data()["games"] if game["teaches"]][-1] == "ladder"
    [lesson] = lessons()
    assert device.open(lesson["link"]).view["name"] == "Lesson 1: To the front"
    assert device.do([6]).note["text"] == "A card at the front pushes the others along."
    assert [one["done"] for one in lessons()] == [True]
    assert device.figures("ladder", "Played") == ["0"]


@pytest.mark.parametrize(
    "part", [Game, Rules, Deals, Scoring, View, Notation, Course, Chapter, Lesson, Drills]
)
def test_each_interface_is_small_and_in_the_guide(part):
    members = {name for name in (*vars(part), *part.__annotations__) if not name.startswith("_")}
    assert len(members) <= 16
    guide = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    assert [name for name in members if f"`{name}`" not in guide] == []
