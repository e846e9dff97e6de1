"""The commands of a group's organiser: making a set, reading one, and adding up a chat."""

from argparse import Namespace
from codecs import BOM_UTF16_BE, BOM_UTF16_LE, BOM_UTF32_BE

from pyengine.api.chats import PLAYER_HEADINGS, adding_up
from pyengine.api.sets import new_set, read_set, set_in
from pyengine.cli.arguments import LONGEST_PATH_QUOTED, argument, bytes_of, short_text
from pyengine.cli.command import Command, CommandGroup, Printout
from pyengine.cli.jobs import finish_in_view
from pyengine.cli.sheets import Sheet
from pyengine.cli.streams import complain
from pyengine.errors import UnreadableError
from pyengine.group.chats import CHAT_TOO_LONG, LONGEST_CHAT
from pyengine.text.limits import LONGEST_INPUT, quoted

MOST_LINKS_LISTED = 10
LONGEST_LINK_QUOTED = 120
ZIP_START = b"PK\3\4"
LINK_IN_UTF16 = b"#\0/"  # in either order of bytes


def new(options: Namespace) -> Printout:
    link = new_set(map(_link_text, options.links), options.title, site=options.site)
    return Printout({"link": link}, link)


def show(options: Namespace) -> Printout:
    found = read_set(_link_text(options.link))
    for lost in found.lost:
        complain(lost)
    return Printout({"title": found.title, "deals": found.deals}, str(found._replace(lost=[])))


def standings(options: Namespace) -> Printout:
    chosen = None
    if options.set is not None:
        if options.set == options.file == "-":
            raise UnreadableError("standard input can give the chat or the set, but not both")
        link = set_in(_link_text(options.set))
        chosen = link.deal_set
        for lost in link.damage_to_set:
            complain(f"--set: {lost}")
    found = finish_in_view(adding_up(_chat_text(options.file), chosen), "Reading the chat")
    for damaged in found.unread[:MOST_LINKS_LISTED]:
        complain(f"cut off or damaged: {quoted(damaged, LONGEST_LINK_QUOTED)}")
    if found.unread[MOST_LINKS_LISTED:]:
        complain(f"and {len(found.unread) - MOST_LINKS_LISTED:,} more, which --json lists")
    players = [
        {"name": name, "points": points, "results": [one._asdict() for one in results]}
        for _, name, points, results in found.players
    ]
    return Printout({"players": players, "unread": found.unread}, str(found), found.rows())


def _link_text(argument: str) -> str:
    data = bytes_of(argument, LONGEST_INPUT)
    return argument if data is None else short_text(data)


def _chat_text(argument: str) -> str:
    """Links are ASCII, so a bad byte costs at most the link that it is in."""
    data = bytes_of(argument, LONGEST_CHAT)
    if data is None:
        raise UnreadableError(f"there is no such file as {quoted(argument, LONGEST_PATH_QUOTED)}")
    if data.startswith(ZIP_START):
        raise UnreadableError("this is a zip file: unzip it, and give the chat's text file")
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE, BOM_UTF32_BE)) or LINK_IN_UTF16 in data:
        raise UnreadableError("this looks like UTF-16 or UTF-32: save the chat as UTF-8 text")
    if len(data) > LONGEST_CHAT:
        raise UnreadableError(CHAT_TOO_LONG)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        complain("some of this is not UTF-8 text. The links in the rest are read")
        # Each bad byte stays one character, which counts as one byte against the limit.
        return data.decode("utf-8", "surrogateescape")


LINKS = argument(
    "links",
    metavar="LINK",
    nargs="+",
    help="the link of a deal or a set, a message or a file with some in it, or -",
)
TITLE = argument("--title", metavar="TEXT", default="", help="what the set is called")
SITE = argument(
    "--site",
    metavar="ADDRESS",
    help="the site that the link opens (default: the one in the links, if they agree)",
)
LINK = argument("link", metavar="LINK", help="a set's link, a message or a file with it, or -")
CHAT = argument("file", metavar="FILE", help="any UTF-8 text, or - for standard input")
ONLY_SET = argument("--set", metavar="LINK", help="count only the deals of this set")

SETS = CommandGroup(
    "set",
    "sets of deals",
    [
        Command(
            "new",
            "make one link for several deals",
            new,
            [LINKS, TITLE, SITE],
            "'#/fourteen/1' '#/puzzle/7' --title 'Club night'",
        ),
        Command("show", "list the deals of a set", show, [LINK], "'#/set/this-week'"),
    ],
    [("show '#/set/today'", "the links of today's dailies")],
)
STANDINGS = Command(
    "standings",
    "add up the results in a chat",
    standings,
    [CHAT, ONLY_SET],
    "chat.txt --set '#/set/last-week' --csv week.csv",
    Sheet("a table of standings", PLAYER_HEADINGS, has_names=True),
)
