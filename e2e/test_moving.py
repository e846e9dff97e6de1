"""Games that move as a text, a file or a link, and the browsers that may lose them."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from e2e.answers import challenge, win_of
from e2e.sweeps import if_thorough
from e2e.veteran import DAYS, RESTORED, year_of_dailies
from tools.bench.veteran import oversized_text, upgraded, veteran_backup

LINE = win_of(1)
ON_IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15"
SAFARI = f"{ON_IPHONE} Version/18.1 Mobile/15E148 Safari/604.1"
CHAT_APPS = [
    "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 Chrome/130.0 Safari/537.36",
    f"{ON_IPHONE} Mobile/15E148",
]
SHARE_SHEET = """navigator.canShare = ({ files: [file] }) => file.type === "text/plain";
navigator.share = async ({ files: [file] }) => {
  if (window.refusal) throw new DOMException("", refusal);
  window.sent = await file.text();
};"""
TAKES_ONLY_THE_SECOND_COPY = """{
  const { clipboard = {} } = navigator;
  clipboard.writeText = async () => {
    delete clipboard.writeText;
    throw new DOMException("", "NotAllowedError");
  };
}"""


def test_a_year_of_dailies_moves_by_mail_with_its_streak_and_statistics(new_player):
    old, new = new_player().restore(year_of_dailies()), new_player().open("#/settings")
    old.sees(RESTORED)
    mail = "On Friday, Ana wrote:\r\n> " + old.copy_games().replace("\n", "\r\n> ") + "\r\n-- \nAna"
    new.press("Paste games")
    new.paste_games(mail[:90_000]).is_alerted("cut short")
    new.paste_games(mail[:9000] + mail[9000:].replace("A", "Q", 1)).is_alerted("altered")
    new.paste_games(oversized_text()).is_alerted("larger than a backup")
    assert new.records() == []
    new.paste_games(mail).sees(RESTORED)
    assert new.records() == old.records()
    new.open().sees(f"{DAYS}-day streak")
    new.open("#/statistics").sees_figure("Fourteen Out", "Won without help", DAYS)


def test_the_share_sheet_gets_a_file_and_a_refusal_leaves_a_way_on(new_player):
    old = new_player(script=SHARE_SHEET + TAKES_ONLY_THE_SECOND_COPY)
    old.open("#/fourteen/1").remove(LINE[0])
    old.open("#/move").press("Send a backup…")
    old.sees("Once the file has arrived")
    new = new_player().restore(old.page.evaluate("sent").encode())
    new.sees("Games restored: 1.")
    old.page.evaluate("window.refusal = 'AbortError'")
    old.press("Send a backup…")
    expect(old.page.get_by_text("Once the file has arrived")).to_have_count(0)
    old.page.evaluate("window.refusal = 'NotAllowedError'")
    old.press("Send a backup…")
    old.is_alerted("would not send")
    text = old.shares("Copy my games")
    # A text that is pasted in the wrong box still finds its way.
    new.open().press("Fourteen Out")
    new.page.locator("#deal").fill(text)
    new.press("Open", "Add these games")
    new.sees("Games restored: 0. Already here: 1.")


def test_the_last_weeks_link_asks_first_and_says_for_whom(new_player):
    old, new = new_player(), new_player()
    old.restore(
        json.dumps(
            {"kind": "faceup-backup", "records": [], "settings": {"nickname": "<b>Ana"}}
        ).encode()
    )
    old.sees("nickname restored")
    old.press("Link and QR code")
    old.sees("no games in the last week")
    old.open("#/fourteen/1").remove(*LINE[:2])
    old.sees("Expert")  # Or else the new device would find the level, and its record would differ.
    old.open("#/settings").press("Link and QR code", "Copy the link")
    old.sees("Link copied")
    expect(old.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    link = old.page.evaluate("navigator.clipboard.readText()").removeprefix(old.site)

    new.open(link[:-20]).is_alerted("cut short")
    early = new.new_tab().arrive_early(link)
    early.sees("<b>Ana's games from another device")
    early.start_engine().sees("It will add 1 game.")
    early.page.close()
    new.open(link)
    new.sees("only if you are <b>Ana")
    new.press("Cancel")
    assert new.records() == []
    new.open(link).button("Add these games").dblclick()
    new.sees("4 of 52 cards out")
    assert new.records() == old.records()
    new.open(link).sees("no games that are new")

    new.open("#/settings").add_player("Bo").open(link).sees("count as Bo's own")
    new.press_and_load("Switch to <b>Ana").sees("no games that are new")


@pytest.mark.parametrize("agent", [CHAT_APPS[0], if_thorough(CHAT_APPS[1])])
def test_a_chat_apps_browser_says_once_that_games_are_at_risk_and_claims_no_file(new_player, agent):
    player = new_player(user_agent=agent).open("#/classic/1")
    line = player.page.locator("aside").get_by_text("can lose your games")
    player.tap_cells(*range(24))
    expect(line).to_have_count(0)
    player.tap_cells(24)
    expect(line).to_be_in_viewport()
    player.press("Keep them", "Save a backup")
    player.is_alerted("If no file was saved")
    player.sees("open the page in your browser")
    player.open().reload()
    expect(line).to_have_count(0)


def test_an_iphones_streak_is_led_into_the_installed_app(new_player):
    def dailies(days):
        return upgraded(veteran_backup(3 * days, datetime.now(UTC).date())).encode()

    safari = new_player(user_agent=SAFARI)
    safari.restore(dailies(2)).sees("Games restored: 6.")
    safari.open().sees("2-day streak")
    assert safari.page.locator("aside").count() == 0
    safari.restore(dailies(3)).sees("Games restored: 3.")
    safari.open().press("Keep them")
    safari.sees("Add to Home Screen")
    text = safari.copy_games()

    app = new_player(user_agent=CHAT_APPS[1], script="navigator.standalone = true").open()
    offer = app.page.get_by_role("button", name="Bring your games")
    offer.click()
    app.paste_games(text).sees("3-day streak")
    expect(offer).to_have_count(0)
    expect(app.button("Keep them")).to_have_count(0)
    app.press("Open a copied link")
    app.press("Close")  # The games are still on the clipboard.
    message = f"Beat this! {app.site}{challenge('#/fourteen/1', ['af'], 'Bo')}"
    app.page.evaluate("(text) => navigator.clipboard.writeText(text)", message)
    app.press("Open a copied link")
    app.sees("Bo challenges you")
