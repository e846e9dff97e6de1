"""The one message under the slots: whatever matters most just now."""

from pyengine.app.entry import words
from pyengine.app.entry.flaws import few_missing, stray_flaws
from pyengine.app.entry.slots import Slot, Slots
from pyengine.core.game import AnyGame
from pyengine.core.notation import Draft
from pyengine.text.words import sentences


def error_in(slots: Slots, so_far: Draft, flaws: dict[Slot, str], at: Slot | None) -> str | None:
    """The current slot's mistake, or else the first."""
    if flaws:
        flaw = flaws[at if at is not None and at in flaws else min(flaws)]
        return sentences(flaw, words.missing(few_missing(slots)))
    return next(iter(stray_flaws(slots, so_far.mistakes)), None)


def obstacle_in(slots: Slots, so_far: Draft) -> str | None:
    """Why cards that have no mistake cannot be played yet."""
    if not so_far.missing:
        return None
    if gaps := slots.gaps:
        return words.gap(gaps[0], slots.notation)
    return words.with_signs(so_far.missing) if slots.held else words.NO_CARDS


def warning_in(slots: Slots, so_far: Draft, at: Slot | None) -> str | None:
    """How cards that have no mistake differ from a full deal, once they are close to one."""
    missing = words.missing(few_missing(slots))
    if at in slots.gaps:
        return sentences(missing, words.GAP_HERE)
    if missing:
        # Only the player knows where in a short column its card was left out.
        is_skipped = at is not None and at not in slots.held and at < max(slots.held)
        return sentences(missing, words.MAY_BELONG_EARLIER if is_skipped else None)
    if not so_far.missing and len(slots.held) >= len(slots.dealt):
        return slots.notation.remark(so_far.layout)
    return None


def guidance(game: AnyGame) -> str:
    if game.notation.in_columns:
        return words.DOWN_THE_COLUMNS
    return f"{game.about['typing']} {words.TAP_TO_CHANGE}"
