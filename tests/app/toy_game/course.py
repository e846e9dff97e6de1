"""Ladder's one lesson."""

from pyengine.core.course import Course, Lesson
from pyengine.core.page import note
from pyengine.language import say

from .game import GAME, SIZE

FRONT = Lesson(
    title=say("To the front"),
    blurb=say("One move"),
    cards=(("AD", "AH", "2C", "2D", "3C", "3D", "AC"),),
    goal=SIZE,
    prompt=lambda attempt: note(say("The aces belong at the front. Tap A♣.")),
    moral=say("A card at the front pushes the others along."),
    game=GAME,
)
COURSE = Course({"front": FRONT})
