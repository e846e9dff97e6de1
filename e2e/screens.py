"""A tour of every screen, for a player in any language."""

from datetime import date
from itertools import count
from pathlib import Path

from playwright.sync_api import expect

from e2e.answers import ONE_TRAP, TWO_QUEENS, challenge, win_of
from pyengine.games.fourteen.deals import daily_number
from pyengine.teach.exercises import lesson_deal, numbered_drill
from pyengine.teach.outline import chapters_of, course_of
from pyengine.text.links import link_text
from tools.environment import ROOT

MISFITS = (Path(__file__).parent / "misfits.js").read_text(encoding="utf-8")
NICKNAME = "Maximiliana Wolfesch"
# Between them, their proofs have every kind of step, forwards and backwards.
IMPOSSIBLE = [
    *(f"#/fourteen/{number}" for number in (21, 64, 198, 577, 1015, 1147)),
    "#/fourteen/4DTD5C-JS9H7H-2H3S7SKC-x-9C4C5H-JD9D-x-TSQS3C-x-x-AC5S-x",
    "#/fourteen/x-x-QC5S-x-2D2HQH-7SQD5H-x-9S-x-x-x-2S7D9H",
]


def drill_link(game):
    """The page would pick one at random."""
    return link_text(numbered_drill(course_of(game), 1))


def every_screen(player):
    """Visits each screen and state in turn, and yields its name."""
    page = player.page
    player.restore((ROOT / "tests/app/backup-v1.json").read_bytes()).sees(
        "Games restored: {number}. Already here: {others}."
    )
    yield "settings"
    for link, landmark in (
        ("#/", ".menu"),
        ("#/calendar/puzzle/2027-01", ".day.done"),
        ("#/statistics", ".figures"),
        ("#/help/classic", ".hands"),
        ("#/help/fourteen", ".habits"),
        ("#/learn", ".lesson"),
        (drill_link("fourteen"), ".level"),
        ("#/enter/puzzle", ".picker"),
        ("#/fourteen/0", "[role=alert]"),
        ("#/fourteen/2", ".level"),
    ):
        player.open(link).page.wait_for_selector(landmark)
        yield link
    for buttons, landmark in (
        (["Rules"], ".pairs"),
        (["Close", "Menu"], "dialog .menu"),
        (["New game"], "#deal"),
    ):
        player.press(*buttons)
        page.wait_for_selector(landmark)
        yield landmark
    player.open("#/enter/fourteen").page.locator("#cards").fill("5H 5H zz")
    page.wait_for_selector(".slot[data-mark=wrong]")
    yield "mistakes"
    page.locator("#cards").fill("5H\n9C")
    player.press("Play this deal")
    page.wait_for_selector(".absent")
    yield "no full deal"
    player.open("#/fourteen/13").press("Why not?")
    page.wait_for_selector("[data-mark=needy]")
    yield "an impossible deal"
    player.press("See the proof", "To the end")
    page.wait_for_selector(".cases [data-failed]")
    yield "proof"
    player.open(ONE_TRAP).remove(("5H", "9C"))
    player.button("Go back to the mistake").wait_for()
    yield "stuck"
    player.card("9D").click(position={"x": 12, "y": 8})
    yield "a covered card"
    player.ask_for("Review the moves")
    page.wait_for_selector(".plot")
    yield "review"
    player.press("See why move {move} lost")
    page.wait_for_selector("[data-mark=played]")
    yield "the move that lost"
    player.press("Why not another?")
    page.wait_for_selector("[data-scratch]")
    yield "another partner"
    player.press("Done")
    player.press("Undo")
    player.remove(("5S", "9C"), ("5H", "9D"))
    page.wait_for_selector(".next-game")
    yield "won"
    player.open("#/fourteen/2020-01-01").remove(*win_of(daily_number(date(2020, 1, 1))))
    page.wait_for_selector(".to-calendar")
    yield "won in the archive"
    player.press("Calendar")
    page.wait_for_selector(".totals .pill")
    yield "a month with days to play"
    player.open("#/puzzle/2027-01-01").sees_number("best", 260)
    page.wait_for_selector(".next-game")
    yield "target made"
    player.ask_for("Show the best grid")
    page.get_by_text(player.reads("Line by line")).click()
    yield "comparison"
    player.press("Close")
    player.ask_for("See how the target was set")
    page.wait_for_selector(".status > p:not([class])")
    page.keyboard.press("End")
    page.wait_for_selector("[data-purpose=next]:disabled")
    yield "the search"
    player.press("Done")
    page.locator("[data-key=line-0]").click()
    player.tap_cells(7)
    player.cell(8).hover()
    page.wait_for_selector(".gain")
    yield "a lock and a preview"
    player.open("#/classic/2020-01-03").press("Hint", "Compare the cells")
    page.wait_for_selector(".loss")
    yield "coach"
    player.tap_cells(*range(12))
    page.locator("[data-key=line-2]").click()
    player.press("All {total} hands")
    page.wait_for_selector("dialog table")
    yield "a line's hands"
    player.press("Close")
    player.tap_cells(*range(12, 25))
    player.sees("The coach, a computer player, scored {score} with the same cards.")
    page.wait_for_selector(".to-calendar")
    yield "classic over"
    player.press("Review")
    page.get_by_text(player.reads("Costliest moves")).click()
    yield "luck and skill"
    player.press("Close", "Restart")
    yield "restart"
    player.press("Restart as practice")
    player.sees("You have seen these cards before, so this is practice. Its score will not count.")
    yield "practice"
    player.open().page.locator(".going", has_text="1344").locator(".round").click()
    yield "giving up"
    player.open(challenge("#/puzzle/2027-01-01", ["ab"], NICKNAME))
    page.wait_for_selector(".next-game")
    yield "a verdict"
    player.press("Everyone's results")
    page.wait_for_selector(".standings")
    yield "everyone's results"
    player.press("Close", "Share result")
    yield "sharing"
    player.arrive_early(challenge("#/fourteen/1", ["af"], NICKNAME)).cards()
    yield "before the engine"
    player.start_engine().sees_number("rival", 2)
    yield "a result to beat"
    player.open().page.wait_for_selector(".news bdi")
    yield "a challenge that waits"
    player.open("#/statistics").page.locator("summary").last.click()
    yield "more statistics"
    yield from group_screens(player)


def group_screens(player):
    page = player.page
    player.open("#/new-set").page.locator("#title").fill(NICKNAME * 3)
    page.locator("#named").fill("#/classic/2020-01-03 #/puzzle/2027-01-01 #/juvenile/1")
    player.press("Add")
    page.wait_for_selector(".going")
    yield "making a set"
    player.press("Make the set")
    page.wait_for_selector(".lesson")
    yield "a set"
    page.locator(".controls a").click()
    page.wait_for_selector(".league")
    yield "standings"
    page.locator(".league button").click()
    yield "a player"
    player.press("Close", "Paste the chat")
    yield "pasting"


def moving_screens(player):
    """It follows `every_screen`, and comes last, since it changes the player."""
    page = player.page
    player.open("#/move").copy_games()
    yield "moving games"
    player.press("Link and QR code", "Copy the link")
    player.sees("Link copied. Open it on your other device.")
    yield "the last week"
    link = "#" + page.evaluate("navigator.clipboard.readText()").partition("#")[2]
    player.press("Close", "Paste games", "Add these games")
    page.wait_for_selector("dialog .mistake")
    yield "pasting games"
    player.open("#/settings").press("Add a player")
    yield "a new player"
    player.press("Close")
    player.add_player(NICKNAME, own="西")
    page.wait_for_selector(".masthead .whose")
    yield "a shared device"
    # The tour has had this page's engine held back.
    player.start_engine().open(link).button("Cancel").wait_for()
    yield "a link with games"
    player.open("#/settings").press("Erase {name}")
    yield "erasing"


def every_proof(player):
    page = player.page
    player.open(TWO_QUEENS).press("Hint", "Why not?", "Why not another?")
    page.wait_for_selector("[data-scratch]")
    yield "a choice of partners"
    player.card("QD").click(position={"x": 12, "y": 8})
    player.press("Pause")
    yield "a partner that is played out"
    player.press("To the end")
    page.wait_for_selector(".note .primary")
    yield "its dead end"
    for number, link in enumerate(IMPOSSIBLE):
        player.open(link).press("Why not?")
        player.button("See the proof").wait_for()
        yield f"impossible deal {number}"
        player.press("See the proof")
        player.sees("The proof")
        for step in count(1):
            yield f"proof {number}, step {step}"
            if not page.locator(".note .next").count():
                break
            place = page.locator("h1 small").text_content()
            page.locator(".note .next").click()
            expect(page.locator("h1 small")).not_to_have_text(place)


def every_lesson(player):
    """Each is played to its end by its hints."""
    page = player.page
    for game in ("fourteen", "puzzle", "classic"):
        course = course_of(game)
        for name in course.lessons:
            player.open(link_text(lesson_deal(course, name))).cards()
            yield f"{game} lesson {name}"
            while not page.locator(".note.good").count():
                player.ask_for_hint()
                yield f"a hint in {game} lesson {name}"
                player.take_hint()
            yield f"the end of {game} lesson {name}"


def every_answer(player):
    """What the other tours leave out: the menus' answers, a drill's answer and two decks."""
    page = player.page
    for link, answers in (
        ("#/fourteen/3", ["Watch the best play"]),
        ("#/juvenile/7H5D-9C-9C-7H-5D7S-7S-x-x-x-x-x-x-x-x-x-x-x", ["Watch the solution"]),
        (
            "#/puzzle/2",
            ["Show a hand to aim for", "Watch a way to the target"],
        ),
    ):
        player.open(link).cards()
        yield link
        for answer in answers:
            player.ask_for(answer)
            page.wait_for_selector(".in-walkthrough, [data-hint]")
            yield answer
            page.keyboard.press("Escape")
    player.tap_cells(3)
    yield "a picked card"
    page.locator(".aside-opener").click()
    yield "the cards"
    player.open("#/classic/2?table=english").tap_cells(*range(25))
    page.wait_for_selector(".next-game")
    for answer in ("Step through your moves", "Watch the coach's game", "Show the best grid"):
        player.press("Review", answer)
        page.wait_for_selector(".in-walkthrough")
        yield answer
        page.keyboard.press("Escape")
    player.press("Share result")
    yield "sharing Classic"
    player.open(drill_link("classic")).page.wait_for_selector(".spot.empty")
    yield "a drill of Classic"
    page.locator(".spot.empty").last.click()
    player.sees("You stay at level {level}.")
    yield "its answer"
    player.open(chapters_of("puzzle")["sacrifices"].puzzles[0]).ask_for_hint()
    yield "a short puzzle"
    player.take_hint()
    player.follow_hint()
    page.wait_for_selector(".next-game")
    yield "its card"
    page.locator(".bar a").click()
    page.wait_for_selector(".lesson.done")
    yield "a chapter"
    for link in ("#/learn/classic", "#/help/puzzle", "#/help/juvenile", "#/learn/puzzle"):
        player.open(link).page.wait_for_selector(".lesson, .panel")
        yield link
    player.press("New game")
    page.locator("dialog input").first.check()
    page.locator("dialog .choice input").last.check()
    page.wait_for_selector("dialog .hand-points")
    yield "house rules"
