"""Printing: what comes out, and that it costs something only when it does."""

import pypdfium2
import zxingcpp
from playwright.sync_api import expect

import pyengine

# As a WebView does, or a frame without `allow-modals`.
IGNORES_PRINT = "print = () => {}"
COUNT_ANSWERS = """addEventListener("beforeprint", () => {
  document.body.dataset.answers = document.querySelectorAll(".answers section").length;
})"""
DOTS_A_POINT = 150 / 72


def choose(player, item):
    player.press("Menu")
    player.page.get_by_text("Print", exact=True).click()
    player.press(item)


def printed(player):
    """The words and the QR codes on each page."""
    return [
        (
            " ".join(page.get_textpage().get_text_range().split()),
            [code.text for code in zxingcpp.read_barcodes(page.render(DOTS_A_POINT).to_numpy())],
        )
        for page in pypdfium2.PdfDocument(player.page.pdf(format="Letter"))
    ]


def test_a_board_prints_as_dealt_and_its_answer_only_when_that_is_asked_for(player):
    page, link = player.page, player.site + "#/puzzle/1"
    dealt = player.open("#/puzzle/1").cards()
    player.follow_hint()
    page.emulate_media(media="print")
    player.sees(link)
    expect(player.button("Undo")).to_have_count(0)
    spots = page.locator(".paper [data-card]")
    assert spots.evaluate_all("spots => spots.map((spot) => spot.dataset.card)") == dealt
    page.emulate_media(media="null")

    page.evaluate(COUNT_ANSWERS)
    choose(player, "Print with the answer")
    expect(page.locator("body")).to_have_attribute("data-answers", "1")
    (sheet, codes), (answer, _) = printed(player)
    assert "Reach 160 points" in sheet and codes == [link]
    assert answer.startswith("Poker Puzzle Deal 1") and "A way to the target" in answer
    player.press("Close")
    assert len(printed(player)) == 1


def test_classics_cards_cost_nothing_and_stay_hidden_until_the_browser_prints(new_player):
    player = new_player(script=IGNORES_PRINT)
    page = player.open("#/classic/1").page
    player.tap_cells(0)
    choose(player, "Print with the answer")
    player.sees("1 game of Poker Classic will be practice")
    player.press("Print")
    player.sees("has not started printing")
    expect(page.locator("dialog .qr")).to_be_visible()
    expect(page.locator(".paper .card")).to_have_count(0)
    assert [record["moves"] for record in player.records()] == ["a"]

    # It prints after all, and never says that it has finished.
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".paper .to-come .card")).to_have_count(25)
    expect(page.locator("dialog .paper")).to_have_count(0)
    player.press("Close")
    expect(page.locator(".tag")).to_have_text("Practice")
    expect(page.get_by_text("another tab")).to_have_count(0)
    player.tap_cells(1)
    player.sees_so_many_cards(2)
    assert [(one["practice"], one["took_help"]) for one in player.records()] == [(True, True)]


def test_a_set_prints_two_to_a_page_with_its_answers_at_the_back(player):
    links = ["#/fourteen/1", "#/classic/2", "#/fourteen/5"]
    player.open(pyengine.new_set(links, "<i>Club</i>")).page.evaluate(COUNT_ANSWERS)
    player.press("Print")
    player.page.get_by_role("dialog").get_by_role("button", name="Print").click()
    expect(player.page.locator("body")).to_have_attribute("data-answers", "3")
    (first, two), (_, one), *answers = printed(player)
    assert first.count("<i>Club</i>") == 2 and answers[0][0].startswith("1. Fourteen Out Deal 1")
    assert [sorted(two), one] == [
        sorted(player.site + link for link in links[:2]),
        [player.site + links[2]],
    ]
    player.press("Close")
    player.sees("0 of 3 finished")
