import re
from datetime import UTC, date, datetime, timedelta
from itertools import chain
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from e2e.answers import swaps_to_three_stars
from e2e.shared_engine import with_idle_work
from e2e.sweeps import if_thorough
from pyengine.games.poker.deals import daily_classic


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Pacific/Auckland", date(2027, 4, 4), 25),
        if_thorough("America/Los_Angeles", date(2027, 3, 14), 23),
    ],
)
def test_a_day_on_which_the_clocks_change_and_the_midnight_after_it(new_player, zone, day, hours):
    def at(hour, minute, days_on=0):
        return datetime(day.year, day.month, day.day + days_on, hour, minute, tzinfo=ZoneInfo(zone))

    player = new_player(timezone_id=zone)
    player.page.clock.install(time=at(0, 0))
    player.open().sees(f"New deals in {hours} h 0 min")

    player.page.clock.set_system_time(at(23, 58))
    player.sees("New deals in 2 min")
    player.follow("Poker Classic")
    player.tap_cells(*range(24))
    player.page.clock.set_system_time(at(0, 1, days_on=1))
    player.sees("It is a new day. Finish this game at any time, and it still counts")
    player.tap_cells(24)
    player.sees("Grade")
    expect(player.page.get_by_text("Finish this game")).to_have_count(0)
    player.sees_cards(daily_classic(day).cards)

    player.press("Today's deals")
    tile = player.page.get_by_role("link", name="Poker Classic")
    player.sees("1-day streak")
    player.sees("Finish any daily today to keep it")
    expect(tile).to_have_attribute("href", f"#/classic/{day.replace(day=day.day + 1)}")
    player.open("#/calendar/classic")
    expect(player.page.locator(".day.done")).to_have_attribute("href", f"#/classic/{day}")

    player.open().page.clock.set_system_time(at(0, 1, days_on=2))
    expect(tile).to_have_attribute("href", f"#/classic/{day.replace(day=day.day + 2)}")
    player.sees("Finish any daily to start a streak")


def test_the_next_day_home_has_the_level_and_opens_yesterdays_answer(
    new_player, serve, build, shared_parts
):
    site = serve(build(shared_parts._replace(worker=with_idle_work(shared_parts.worker))))
    player = new_player(site.url, timezone_id="UTC", is_new_to_help=True)
    player.page.clock.install(time=datetime(2027, 1, 1, 9, tzinfo=UTC))
    player.open("#/puzzle/2027-01-01").tap_cells(*chain(*swaps_to_three_stars()))
    player.sees_number("score", 242)
    player.sees("Try for Perfect")
    player.sees("1-day streak")  # It comes with what Home will show before the engine.
    player.page.clock.set_system_time(datetime(2027, 1, 2, 9, tzinfo=UTC))
    player.arrive_early("#/").sees("1-day streak")
    tile = player.start_engine().page.get_by_role("link", name="Fourteen Out")
    expect(tile).to_contain_text("Easy")
    assert "1 Jan 2027" in player.shares("Share yesterday's results")
    player.page.get_by_text("You 242, Perfect 260: see how").click()
    player.sees("Best: 260")
    player.press("Watch the swaps")
    player.sees("The best grid")
    player.press("Done")
    player.page.reload()
    player.start_engine().sees("Target made!")
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_the_reminder_is_a_daily_event_that_links_to_todays_deals(player):
    player.open("#/settings").page.get_by_label("Time of the reminder").fill("07:45")
    with player.page.expect_download() as download:
        player.press("Add to calendar")
    text = download.value.path().read_bytes().decode("ascii")
    assert max(map(len, text.split("\r\n"))) <= 75
    fields = dict(line.split(":", 1) for line in text.replace("\r\n ", "").splitlines())
    assert (fields["RRULE"], fields["URL"]) == ("FREQ=DAILY", f"{player.site}#/")
    assert fields["DTSTART"].endswith("T074500") and fields["END"] == "VCALENDAR"
    player.sees("If a file came")

    player.page.clock.set_fixed_time(datetime.now() + timedelta(minutes=1))
    with player.page.expect_download() as download:
        player.press("Add to calendar")
    [later] = re.findall(r"SEQUENCE:(\d+)", download.value.path().read_text("ascii"))
    assert int(fields["SEQUENCE"]) < int(later) < 2**31
