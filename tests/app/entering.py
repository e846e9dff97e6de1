"""A player on the entry screen, without a browser."""


class Entering:
    def __init__(self, device, game, text=""):
        self.device, self.game = device, game
        self.text, self.at, self.is_mended = text, None, False
        self.press("look")

    def paste(self, text):
        """Into the text box, after what it holds."""
        self.text, self.at = self.text + text, None
        return self.press("look", pasted=text)

    def press(self, key, pasted="", **more):
        state = {"text": self.text, "at": self.at, "game": self.game, "today": self.device.today}
        self.shown = self.device.call(
            "entry", step={"do": key, **more}, is_mended=self.is_mended, pasted=pasted, **state
        )
        self.is_mended = self.shown["is_mended"]
        self.text, self.at, self.note = (self.shown[part] for part in ("text", "at", "note"))
        return self

    def tap(self, *faces):
        for face in faces:
            self.press("card", face=face)
        return self

    def choose(self, pile, depth):
        self.at = [pile, depth]
        return self.press("look")

    def play(self):
        assert self.press("check").shown["is_playable"], self.note
        today = self.device.today
        chosen = self.device.call(
            "named_deal", text=self.text, game=self.game, choices={}, today=today
        )
        return chosen | {"doubt": chosen["doubt"] or self.shown["doubt"]}

    @property
    def piles(self):
        return [[slot["face"] or slot["word"] for slot in pile] for pile in self.shown["piles"]]

    def marked(self, mark):
        slots = (slot for pile in self.shown["piles"] for slot in pile)
        return [tuple(slot["at"]) for slot in slots if slot["mark"] == mark]
