"""The results in any text. Chats differ by app and language, so only the links are read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pyengine.core.search import Search
from pyengine.errors import FaceUpError
from pyengine.games import GAMES
from pyengine.group.entrants import Entrant, judged
from pyengine.group.set_links import Sent, read_set
from pyengine.group.sets import DealSet
from pyengine.language import say
from pyengine.reader import read_link
from pyengine.text.challenges import begins_challenge, read_challenge
from pyengine.text.limits import LONGEST_INPUT
from pyengine.text.links import CHALLENGE, CLOSING_MARKS, SET, link_text, split_link
from pyengine.text.markup import visible

LONGEST_CHAT = 10_000_000  # bytes
CHAT_TOO_LONG = say("this text is over 10 MB. Take only the latest part of the chat")
LONGEST_ADDRESS = 300
START = re.compile(r"(?:#|%(?:25)?23)(?:/|%(?:25)?2f)", re.IGNORECASE)
BODY = re.compile(r"[-0-9a-z_/?&=.%;#♠-♧\ufe0f]*", re.IGNORECASE | re.ASCII)
ADDRESS = re.compile(r"https?://[-\w.~:/?&=%+@]*\Z", re.IGNORECASE | re.ASCII)


class Received(NamedTuple):
    sent: Sent
    link: str  # of its deal
    entrant: Entrant


class Chat(NamedTuple):
    results: list[Received]
    sets: list[DealSet]  # those whose links are whole
    unread: dict[str, str]  # the links that were damaged, by their part from "#"


def read_chat(text: str) -> Search[Chat]:
    """A link that is quoted is read once. A damaged one gives what is left of it."""
    chat, seen = Chat([], [], {}), set()
    for address, link in links_in(text):
        if link not in seen:
            seen.add(link)
            found, results, is_damaged = _read(link)
            for sent in results:
                entrant = yield from judged(*sent)
                chat.results.append(Received(sent, link_text(sent.deal), entrant))
                yield
            if is_damaged:
                chat.unread[link] = address + link
            elif found:
                chat.sets.append(found)
        elif link in chat.unread:
            # Whichever copy comes first, the same one is named.
            chat.unread[link] = max(chat.unread[link], address + link)
        yield
    return chat


def links_in(text: str) -> Iterator[tuple[str, str]]:
    """The site's address, if it is there, and the part from "#"."""
    if len(text) > LONGEST_CHAT or len(text.encode(errors="replace")) > LONGEST_CHAT:
        raise FaceUpError(CHAT_TOO_LONG)
    # An export in JSON may have escaped these two.
    text = visible(text).replace("\\/", "/").replace("\\u0026", "&")
    starts, ended = [found.start() for found in START.finditer(text)], 0
    for start, following in zip(starts, [*starts[1:], len(text)], strict=False):
        body = BODY.match(text, start, min(following, start + LONGEST_INPUT))
        address = ADDRESS.search(text, max(ended, start - LONGEST_ADDRESS), start)
        ended = start
        yield address[0] if address else "", body[0].rstrip(CLOSING_MARKS) if body else ""


def _read(link: str) -> tuple[DealSet | None, list[Sent], bool]:
    """Its set, its results, and whether it is damaged."""
    parts = split_link(link)
    if not parts:
        return None, [], False
    game, has_results = parts.game.lower(), begins_challenge(parts.parameters)
    try:
        if game == SET:
            found, results, problems = read_set(link)
            return found, results, bool(problems)
        if not has_results:
            return None, [], False
        deal = read_link(link).deal
    except FaceUpError:
        # Other sites have links with "#/" too.
        is_ours = CHALLENGE in parts.parameters or (has_results and game in (*GAMES, SET))
        return None, [], is_ours or (game == SET and ".z" in parts.source.lower())
    challenge, lost = read_challenge(parts.parameters, deal)
    return None, [Sent(deal, challenge)] if challenge else [], lost is not None
