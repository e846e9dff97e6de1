"""The page's part in fair results. The judging itself is tested in tests/app."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from e2e.answers import win_of
from tools.bench.veteran import veteran_backup

LINE = win_of(1)
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_classic_asks_before_a_restart_and_labels_what_follows(player):
    player.open("#/classic/5").tap_cells(3)
    player.page.keyboard.press("r")
    player.sees("will be practice")
    player.press("Keep playing")
    expect(player.cell(3)).to_be_disabled()
    player.press("Restart", "Restart as practice")
    player.sees("so this is practice")
    player.tap_cells(0, 1)
    expect(player.cell(1)).to_be_disabled()
    expect(player.reload().page.locator("h1")).to_contain_text("Practice")
    player.open().sees("2 cards placed, practice")
    player.page.get_by_role("button", name="1 card placed").click()
    expect(player.cell(3)).to_be_disabled()
    expect(player.reload().cell(3)).to_be_disabled()
    expect(player.cell(0)).to_be_enabled()


def test_the_daily_is_on_the_chosen_table_and_is_judged_though_left_at_once(player):
    player.open().press("Poker Classic")
    player.page.get_by_label("English points").check()
    player.press("Close")
    player.follow("Poker Classic")
    player.sees("English points")
    player.tap_cells(*range(24))
    player.page.evaluate(
        "document.querySelector('[data-cell=\"24\"]').click(); location.hash = '#/statistics'"
    )
    player.page.get_by_role("region", name="Poker Classic").get_by_text("More").click()
    player.sees("Grades without help, English points")
    player.sees_figure("Streak", "Streak", 1)


def test_the_first_help_on_a_device_asks_and_to_decline_costs_nothing(new_player):
    player = new_player(is_new_to_help=True).open("#/settings")
    warning = player.page.get_by_label("Warn when a move loses")
    sign = player.page.locator("[data-helps]").first
    assert sign.evaluate("label => getComputedStyle(label, '::after').height") == "14px"
    warning.click()
    player.press("Not now")
    expect(warning).not_to_be_checked()
    hint = player.open("#/puzzle/1").button("Hint")
    expect(hint).to_have_accessible_description("Counts as help")
    player.page.keyboard.press("h")
    player.press("Not now")
    assert [record["took_help"] for record in player.records()] == [False]
    player.press("Hint", "Use help")
    player.page.wait_for_selector("[data-hint]")
    expect(player.page.locator("h1")).to_contain_text("With help")
    player.reload().open("#/classic/2").follow_hint()


def test_help_in_one_tab_is_help_in_another(player):
    player.open("#/fourteen/780317").sees("Deal 780317")
    player.new_tab().open("#/fourteen/2027-01-01").press("Hint")
    player.sees("You have had help with these cards")
    player.remove(win_of(780317)[0])
    player.open().sees("2 of 52 cards out, with help")


def test_time_runs_only_while_the_board_is_on_screen(player):
    page, clock = player.page, player.page.clock
    clock.install(time=datetime(2027, 1, 1, 22, tzinfo=UTC))
    player.open("#/fourteen/1").sees("Deal 1")
    clock.fast_forward("10:00")
    player.open()
    clock.fast_forward("03:00:00")
    player.open("#/fourteen/1").remove(LINE[0])
    page.evaluate(SET_HIDDEN, True)
    clock.fast_forward("05:00:00")
    page.evaluate(SET_HIDDEN, False)
    clock.fast_forward("10:00")
    clock.set_system_time(datetime(2026, 12, 31, tzinfo=UTC))
    player.reload().remove(*LINE[1:])
    player.open("#/statistics").sees("Won")
    fastest = page.get_by_text("Fastest win without help").locator("+ dd").text_content()
    # The real seconds that the test takes count too.
    assert 20 <= int(fastest.partition(":")[0]) < 25


def test_a_game_given_up_leaves_home_and_keeps_its_moves(player):
    player.open("#/fourteen/1").remove(LINE[0])
    cross = "Give up Fourteen Out, Deal 1"
    player.open().press(cross, "Keep playing", cross, "Give up")
    expect(player.page.get_by_text("In progress")).to_have_count(0)
    player.open("#/statistics").sees_figure("Fourteen Out", "Played", 1)
    player.open("#/fourteen/1").sees("You gave this game up")
    player.remove(LINE[1])
    player.open().sees("4 of 52 cards out")


def test_years_of_results_stay_current_through_their_index(player):
    player.restore(veteran_backup(1002).encode()).sees("Games restored: 1,002.")
    player.open("#/statistics").sees_figure("Fourteen Out", "Played", 334)
    player.page.evaluate(
        """() => {
          const { getAll } = IDBObjectStore.prototype;
          IDBObjectStore.prototype.getAll = function (range) {
            if (!range && this.name === "records") window.readEverything = true;
            return getAll.call(this, range);
          };
        }"""
    )
    player.open("#/fourteen/1").remove(LINE[0])
    player.open("#/statistics").sees_figure("Fourteen Out", "Played", 335)
    player.open("#/fourteen/1").press("Menu", "Give up", "Give up")
    player.sees("You gave this game up")
    player.open().sees("Today")
    expect(player.page.locator(".going", has_text="Fourteen Out")).to_have_count(0)
    assert not player.page.evaluate("window.readEverything")
    player.records(put=[{"id": "unmarked", "v": 3}])
    for link in ("#/statistics", "#/"):
        player.open(link).is_alerted("newer version")
    player.reload().is_alerted("newer version")
