"""Another player of this device, as a friend in the standings."""

from pyengine.app import rivals
from pyengine.app.kinds import Kind, kind_of
from pyengine.app.records import Record, deal_of
from pyengine.app.validation import readable
from pyengine.core.search import Search
from pyengine.group.entrants import challenge_from
from pyengine.text.challenges import tidy_nickname


def as_sent(records: list[Record], nickname: str) -> Search[list[Record]]:
    """Their result on each deal, as if they had sent it without its moves. None is ever stored."""
    by_deal: dict[str, list[Record]] = {}
    # A damaged record is reported to its own player.
    for record in filter(None, map(readable, records)):
        if kind_of(record) is Kind.GAME:
            by_deal.setdefault(record["deal"], []).append(record)
    sent = []
    for link, attempts in by_deal.items():
        if best := rivals.own_best(link, attempts):
            first, deal = attempts[0], deal_of(attempts[0])
            challenge = challenge_from(deal.game, best)
            challenge = challenge._replace(moves=(), nickname=tidy_nickname(nickname))
            sent.append(
                rivals.record_of(deal, challenge, best, f"{first['id']}-sent", first["began"])
            )
        yield
    return sent
