import random
import time
from itertools import cycle

import pytest

from pyengine.app.records import attempt_of, deal_of
from pyengine.core.view import NO_OPTIONS, Scene

STEPS, THOROUGH_STEPS = 250, 2000
SHARE_WITH_MOTION = 0.2  # Drawing it doubles the cost of a step.
LINKS = ("#/fourteen/1", "#/fourteen/21", "#/puzzle/1", "#/classic/1", "#/classic/2020-01-02")
KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Space", "Escape", "h", "y")
BUTTONS = ".note button, .line-end"
SETTINGS = ("Take a pair with one tap", "Sound", "Vibration")
WEIGHTS = {
    "tap": 400,
    "hinted": 150,
    "key": 220,
    "drag": 90,
    "undo": 90,
    "link": 35,
    "back": 15,
    "reload": 5,
    "restart": 5,
    "button": 40,
    "double": 20,
    "setting": 6,
}

CENTRES = """(selector) => [...document.querySelectorAll(selector)].map((target) => {
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""
SEEN = """() => ({
  link: location.hash,
  record: JSON.parse(localStorage["faceup:board"]).record,
  cards: [...document.querySelectorAll(".spot")].map((spot) => spot.dataset.card ?? null),
  faces: [...document.querySelectorAll(".spot")]
    .map((spot) => spot.querySelector(".card")?.dataset.face ?? null),
  number: document.querySelector("[data-testid=score], [data-testid=cards-left]")?.textContent,
  adrift: document.querySelectorAll("[data-dragged], .in-walkthrough, dialog[open]").length,
})"""


def expected(record):
    attempt = attempt_of(record)
    board = deal_of(record).game.view.board(
        attempt.state, Scene(attempt, record["summary"], NO_OPTIONS)
    )
    places = board.get("cells") or [card for column in board["columns"] for card in column]
    cards = [place and place["face"] for place in places]
    number = str(board.get("score", board.get("cards_left")))
    return {"link": record["deal"], "cards": cards, "faces": cards, "number": number, "adrift": 0}


def check(player):
    deadline = time.monotonic() + 20
    while True:
        if not player.page.locator(".play").count():
            player.open(LINKS[0])
        player.page.keyboard.press("Escape")
        seen = player.page.evaluate(SEEN)
        wanted = expected(seen.pop("record"))
        if seen == wanted or time.monotonic() > deadline:
            assert seen == wanted
            return


@pytest.mark.long
def test_the_page_always_equals_the_engines_state(new_player, thorough):
    steps = THOROUGH_STEPS if thorough else STEPS
    player = new_player(reduced_motion="no-preference")
    chance, page = random.Random(14), player.page
    player.open(LINKS[0])
    # In turn, since what is drawn at random depends on how fast the page has been.
    depth, links = 0, cycle(LINKS)

    def somewhere(selector):
        return chance.choice(page.evaluate(CENTRES, selector) or [(200, 400)])

    for step, kind in enumerate(chance.choices(list(WEIGHTS), WEIGHTS.values(), k=steps)):
        if step == int(steps * SHARE_WITH_MOTION):
            page.emulate_media(reduced_motion="reduce")
        if kind == "tap":
            page.mouse.click(*somewhere(".spot:not([aria-disabled], [data-covered])"))
        elif kind == "hinted":
            page.mouse.click(*somewhere("[data-hint], [data-match=partner]"))
        elif kind == "drag":
            page.mouse.move(*somewhere(".spot[aria-pressed]"))
            page.mouse.down()
            page.mouse.move(*somewhere(".spot, .status"))
            page.mouse.up()
        elif kind == "button":
            page.mouse.click(*somewhere(BUTTONS))
        elif kind == "double":
            page.mouse.dblclick(*somewhere(f"{BUTTONS}, .spot"), delay=15)
        elif kind == "setting":
            link = page.url
            player.open("#/settings").page.get_by_label(chance.choice(SETTINGS)).click()
            page.goto(link)
            depth += 2
        elif kind == "key":
            page.keyboard.press(chance.choice(KEYS))
        elif kind in ("undo", "restart"):
            page.keyboard.press(kind[0])
        elif kind == "reload":
            page.reload()
        elif kind == "back" and depth:
            page.go_back()
            depth -= 1
        else:
            page.goto(player.site + next(link for link in links if not page.url.endswith(link)))
            depth += 1
        if step % 25 == 24:
            check(player.ready())

    records = player.records()
    assert {record["deal"] for record in records} >= set(LINKS)
    assert sum(len(attempt_of(record).line.moves) for record in records) > steps / 40
