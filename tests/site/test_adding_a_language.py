"""docs/translating.md, followed as it is written, and the slips that a translator can make."""

import json
import re
import shutil
import subprocess
import sys
from codecs import BOM_UTF8
from pathlib import Path

import pytest

from pyengine.language import as_json, say_plural
from tools import words
from tools.environment import ROOT
from tools.site.catalogues import TEMPLATE, CatalogueError, compiled, language_of, languages

MANUAL = (ROOT / "docs/translating.md").read_text(encoding="utf-8")
POINTS = ("{count} point", "{count} points")
ACES = ("one ace", "{count} aces")
MILLION = 1_000_000


def start(folder, code):
    """By the manual's own command, with another code in place of French's."""
    [command] = re.findall(r"## Adding a language.*?```sh\n(.*?)\n```", MANUAL, re.DOTALL)
    program, *arguments = re.sub(r"\bfr\b", code, command).split()
    assert program.startswith(".venv/bin/")
    (folder / "locales").mkdir()
    shutil.copy(TEMPLATE, folder / "locales")
    program = Path(sys.executable).with_name(Path(program).name)
    subprocess.run([program, *arguments], cwd=folder, check=True, capture_output=True)
    return folder / f"locales/{code}.po"


def translate(path, english, forms):
    """As in a text editor. There must be a blank for each form, and no more."""
    head = 'msgid "{}"\nmsgid_plural "{}"\n'.format(*english)
    blank, filled = (
        head + "".join(f'msgstr[{at}] "{form}"\n' for at, form in enumerate(ones)) + "\n"
        for ones in ([""] * len(forms), forms)
    )
    text = path.read_text(encoding="utf-8")
    assert blank in text
    path.write_text(text.replace(blank, filled), encoding="utf-8")


def on_the_page(path, english, counts):
    [(tag, language)] = languages(path.parent).items()
    path.with_suffix(".json").write_bytes(language.messages)
    sent = json.dumps([say_plural(*english, count) for count in counts], default=as_json)
    service = ["node", ROOT / "tests/web/say-service.js", tag, path.with_suffix(".json")]
    said = subprocess.run(service, input=sent.encode(), capture_output=True, check=True).stdout
    return dict(zip(counts, json.loads(said), strict=True))


@pytest.mark.parametrize(
    ("code", "direction", "forms", "shown"),
    [
        ("zh_CN", "ltr", ["{count}分"], {0: "0分", 1: "1分", 2: "2分", MILLION: "1,000,000分"}),
        (
            "fr",
            "ltr",
            ["{count} point", "{count} de points", "{count} points"],
            {0: "0 point", 1: "1 point", 2: "2 points", MILLION: "1\u202f000\u202f000 de points"},
        ),
        (
            "ar",
            "rtl",
            ["لا نقاط", "نقطة واحدة", "نقطتان", "{count} نقاط", "{count} نقطةً", "{count} نقطة"],
            {
                0: "لا نقاط",
                1: "نقطة واحدة",
                2: "نقطتان",
                3: "3 نقاط",
                11: "11 نقطةً",
                100: "100 نقطة",
                1003: "1,003 نقاط",
            },
        ),
    ],
)
def test_the_manual_adds_a_language_with_its_plurals(tmp_path, code, direction, forms, shown):
    path = start(tmp_path, code)
    translate(path, POINTS, forms)
    assert on_the_page(path, POINTS, shown) == shown
    assert on_the_page(path, ACES, [1, 2]) == {1: "one ace", 2: "2 aces"}
    language = compiled(path)
    assert language.direction == direction
    [gap] = language.gaps
    lacking, total = map(int, re.findall(r"\d+", gap))
    assert lacking == total - 1


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("id", {1: 0, 2: 0}),
        ("ca", {1: 0, MILLION: 1, 0: 2, 2: 2}),
        ("cy", {0: 0, 1: 1, 2: 2, 3: 3, 6: 4, 4: 5}),
        ("sr@latin", {1: 0, 21: 0, 2: 1, 5: 2}),
        (
            "oc",
            {1: 0, 0: 1, 2: 1},
        ),  # Unicode has no categories for it, so only the file's rule does.
    ],
)
def test_each_count_gets_its_form(tmp_path, code, forms):
    path = start(tmp_path, code)
    translate(path, POINTS, [str(form) for form in range(max(forms.values()) + 1)])
    assert on_the_page(path, POINTS, forms) == {count: str(form) for count, form in forms.items()}


@pytest.mark.parametrize(
    ("code", "forms", "shown"),
    [
        ("fr", ["un as", "{count} d'as", "{count} as"], {0: "0 as", 1: "un as"}),
        ("ru", ["один туз", "{count} туза", "{count} тузов"], {1: "один туз", 21: "21 тузов"}),
    ],
)
def test_a_number_that_is_spelt_out_never_stands_for_another(tmp_path, code, forms, shown):
    path = start(tmp_path, code)
    translate(path, ACES, forms)
    assert on_the_page(path, ACES, shown) == shown


@pytest.mark.parametrize(
    ("name", "tag", "own_name"),
    [
        ("sr@latin", "sr-Latn", "srpski (latinica)"),
        ("sr_RS@latin", "sr-Latn-RS", "srpski (latinica, Srbija)"),
        ("ca_ES@valencia", "ca-ES-VALENCIA", "català (Espanya, valencià)"),
        ("zh-Hant", "zh-Hant", "中文 (繁體)"),
        ("es_419", "es-419", "español (Latinoamérica)"),
    ],
)
def test_a_files_name_gives_a_tag_that_browsers_take(name, tag, own_name):
    found, locale = language_of(Path(f"{name}.po"))
    assert (found, locale.get_display_name()) == (tag, own_name)


FRENCH = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=n > 1;\n"

msgid "Deal {number}"
msgstr "Donne n° {number}"

msgid "{count} point"
msgid_plural "{count} points"
msgstr[0] "{count} pt"
msgstr[1] "{count} pts"
"""


@pytest.fixture
def french(tmp_path):
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales/fr.po").write_text(FRENCH, encoding="utf-8")
    return tmp_path / "locales/fr.po"


def test_a_file_from_windows_or_a_mac_is_the_same_language(french):
    plain = languages(french.parent)
    french.write_bytes(BOM_UTF8 + FRENCH.replace("\n", "\r\n").encode())
    french.with_name("._fr.po").write_bytes(b"\0\5\26\7")
    assert languages(french.parent) == plain
    if shutil.which("msgmerge"):
        words.update(french)
        assert json.loads(compiled(french).messages) == json.loads(plain["fr"].messages)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (FRENCH.encode("utf-16"), ": save it as UTF-8"),
        (FRENCH.encode("latin-1"), ": save it as UTF-8"),
        (FRENCH.replace("UTF-8", "none").encode(), ": it cannot be read: unknown encoding"),
        (FRENCH.replace('pts"', "pts").encode(), ":12: words must stand between"),
        (FRENCH.replace("n°", '"n°"').encode(), ":7: words must stand between"),
        (FRENCH.replace("msgstr[0]", "msgtxt[0]").encode(), ":11: Unknown"),
        (FRENCH.replace("° {number", "° {nombre").encode(), ":6: the English has no {nombre}"),
        (FRENCH.replace("Plural-Forms", "X").encode(), ': its header lacks the line "Plural-Forms'),
        (FRENCH.replace("=2", "=1").encode(), ":9: msg has more translations than nplurals"),
        (FRENCH.replace("n > 1", "n >").encode(), ": its Plural-Forms cannot be worked out"),
        (FRENCH.replace("n > 1", "n").encode(), ": its Plural-Forms chooses among more forms"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_file_that_cannot_be_compiled_is_named_with_the_cause(french, content, cause):
    french.write_bytes(content)
    with pytest.raises(CatalogueError, match=re.escape(f"locales/fr.po{cause}")):
        languages(french.parent)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("french.po", "its name is not that of a language"),
        ("fr (copy).po", "its name is not that of a language"),
        ("fr@home.po", "its name is not that of a language"),
        ("fr_CA.po", "fr-CA.po is the same language"),
    ],
)
def test_so_is_one_with_a_wrong_name(french, name, cause):
    shutil.copy(french, french.with_name(name))
    french.rename(french.with_name("fr-CA.po"))
    with pytest.raises(CatalogueError, match=re.escape(f"locales/{name}: {cause}")):
        languages(french.parent)


@pytest.mark.parametrize(
    ("old", "new", "gap"),
    [
        ('"{count} pt"', '""', "9: not used, since msgstr[0] is empty. It is for 0, 1"),
        ('msgid "Deal', '#, fuzzy\nmsgid "Deal', "7: not used, since it is marked as fuzzy"),
        ('msgid "Deal', 'msgid "Donne', "6: not used, since faceup.pot has no such msgid"),
    ],
)
def test_no_translation_is_left_out_in_silence(french, old, new, gap):
    french.write_text(FRENCH.replace(old, new), encoding="utf-8")
    assert compiled(french).gaps[:-1] == [f"locales/fr.po:{gap}"]
