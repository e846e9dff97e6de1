"""Random results, and their links as the page signs them."""

from pyengine.core.rules import move_text
from pyengine.group.set_links import Sent
from pyengine.text.challenges import Challenge


def random_result(deal, random, most_moves=60, **fields):
    state, moves = deal.dealt, []
    for _ in range(random.randint(1, most_moves)):
        legal = deal.game.rules.legal_moves(state)
        if legal == []:
            break
        moves.append(
            move_text(random.choice(legal) if legal else sorted(random.sample(range(25), 2)))
        )
        state = deal.game.rules.after(state, moves[-1])
    usual = {"a": random.randrange(10**7), "h": random.choice([0, 0, 1, 2]), "e": 60}
    return Sent(deal, Challenge(tuple(moves), usual | fields))


def signed(link, nickname):
    written = nickname.encode()
    check = f"-z{sum(written):x}" if "#/set/" in link else ""
    return link.replace("beat=", f"by={written.hex()}{check}&beat=")
