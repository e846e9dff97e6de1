"""Each record has one kind."""

from device import Device, solution

from pyengine.app.kinds import Kind, kind_of
from pyengine.app.results import result_of


def test_each_way_to_a_board_gives_its_kind_to_the_record_and_to_its_result(device):
    friend = Device().open("#/puzzle/1").do(*solution("#/puzzle/1")[:2])
    drill = device.call("next_drill", rows={}, game="fourteen", lost=[], chance=0.5)
    made = [
        (Kind.GAME, device.open("#/classic/1?table=english&utm_source=beat=1").record),
        (Kind.LESSON, device.open(device.lessons("fourteen")[0]["link"]).record),
        (Kind.DRILL, device.open(drill).record),
        (Kind.REPLAY, device.open(friend.shared("moves")["link"]).record),
        (Kind.CHALLENGE, device.open(friend.shared()["link"]).opened["received"]),
    ]
    assert [kind for kind, _ in made] == list(Kind)
    for kind, record in made:
        assert kind_of(record) is kind_of(result_of(record)) is kind
