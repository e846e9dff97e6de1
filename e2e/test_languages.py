"""The page in other languages: how one is chosen, and that nothing is left in English."""

import json
import re
from itertools import chain
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e import pseudo
from e2e.answers import FOUR_CARDS, NEW_YEAR, win_of
from e2e.host import NOT_FOUND
from e2e.screens import (
    IMPOSSIBLE,
    MISFITS,
    NICKNAME,
    every_answer,
    every_lesson,
    every_proof,
    every_screen,
    moving_screens,
)
from e2e.sweeps import if_thorough
from pyengine.core.search import finish
from pyengine.games import GAMES
from pyengine.games.fourteen.explain.proof import parts as parts_of
from pyengine.games.fourteen.explain.steps import proof_of
from pyengine.reader import read_link
from pyengine.text.challenges import Challenge, challenge_parameters
from pyengine.text.links import link_text
from tools.environment import DIST

UNTRANSLATED = (Path(__file__).parent / "untranslated.js").read_text(encoding="utf-8")
LOCALES = {"de": "de-DE", "es": "es-MX", "ja": "ja-JP"}
SMALL_PHONE = {"width": 320, "height": 568}


@pytest.fixture
def speaker(new_player, parts):
    def arrive(tag, site=None, **options):
        catalogue = json.loads(parts.languages[tag].messages)
        return new_player(site, locale=LOCALES[tag], catalogue=catalogue, **options)

    return arrive


@pytest.fixture(scope="session")
def made_up(tmp_path_factory):
    return pseudo.pseudo_language(tmp_path_factory.mktemp("locales"))


@pytest.fixture
def stranger(new_player, serve, build, shared_parts, made_up):
    """Each untranslated word that reaches this player is a console error, which fails the test."""
    site = serve(build(shared_parts._replace(languages={pseudo.TAG: made_up})))
    catalogue = json.loads(made_up.messages)
    return new_player(site.url, locale=pseudo.TAG, catalogue=catalogue, script=UNTRANSLATED)


def is_in(player, tag):
    expect(player.page.locator("html")).to_have_attribute("lang", tag)


def choose(player, tag):
    player.page.evaluate("location.hash = '#/settings'")
    player.page.locator("#language").select_option(tag)


@pytest.mark.long
@pytest.mark.parametrize(
    "tour", [every_proof, *map(if_thorough, (every_screen, every_answer, every_lesson))]
)
def test_no_word_is_left_in_english(stranger, tour):
    """The test in Japanese has the screens and answers too, and the engine's has the lessons."""
    assert len(list(tour(stranger))) > 15
    is_in(stranger, pseudo.TAG)


def test_no_word_is_left_in_english_in_any_games_first_moves(stranger):
    for deal, game in enumerate(GAMES, 1344):
        stranger.open(f"#/{game}/{deal}").follow_hint()
        stranger.sees("With help")


@pytest.mark.parametrize("link", ["#/fourteen/21", "#/puzzle/1"])
def test_no_word_is_left_in_english_on_paper(stranger, link):
    stranger.open(link).page.evaluate("window.print = () => (window.isPrinted = true), null")
    stranger.press("Menu")
    stranger.page.locator("dialog summary").last.click()
    stranger.press("Print with the answer")
    stranger.page.wait_for_function("() => window.isPrinted")
    stranger.page.emulate_media(media="print")
    expect(stranger.page.locator(".paper .answers li").first).to_be_visible()


def test_the_tour_has_every_kind_of_proof():
    proofs = (finish(proof_of(read_link(link).deal.dealt).find()) for link in IMPOSSIBLE)
    steps = chain.from_iterable(map(parts_of, proofs))
    kinds = {(type(step).__name__, getattr(step, "backwards", None)) for step in steps}
    both_ways = {(kind, way) for kind in ("Deadlock", "Play", "Safe") for way in (False, True)}
    assert kinds == {("Split", None), *both_ways}


def test_a_missing_message_is_shown_in_english(new_player, serve, build, shared_parts, made_up):
    catalogue = json.loads(made_up.messages)
    del catalogue["Rules"], catalogue["{count} card left"]
    short = made_up._replace(messages=json.dumps(catalogue).encode())
    site = serve(build(shared_parts._replace(languages={pseudo.TAG: short})))
    player = new_player(site.url, locale=pseudo.TAG, catalogue=catalogue, script=UNTRANSLATED)
    player.open(FOUR_CARDS).sees("4 cards left")
    expect(player.button("Rules")).to_be_visible()
    assert sorted(player.errors) == ["untranslated:  cards left", "untranslated: Rules"]
    player.errors.clear()


def test_words_can_run_from_right_to_left_while_the_cards_do_not(
    new_player, serve, build, shared_parts, made_up
):
    mirrored = made_up._replace(direction="rtl")
    site = serve(build(shared_parts._replace(languages={pseudo.TAG: mirrored})))
    player = new_player(site.url, locale=pseudo.TAG).open("#/puzzle/1")
    for part, direction in ((".bar", "rtl"), (".note", "rtl"), (".grid", "ltr")):
        expect(player.page.locator(part)).to_have_css("direction", direction)
    choose(player, "en")
    expect(player.page.locator("html")).to_have_attribute("dir", "ltr")


def latin_words(text):
    return set(re.findall("[A-Za-z]{2,}|[{}]", text))


def forms_in(translation):
    return translation if isinstance(translation, str) else " ".join(translation.values())


def is_made_of(error, words):
    kind, _, text = error.partition(": ")
    return kind == "untranslated" and latin_words(text) <= words


def widest_results(player):
    """An older link has no tries, so the cards and the undos both show beside them."""
    player.open(FOUR_CARDS).remove(("5H", "9C"), ("7D", "7S"))
    deal, fields = read_link(FOUR_CARDS).deal, {"a": 1, "h": 0, "k": 12, "t": 754}
    theirs = challenge_parameters(deal, Challenge(["ab", "cd"], fields, NICKNAME))
    player.open(link_text(deal, more=theirs))
    player.page.locator(".rival").click()
    names = player.page.locator(".standings:has(td:nth-child(6)) bdi")
    expect(names).to_have_count(2)
    assert names.evaluate_all("all => all.every((name) => name.getClientRects().length === 1)")
    yield "a table of results with four figures"


@pytest.mark.long
@pytest.mark.parametrize("tag", ["de", "ja", if_thorough("es")])
def test_every_screen_fits_the_smallest_phone(speaker, tag, thorough):
    """In Japanese, a Latin word that the catalogue does not have is untranslated."""
    player = speaker(tag, viewport=SMALL_PHONE, script=UNTRANSLATED if tag == "ja" else None)
    found = []
    tours = [every_screen, every_answer, widest_results]
    tours += [every_lesson, every_proof] if thorough else []
    tours += [moving_screens] if thorough or tag == "de" else []
    for name in chain.from_iterable(tour(player) for tour in tours):
        found += [f"{name}: {fault}" for fault in player.page.evaluate(MISFITS, False)]
    own = latin_words(re.sub(r"\{\w+\}", "", " ".join(map(forms_in, player.catalogue.values()))))
    player.errors[:] = [one for one in player.errors if not is_made_of(one, own)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("browser_languages", "address", "tag", "heading"),
    [
        (["zu-ZA", "de-AT", "en"], "", "de", "1. Jän. 2027"),
        (["zu-ZA"], "", "en", "1 Jan 2027"),
        (["en-US", "de"], "", "en", "Jan 1, 2027"),
        (["en-GB"], "index.html?lang=ja", "ja", "2027年1月1日"),
        (["es"], "index.html?lang=xx", "es", "1 ene 2027"),
    ],
)
def test_the_language_follows_the_browser_before_the_engine_and_only_it_is_fetched(
    new_player, browser_languages, address, tag, heading
):
    wishes = f"Object.defineProperty(navigator, 'languages', {{ value: {browser_languages} }})"
    player, fetched = new_player(script=wishes), []
    player.page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    player.arrive_early(f"{address}#/puzzle/{NEW_YEAR}").cards()
    is_in(player, tag)
    player.sees(heading)
    assert {"de.json", "es.json", "ja.json"} & {*fetched} == {f"{tag}.json"} - {"en.json"}


def test_settings_change_it_at_once_in_mid_game_and_stand_over_a_link(player, parts):
    player.open("#/fourteen/1").remove(*win_of(1)[:1])
    player.ask_for_hint()
    other_tab = player.new_tab().open()
    choose(other_tab, "de")
    player.catalogue = other_tab.catalogue = json.loads(parts.languages["de"].messages)
    other_tab.sees("Save a backup")
    player.sees("Take {pair}.")
    assert "Spalte" in player.page.locator(".spot").first.get_attribute("aria-label")
    player.take_hint()

    # The board that was stored under one language is drawn in another, with no engine.
    choose(player, "ja")
    player.catalogue = json.loads(parts.languages["ja"].messages)
    player.arrive_early("index.html?lang=es#/fourteen/1").sees_number("cards-left", 48)
    player.sees("With help")
    assert player.start_engine().copies(player.reads("The deal")).endswith("index.html#/fourteen/1")
    choose(player, "")
    is_in(player, "es")


def test_a_challenge_and_a_backup_open_in_another_language(speaker):
    sender, friend = speaker("ja"), speaker("de")
    sender.open(FOUR_CARDS).remove(("5H", "9C"), ("7D", "7S"))
    message = sender.shares("Share result")
    friend.open().page.locator(".thirds button").first.click()
    friend.page.locator("#deal").fill(message)
    friend.press("Open", "Play them as they are")
    friend.sees_number("rival", 4)

    choose(sender, "ja")
    backup = sender.back_up()
    assert backup.isascii()
    friend.restore(backup).sees("Games restored: {number}. Already here: {others}.")
    is_in(friend, "de")


@pytest.mark.parametrize("tag", ["ja", if_thorough("de"), if_thorough("es")])
def test_a_deal_can_be_typed_as_the_page_names_it(speaker, tag):
    player = speaker(tag)
    names = {}
    for source in ("2027-03-05", "1344"):
        shown = player.open(f"#/puzzle/{source}").page.locator("h1 small", has_text=source[:4])
        names[shown.text_content()] = source
    names |= {"5. März 2027": "2027-03-05", "２０２７年３月５日": "2027-03-05", "１３４４": "1344"}
    for name, source in names.items():
        player.open().page.locator(".thirds button").last.click()
        player.page.locator("#deal").fill(name)
        player.press("Open")
        expect(player.page).to_have_url(f"{player.site}#/classic/{source}")
    player.open("#/enter/classic").page.locator("#cards").fill("2027 99999999999")
    player.is_alerted("99999999999")


def test_the_reminder_is_folded_between_letters(speaker):
    player = speaker("ja").open("#/settings")
    with player.page.expect_download() as download:
        player.press("Add to calendar")
    lines = download.value.path().read_bytes().split(b"\r\n")
    assert max(map(len, lines)) <= 75
    text = "\n".join(line.decode() for line in lines).replace("\n ", "")
    assert "SUMMARY:" + player.catalogue["Face Up: today's deals"] in text


def test_any_language_can_be_chosen_offline(new_player):
    player = new_player(offline=True)
    player.open().sees("Ready to play offline")
    player.context.set_offline(True)
    choose(player, "es")
    is_in(player, "es")
    player.page.reload()
    is_in(player, "es")


def test_the_one_file_has_every_language(speaker):
    player = speaker("de", (DIST / "faceup.html").as_uri())
    player.arrive_early("#/fourteen/1").sees("Undo")
    choose(player, "ja")
    is_in(player, "ja")


def test_without_its_catalogue_the_page_plays_in_english_until_that_comes(speaker, host):
    host.answer("de.json", (404, "application/json", b'{"error": "Not found"}'))
    player = speaker("de", host.url).arrive_early("#/puzzle/1")
    expect(player.page.locator(".notice")).to_contain_text("could not be downloaded (de.json)")
    player.tap_cells(0, 1)
    is_in(player, "en")
    host.mend(player)
    player.sees("Your moves are kept, and will be scored once the game has loaded.")
    expect(player.page.locator(".notice")).to_have_count(0)
    player.errors.clear()


def test_a_page_whose_script_does_not_come_says_so_in_the_players_language(speaker, host):
    host.answer("main.js", NOT_FOUND)
    player = speaker("es", host.url)
    player.page.goto(host.url)
    player.is_alerted(player.reads("The server answered {status} for {file}."))
    player.errors.clear()
