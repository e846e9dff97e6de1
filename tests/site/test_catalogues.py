"""The translations in locales/, against the code and the English."""

import json
import re
import shutil
from gettext import c2py

import pytest
from babel.messages.pofile import write_po

from tools import words
from tools.site.catalogues import (
    LOCALES,
    catalogue_files,
    compiled,
    forms_of,
    is_translated,
    read_catalogue,
)

CATALOGUES = catalogue_files()
# A stray brace is a slot gone wrong, and the page draws each card.
KEPT = re.compile(r"\{\w+\}|[{}]|(?:10|[2-9AJQK])[♣♦♥♠]")


def messages_of(catalogue):
    return {
        (message.context, *forms_of(message.id)): message for message in catalogue if message.id
    }


def faults_in(catalogue):
    wanted, held = messages_of(read_catalogue(words.TEMPLATE)), messages_of(catalogue)
    yield from (f"lacks {key}" for key in wanted.keys() - held.keys())
    yield from (f"no longer used: {key}" for key in [*(held.keys() - wanted), *catalogue.obsolete])
    form_for = c2py(catalogue.plural_expr)
    for key, message in held.items():
        if not is_translated(message):
            yield f"not translated: {key}"
            continue
        english = set(KEPT.findall(key[-1]))
        for index, form in enumerate(forms_of(message.string)):
            is_one_number = (
                sum(form_for(n) == index for n in range(1, 200)) < 2 and form_for(10**6) != index
            )
            may_differ = message.pluralizable and (is_one_number or "{count}" not in english)
            if (set(KEPT.findall(form)) ^ english) - ({"{count}"} if may_differ else set()):
                yield f"other slots or cards: {key}: {form}"


@pytest.mark.skipif(not shutil.which("xgettext"), reason="needs GNU gettext")
def test_the_template_has_the_messages_and_notes_of_the_code(tmp_path):
    words.extract(tmp_path / "now.pot")
    now, kept = (
        {key: one.auto_comments for key, one in messages_of(read_catalogue(path)).items()}
        for path in (tmp_path / "now.pot", words.TEMPLATE)
    )
    assert now == kept, "run python -m tools.words"
    assert not [key for key in now if "\\" in key[-1]], "xgettext does not read this escape"


def test_the_promised_languages_are_there():
    assert {"de", "es", "ja"} <= {path.stem for path in CATALOGUES}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_a_catalogue_is_whole_and_keeps_the_slots(path):
    assert list(faults_in(read_catalogue(path))) == []


def spoil(catalogue, english, **changes):
    vars(catalogue[english]).update(changes)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda po: po.delete("Hint"), "lacks"),
        (lambda po: po.add("Gone", "Weg"), "no longer used"),
        (lambda po: spoil(po, "Hint", string=""), "not translated"),
        (lambda po: spoil(po, "Hint", flags={"fuzzy"}), "not translated"),
        (lambda po: spoil(po, "{count} try", string=("eins", "")), "not translated"),
        (lambda po: spoil(po, "{count} try", string=("eins", "viele")), "other slots"),
        (lambda po: spoil(po, "Deal {number}", string="Spiel {nummer}"), "other slots"),
        (lambda po: spoil(po, "Deal {number}", string="Spiel {number} 9♥"), "other slots"),
    ],
)
def test_each_kind_of_fault_is_found(damage, fault):
    catalogue = read_catalogue(LOCALES / "de.po")
    damage(catalogue)
    [found] = faults_in(catalogue)
    assert found.startswith(fault)


def test_the_page_gets_only_what_is_translated_with_plurals_by_category(tmp_path):
    catalogue = read_catalogue(words.TEMPLATE)
    catalogue.locale = "pl"
    spoil(catalogue, "Hint", string="Podpowiedź")
    spoil(catalogue, "Undo", string="Cofnij", flags={"fuzzy"})
    spoil(catalogue, "{count} swap", string=("zamiana", "{count} zamiany", "{count} zamian"))
    with (tmp_path / "pl.po").open("wb") as file:
        write_po(file, catalogue)
    name, _, messages, _ = compiled(tmp_path / "pl.po")
    assert name == "Polski"
    assert json.loads(messages) == {
        "Hint": "Podpowiedź",
        "{count} swap": {
            "one": "zamiana",
            "few": "{count} zamiany",
            "many": "{count} zamian",
            "other": "{count} zamian",
        },
    }
