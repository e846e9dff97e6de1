"""Pressing every button of a game, and checking each against what it said it would cost."""

from copy import copy

from device import Device, RefusedError, actions, solution

from pyengine.core.page import ask

DEEPEST = 3
MOST_BAD_MOVES = 60


def play_badly(device):
    for _ in range(MOST_BAD_MOVES if device.board["legal"] else 2):
        if (legal := device.board["legal"]) == []:
            break
        device.do(legal[-1] if legal else [0, 1]).settle()
    return device


def stages_of(link):
    """Devices that have had no help yet."""
    moves = solution(link)
    friend = Device().open(link).do(*moves).settle()
    half = Device().open(link).do(*moves[:3]).shared("moves")["link"]
    yield Device().open(link).settle()
    yield Device().open(link).do(*moves[:2], "undo").settle()
    yield play_badly(Device().open(link))
    yield Device().open(link).do(moves[0], "resign").settle()
    yield copy(friend)
    yield Device().open(friend.shared()["link"]).do(moves[0]).settle()
    yield Device().open(friend.shared()["link"]).do(*moves).settle()
    yield Device().open(friend.shared("moves")["link"])
    yield Device().open(half)


def every_button(device):
    """Also what a tap on the board or a row of results does, which has no sign unless it says."""
    table = device.deal_results()["rows"] if device.view["contest"] else ()
    legal = device.board["legal"]
    moves = [[0, 1]] if legal is None else legal[:1]
    taps = [
        *device.board.get("asks", {}).values(),
        *({"do": "move", "places": places} for places in moves),
        {"do": "back-to-best"},
    ]
    return [
        *device.buttons().values(),
        *(row["replay"] for row in table),
        *filter(None, [device.opened["spoiler"]]),
        *({"label": str(tap), "command": tap} for tap in taps),
    ]


def buttons_of_answer(reply):
    step, report = reply.get("step_view"), reply.get("report")
    if report:
        return actions(report)
    said = step["note"] if step else reply.get("advice", {"actions": []})
    taps = [*filter(None, [said.get("again")])]
    if step:
        taps += [ask(step["topic"], at) for at in (1, step["count"] - 1)]
    return [*said["actions"], *({"label": str(tap), "command": tap} for tap in taps)]


def marks_of(device):
    """Whether any game on the device has had help, and whether any is or will be practice."""
    helped = any(record["took_help"] for record in device.stored)
    return helped, device.view["tag"] == "Practice" or any(one["practice"] for one in device.stored)


def walk(device, buttons, depth=1):
    """Returns how many it pressed."""
    assert marks_of(device) == (False, False)
    pressed = 0
    for button in buttons:
        if button["command"]["do"] in (
            "new-game",
            "skip-guide",
            "share",
            "share-result",
            "print",
            "standings",
        ):
            continue  # The page does these by itself, and stores nothing.
        try:
            after = copy(device).run(button["command"])
        except RefusedError:
            continue
        helped, is_practice = marks_of(after)
        assert helped == button.get("helps", False), button
        assert not is_practice or "practice" in button["confirm"]["text"], button
        pressed += 1
        if not (helped or is_practice) and depth < DEEPEST:
            pressed += walk(after, buttons_of_answer(after.reply), depth + 1)
    return pressed
