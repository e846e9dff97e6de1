"""A person at a browser: they open links, tap cards, press buttons and read the page."""

import copy
import re
from contextlib import suppress

from playwright.sync_api import TimeoutError as PageTimeout
from playwright.sync_api import expect

from e2e.hurry import CLICK_CELLS, CLICK_PAIRS, by_hand

PATIENCE_MS = 30_000
NEW_VERSION = "the next one"
COPIED = "Text copied. Paste it anywhere."

ALL_RECORDS = """async (toPut) => {
  const settled = (request) =>
    new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const database = await settled(indexedDB.open("faceup"));
  const store = database.transaction("records", "readwrite").objectStore("records");
  for (const record of toPut) store.put(record);
  const records = await settled(store.getAll());
  database.close();
  return records;
}"""

ALL_SAVED = """() => !Object.keys(localStorage).some((key) => key.startsWith("faceup:unsaved:"))"""

SHOWS_CARDS = """(cards) => {
  const spots = document.querySelectorAll("[data-card]");
  return Array.from(spots, (spot) => spot.dataset.card).join() === cards.join();
}"""

HELD_START = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (start) {
    Worker.prototype.postMessage = post;
    window.startEngine = () => post.call(this, start);
  };
}"""

# The ids of the moves and questions that the engine has yet to answer.
COUNT_UNANSWERED = """window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    const ids = (window.unanswered = new Set());
    this.addEventListener("message", ({ data }) => ids.delete(data.id));
  }
  postMessage(message, ...rest) {
    const [, call] = /^{"id":\\d+,"call":"(\\w+)"/.exec(message.request) ?? [];
    if (["act", "prepare", "entry"].includes(call)) unanswered.add(message.id);
    unanswered.delete(Number(/^{"cancel":(\\d+)/.exec(message.request)?.[1]));
    super.postMessage(message, ...rest);
  }
};"""
LONGEST_ANSWER_MS = 5000


class Player:
    def __init__(self, context, site, catalogue=None):
        self.context = context
        self.catalogue = catalogue or {}
        self.site = site
        self.errors = []
        self.outside_requests = []
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(COUNT_UNANSWERED)
        context.on("request", self._note_request)
        context.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        context.on("weberror", lambda thrown: self.errors.append(str(thrown.error)))
        self.page = context.new_page()
        self._held_page = None

    def _note_request(self, request):
        if not request.url.startswith((self.site, "data:", "blob:")):
            self.outside_requests.append(request.url)

    def new_tab(self):
        tab = copy.copy(self)
        tab.page = self.context.new_page()
        return tab

    def open(self, link="#/"):
        self.page.goto(self.site + link)
        return self.ready()

    def open_beside(self):
        """A page of the site's origin that is not the app. With no icon, a browser asks for one."""
        page = '<link rel="icon" href="data:,">'
        self.page.route(
            "**/blank", lambda route: route.fulfill(body=page, content_type="text/html")
        )
        self.page.goto(f"{self.site}blank")
        self.page.unroute("**/blank")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        expect(self.page.locator("html")).to_have_attribute("data-engine", "ready")
        # A game's frame is drawn before storage has said which cards go in it.
        screen = "main:not(.waiting, [aria-busy=true], :has(.stage > .quiet))"
        expect(self.page.locator(f"{screen}, [role=alert]").first).to_be_visible()
        return self

    def reads(self, english, is_whole=False):
        """A message as this player's page has it, with anything in its slots."""
        if not isinstance(english, str) or not (self.catalogue or "{" in english):
            return english
        # Playwright leaves out of a name the marks that only say where a line may break.
        own = re.escape(self.catalogue.get(english, english))
        pattern = re.sub("[\xad\u200b]", r"\g<0>?", re.sub(r"\\{\w+\\}", ".+", own))
        return re.compile(f"^{pattern}$" if is_whole else pattern)

    def button(self, name):
        return self.page.get_by_role("button", name=self.reads(name, is_whole=True), exact=True)

    def press(self, *names):
        self.waits_for_answer()
        for name in names:
            self.button(name).click()
            self.waits_for_answer()

    def waits_for_answer(self):
        """As a person does, or else the next tap could land on a screen that is about to change."""
        with suppress(PageTimeout):  # Some tests keep the engine from answering.
            self.page.wait_for_function("() => !window.unanswered?.size", timeout=LONGEST_ANSWER_MS)

    def ask_for(self, answer):
        self.press("Menu")
        self.page.get_by_text(self.reads("Hints and answers")).click()
        self.button(answer).and_(self.page.locator("dialog *")).click()
        self.waits_for_answer()

    def follow(self, name):
        self.page.get_by_role("link", name=name).click()

    def card(self, card):
        return self.page.locator(f'button[data-card="{card}"]')

    def cell(self, cell):
        return self.page.locator(f'button[data-cell="{cell}"]')

    def remove(self, *pairs):
        for first, second in by_hand(
            pairs, lambda run: self.page.evaluate(CLICK_PAIRS, [run, PATIENCE_MS])
        ):
            self.card(first).click()
            self.card(second).click()
            expect(self.card(first)).to_have_count(0)

    def tap_cells(self, *cells):
        for cell in by_hand(cells, lambda run: self.page.evaluate(CLICK_CELLS, run)):
            self.cell(cell).click()
        self.waits_for_answer()

    def follow_hint(self):
        self.ask_for_hint()
        self.take_hint()

    def ask_for_hint(self):
        self.press("Hint")
        self.page.wait_for_selector("[data-hint], [data-mark=look]")
        if self.button("Show the move").count():
            self.press("Show the move")
        self.page.wait_for_selector("[data-hint]")

    def take_hint(self):
        for spot in self.page.query_selector_all("[data-hint]"):
            spot.click()
        self.page.wait_for_selector("[data-hint]", state="detached")

    def cards(self):
        self.page.wait_for_selector("[data-card]")
        return self.page.eval_on_selector_all(
            "[data-card]", "spots => spots.map(spot => spot.dataset.card)"
        )

    def sees_cards(self, cards):
        """It waits, since a move is drawn only once the engine has answered."""
        with suppress(PageTimeout):
            self.page.wait_for_function(SHOWS_CARDS, arg=list(cards))
        assert self.cards() == list(cards)

    def sees_so_many_cards(self, count):
        expect(self.page.locator("[data-card]")).to_have_count(count)

    def number(self, test_id):
        return int(self.page.get_by_test_id(test_id).text_content())

    def sees_number(self, test_id, value):
        expect(self.page.get_by_test_id(test_id)).to_have_text(str(value))

    def sees(self, text):
        expect(self.page.locator("#app").get_by_text(self.reads(text)).first).to_be_visible()

    def hears(self, text):
        expect(self.page.locator("[aria-live]")).to_contain_text(text)

    def is_alerted(self, text):
        expect(self.page.get_by_role("alert").filter(has_text=text)).to_be_visible()

    def sees_figure(self, game, label, value):
        figures = self.page.get_by_role("region", name=game).locator("dl > div")
        named = figures.filter(has=self.page.get_by_text(label, exact=True))
        expect(named.locator("dd")).to_have_text(str(value))

    def clipboard(self):
        self.sees(COPIED)
        self.press("Close")
        return self.page.evaluate("navigator.clipboard.readText()")

    def shares(self, *buttons):
        """The text that the buttons copy."""
        self.press(*buttons, "Copy")
        return self.clipboard()

    def copies(self, kind):
        """The text of one of the things that the sheet for sharing offers."""
        self.press("Share")
        self.page.get_by_label(kind).check()
        return self.shares()

    def arrive_early(self, link):
        """Open a link with the engine's start held back, until `start_engine`."""
        if self._held_page is not self.page:
            self._held_page = self.page
            self.page.add_init_script(HELD_START)
        self.page.goto("about:blank")
        self.page.goto(self.site + link)
        return self

    def start_engine(self):
        expect(self.page.locator("html")).to_have_attribute("data-engine", "loading")
        self.page.evaluate("startEngine()")
        return self.ready()

    def back_up(self):
        with self.open("#/settings").page.expect_download() as download:
            self.press("Save a backup")
        return download.value.path().read_bytes()

    def restore(self, backup):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
        self.open("#/settings").page.get_by_label(self.reads("Restore a backup")).set_input_files(
            file
        )
        return self

    def copy_games(self):
        self.press("Copy my games")
        self.sees("Copied.")
        return self.page.evaluate("navigator.clipboard.readText()")

    def paste_games(self, text):
        """Into the box that is open, by way of the clipboard."""
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.page.locator("dialog textarea").press("ControlOrMeta+A")
        self.page.keyboard.press("ControlOrMeta+V")
        self.press("Add these games")
        return self

    def press_and_load(self, name):
        """For a button that changes the player."""
        with self.page.expect_event("load"):
            self.button(name).click()
        return self

    def add_player(self, nickname, own=None):
        self.press("Add a player")
        self.page.locator("dialog [name=theirs]").fill(nickname)
        if own:
            self.page.locator("dialog [name=own]").fill(own)
        return self.press_and_load("Add and switch")

    def switch_to(self, nickname):
        self.page.locator(".whose").click()
        return self.press_and_load(nickname)

    def records(self, put=()):
        """What IndexedDB holds once the page has saved, and `put` has been written into it."""
        self.page.wait_for_function(ALL_SAVED)
        return self.page.evaluate(ALL_RECORDS, list(put))
