"""English reaches the page only inside messages, which it can translate."""

import json
import re

import pytest
from device import Device

from pyengine.teach.exercises import lesson_deal
from pyengine.teach.outline import course_of
from pyengine.text.links import link_text

SHOWN = {
    "text",
    "label",
    "title",
    "name",
    "headline",
    "place",
    "said",
    "tag",
    "items",
    "capitalised",
}
LESSONS = [
    link_text(lesson_deal(course, name))
    for course in map(course_of, ("fourteen", "puzzle", "classic"))
    for name in course.lessons
]


def bare_words(sent, is_shown=False):
    match sent:
        case {"english": _}:
            for slot in sent.get("slots", {}).values():
                yield from bare_words(slot, True)
        case dict():
            for key, value in sent.items():
                yield from bare_words(value, key in SHOWN)
        case list():
            for item in sent:
                yield from bare_words(item, is_shown)
        case str() if is_shown:
            yield from re.findall("[A-Za-z]*[a-z]{2,}", sent)


def test_a_word_outside_a_message_is_found():
    said = {"english": "Take {pair}.", "slots": {"pair": {"items": ["9♠", "five"], "joint": "and"}}}
    assert [*bare_words({"note": {"text": said, "tone": "good"}, "label": "Go on"})] == [
        "five",
        "on",
    ]


@pytest.mark.parametrize("link", LESSONS)
def test_a_lesson_is_all_in_messages_from_its_start_to_its_end(link, monkeypatch):
    device, found = Device(), []
    handle = device.engine.handle

    def overhear(request):
        found.extend(bare_words(json.loads(answer := handle(request))))
        return answer

    monkeypatch.setattr(device.engine, "handle", overhear)
    device.open(link).settle()
    while device.note["tone"] != "good":
        device.follow_hint()
    assert found == []
