"""A player's device without a browser: the engine, the page's own merge, and a clock."""

import json
import subprocess
from datetime import date, datetime, timedelta
from functools import cache
from itertools import count
from pathlib import Path

from pyengine.app.engine import Engine
from pyengine.core.scoring import Result
from pyengine.language import Capitalised, Day, Listed, Phrase, as_json

STORAGE_SERVICE = Path(__file__).parents[1] / "web/storage-service.js"
ALL_READABLE = {"damaged": 0, "newer": 0}
WISH = {
    "attempt": None,
    "fallback_record": None,
    "agreed": False,
    "findings": None,
    "unreadable": ALL_READABLE,
}
IDS = count(1)


class RefusedError(Exception):
    pass


@cache
def _storage_service():
    """It ends when the tests do, with its input."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(["node", STORAGE_SERVICE], encoding="utf-8", **pipes)


def _from_page(job, *given):
    service = _storage_service()
    print(json.dumps([job, *given]), file=service.stdin, flush=True)
    return json.loads(service.stdout.readline())


def merged(stored, records):
    return sorted(_from_page("merge", stored, records), key=lambda record: record["id"])


def in_english(sent):
    """For `json.loads`: what the engine says, as an English page would show it."""
    match sent:
        case {"english": english}:
            return str(Phrase(english, sent.get("slots", {}), sent.get("plural", "")))
        case {"items": items, "joint": joint}:
            return str(Listed(items, joint))
        case {"capitalised": text}:
            return str(Capitalised(text))
        case {"iso_day": day}:
            return str(Day(date.fromisoformat(day)))
    return sent


def as_shown(value):
    return json.loads(json.dumps(value, default=as_json), object_hook=in_english)


def _command(step):
    return {"do": step} if isinstance(step, str) else {"do": "move", "places": step}


class Device:
    """Talks to the engine as the page does: JSON in, JSON out."""

    def __init__(self, now="2027-01-01T09:00:00.000+13:00"):
        self.engine = Engine()
        self.clock = datetime.fromisoformat(now)
        self.options = {"guide": False, "switches": []}
        self.people = {"nickname": "", "hidden": [], "joined": {}}
        self.sets = []  # those on Home
        self.stored = []
        self.jump = None  # the last reply that said how to undo it

    @property
    def today(self):
        return str(self.clock.date())

    def now(self):
        """No two moments are the same, on any device."""
        moment = self.clock + timedelta(microseconds=next(IDS))
        return moment.isoformat(timespec="microseconds")

    def wait(self, **span):
        self.clock += timedelta(**span)
        return self

    def look(self, seconds):
        """Time passes with the board on screen."""
        self.record = self.record | {"watched": self.record["watched"] + 1000 * seconds}
        self.stored = merged(self.stored, [self.record])
        return self.wait(seconds=seconds)

    def send(self, **request):
        return json.loads(self.engine.handle(json.dumps(request)), object_hook=in_english)

    def call(self, name, **args):
        reply = self.send(id=next(IDS), call=name, args=args)["reply"]
        while reply is None:
            reply = self.send()["reply"]
        assert "fault" not in reply, reply["fault"]
        if "refusal" in reply:
            raise RefusedError(reply["refusal"])
        return reply["result"]

    # Playing

    def _context(self, cards):
        others = [record for record in self.stored if record["cards"] == cards]
        return {
            "now": self.now(),
            "new_id": f"id{next(IDS)}",
            "options": self.options,
            "people": self.people,
            "others": others,
        }

    def _take(self, reply):
        self.reply, self.record, self.view = reply, reply["record"], reply["view"]
        self.board, self.note = self.view["board"], self.view["note"]
        self.stored = merged(self.stored, [self.record])
        if "undo" in reply:
            self.jump = reply
        return self

    def _is_at_jump(self):
        return self.jump and all(self.jump["record"][k] == self.record[k] for k in ("id", "moves"))

    def open(self, link, **wish):
        context = self._context(self.call("route", link=link)["cards"])
        self.opened = self.call("open_link", link=link, wish=WISH | wish, context=context)
        if self.opened["received"]:
            self.stored = merged(self.stored, [self.opened["received"]])
        return self._take(self.opened["reply"])

    def draft(self, link, *steps, **fields):
        """What the page keeps of a board that it drew with no engine. A step is as in `do`."""
        began = self.now()
        steps = [{"command": _command(step), "watched": 1000} for step in steps]
        drawn = {"link": link, "record": None, "isSeen": True, "steps": steps, "watched": 0}
        return {**drawn, "id": f"id{next(IDS)}", "began": began, "played": self.now(), **fields}

    def replay(self, *drafts):
        for draft in drafts:
            context = self._context(self.call("route", link=draft["link"])["cards"])
            self.replayed = self.call("replay_draft", draft=draft, others=context["others"])
            self.stored = merged(self.stored, self.replayed["records"])
        return self

    def run(self, command):
        if command["do"] in ("open", "reveal"):
            self.open(command["link"], agreed=command["do"] == "reveal")
            if "topic" in command:
                self.ask(command["topic"])
            return self
        if command["do"] == "undo" and self._is_at_jump():
            command = self.jump["undo"]
        if command["do"] == "ask":
            self.call("prepare", record=self.record, topic=command["topic"])
        context = self._context(self.record["cards"])
        return self._take(self.call("act", record=self.record, command=command, context=context))

    def do(self, *steps):
        """Each step is a command's name, or the places of a move."""
        for step in steps:
            self.run(_command(step))
        return self

    def place(self, cells):
        return self.do(*([cell] for cell in cells))

    def settle(self):
        while self.view["pending"]:
            self.call("analyse", record=self.record)
            self.do("refresh")
        return self

    def ask(self, topic="hint", step=None):
        reply = self.run({"do": "ask", "topic": topic, "step": step}).reply
        return reply.get("advice") or reply.get("step_view") or reply.get("report")

    def follow_hint(self):
        hint = self.ask()
        marks = (self.ask(hint["again"]["topic"]) if "again" in hint else hint)["marks"]
        places = [self.board["places"][key] for key, mark in marks.items() if mark == "hint"]
        self.do(places)
        return places

    def buttons(self):
        controls = [control["action"] for control in self.view["controls"] if control["enabled"]]
        offered = [*self.note["actions"], *self.view["menu"], *controls]
        return {button["label"]: button for button in offered}

    def press(self, label):
        return self.run(self.buttons()[label]["command"])

    def shared(self, kind="result"):
        """What the sheet for sharing offers of that kind, if anything."""
        return next((thing for thing in self.view["shares"] if thing["id"] == kind), None)

    def said(self):
        """The words under the board, with those of a result's card."""
        card = self.view["result_card"] or {}
        heads = card.get("over"), card.get("headline")
        offers = (one["text"] for one in card.get("offers", ()))
        return " ".join(filter(None, (*heads, self.note["text"], *offers)))

    # Looking back

    def rows(self):
        rows = {}
        for record in self.stored:
            row = [record[field] for field in Result._fields]
            rows.setdefault(record["deal"].split("/")[1], []).append(row)
        return rows

    def overview(self, name, **args):
        return self.call(name, rows=self.rows(), unreadable=ALL_READABLE, **args)

    def group(self):
        return {"people": self.people, "sets": self.sets, "records": self.stored}

    def home(self):
        return self.overview("home", group=self.group(), today=self.today)

    def paste(self, text):
        """Keeps the results that are news, as the page does, and says how many."""
        held = {"people": self.people, "new_id": f"id{next(IDS)}", "now": self.now()}
        self.pasted = self.call("results_in", text=text, **held)
        marks = set(self.call("marks", rows=self.rows()))
        news = {
            one["result"]: one["record"]
            for one in self.pasted["results"]
            if marks.isdisjoint((one["attempt"], one["result"]))
        }
        self.stored = merged(self.stored, list(news.values()))
        return len(news)

    def open_set(self, link, **choices):
        self.paste(link)
        self.route = self.call("route_set", link=link, today=self.today)
        held = {"records": self.stored, "people": self.people, "choices": choices}
        return self.call("open_set", link=self.route["link"], today=self.today, **held)

    def course(self, game):
        return self.overview("course_progress", game=game, today=self.today)

    def open_chapter(self, link):
        self.paste(link)
        self.route = self.call("route_set", link=link, today=self.today)
        held = {"records": self.stored, "people": self.people, "today": self.today}
        return self.call("open_chapter", link=self.route["link"], rows=self.rows(), **held)

    def lessons(self, game):
        """Their rows, from every chapter."""
        chapters = (self.open_chapter(one["link"]) for one in self.course(game)["chapters"])
        rows = (row for chapter in chapters for row in chapter["rows"] if row["sign"] == "lesson")
        return [row | {"done": bool(row["result"] and row["result"]["done"])} for row in rows]

    def standings(self, link=None):
        held = {"records": self.stored, "people": self.people, "today": self.today}
        return self.call("standings", link=link, **held)

    def deal_results(self):
        """The table for the deal on screen."""
        held = {"on_screen": self.record, "records": self.stored, "people": self.people}
        return self.call("deal_results", link=self.record["deal"], **held)

    def day(self, game, day):
        found = self.month(game, day[:7])["days"][int(day[8:]) - 1]
        return {"result": found["results"].get(game), "kept": found["kept"]}

    def month(self, game, month):
        return self.overview("month", game=game, first=f"{month}-01", today=self.today)

    def after_result(self, parent=None, **choices):
        asked = {"record": self.record, "parent": parent, "choices": choices, "today": self.today}
        return self.overview("after_result", group=self.group(), **asked)

    def statistics(self):
        sections = self.overview("statistics", today=self.today)["sections"]
        return {
            section["game"]: {
                one["label"]: one["value"] for one in section["figures"] + section["more"]
            }
            for section in reversed(sections)  # A game comes before its variants.
        }

    def streaks(self):
        """The streak and the longest, as Statistics has them."""
        return [
            int(one["value"]) for one in self.overview("statistics", today=self.today)["streak"]
        ]

    def leading_chart(self, game):
        sections = self.overview("statistics", today=self.today)["sections"]
        charts = next(one["leading"] for one in sections if one["game"] == game)
        return [bar["value"] for chart in charts for bar in chart["bars"]]

    def figures(self, game, *labels):
        return [self.statistics()[game][label] for label in labels]

    def restore(self, values):
        checked = self.call("check_records", values=values)
        self.stored = merged(self.stored, checked["records"])
        return checked["causes"]

    def copy_games(self):
        return _from_page("text", self.stored)

    def link_to_last_week(self):
        """The link, and how many games it has `held` and `leftOut`."""
        since = str(self.clock.date() - timedelta(days=7))
        recent = [one for one in self.stored if one["moves"] and one["played"] >= since]
        return _from_page("link", self.call("last_week", records=recent))

    def games_in(self, text):
        """The records that a copied text or a link would bring."""
        checked = self.call("check_records", values=_from_page("read", text))
        assert checked["causes"] == []
        return checked["records"]


@cache
def solution(link):
    """Moves that finish a deal, found by following the hints on another device."""
    helper, moves = Device().open(link).settle(), []
    while not helper.record["ended"]:
        moves.append(helper.follow_hint())
    return moves


def get_stuck(device, link):
    device.open(link)
    while device.board["legal"]:
        device.do(device.board["legal"][0])
    return device.settle()


def blocks(report):
    """Its blocks, by kind."""
    return {block["kind"]: block for block in report["blocks"]}


def actions(said):
    """The buttons of a note or of a report."""
    return [button for part in said.get("blocks", [said]) for button in part.get("actions", ())]


def labels(said):
    return [button["label"] for button in actions(said)]
