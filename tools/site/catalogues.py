"""The translations in locales/, as the page loads them."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.core import parse_locale
from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, read_po

from tools.environment import ROOT
from tools.site.plurals import Plurals

LOCALES = ROOT / "locales"
TEMPLATE = LOCALES / "faceup.pot"
AFTER_CONTEXT = "\x04"
# What gettext puts after an @, as the script or the variant of a tag.
SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva"}
VARIANTS = {"valencia": "VALENCIA"}
# Babel would take a string that is not closed, and lose its last letter.
LINE = re.compile(rb'\s*(#.*|(msg\w+(\[\d+\])?\s+)?"([^"\\]|\\.)*")?\s*')
SLOT = re.compile(r"\{\w+\}|[{}]")


class Language(NamedTuple):
    name: str  # in its own words
    direction: str  # "ltr" or "rtl"
    messages: bytes  # the JSON that web/language/say.js reads
    gaps: list[str]  # what the page will show in English, for the translator


class CatalogueError(Exception):
    def __init__(self, path: Path, cause: str, line: int | None = None) -> None:
        super().__init__(f"{_place(path, line)}: {cause}")


def _place(path: Path, line: int | None = None) -> str:
    return f"{path.parent.name}/{path.name}" + (f":{line}" if line else "")


def catalogue_files(folder: Path = LOCALES) -> list[Path]:
    """Editors and file managers leave dotfiles."""
    return sorted(folder.glob("[!.]*.po"))


def languages(folder: Path = LOCALES) -> dict[str, Language]:
    """By their tags."""
    paths: dict[str, Path] = {}
    for path in catalogue_files(folder):
        tag, _ = language_of(path)
        if paths.setdefault(tag, path) != path:
            raise CatalogueError(path, f"{paths[tag].name} is the same language")
    return {tag: compiled(path) for tag, path in paths.items()}


def language_of(path: Path) -> tuple[str, Locale]:
    """A file is named as gettext or the web names a language: pt_BR.po, sr@latin.po, zh-Hant.po."""
    name, _, modifier = path.stem.replace("-", "_").partition("@")
    try:
        language, region, script, variant, *_ = parse_locale(name)
        if modifier in SCRIPTS:
            script = SCRIPTS[modifier]
        elif modifier:
            variant = VARIANTS[modifier]
        parts = [part for part in (language, script, region, variant) if part]
        return "-".join(parts), Locale.parse("_".join(parts))
    except (ValueError, KeyError, UnknownLocaleError):
        cause = "its name is not that of a language, such as fr.po, pt_BR.po or zh_Hant.po"
        raise CatalogueError(path, cause) from None


def read_catalogue(path: Path) -> Catalog:
    content = path.read_bytes().removeprefix(BOM_UTF8)
    not_utf8 = CatalogueError(path, "save it as UTF-8, with charset=UTF-8 in its header")
    if b"\0" in content:
        raise not_utf8
    for number, line in enumerate(content.splitlines(), 1):
        if not LINE.fullmatch(line):
            cause = r"words must stand between two quotation marks, with \" for any inside them"
            raise CatalogueError(path, cause, number)
    if b"msgstr[" in content and b"Plural-Forms:" not in content and path.suffix == ".po":
        rule = get_plural(language_of(path)[1])
        raise CatalogueError(path, rf'its header lacks the line "Plural-Forms: {rule}\n"')
    try:
        return read_po(BytesIO(content), abort_invalid=True)
    except UnicodeError:
        raise not_utf8 from None
    except PoFileError as error:
        cause = str(error).rpartition(" on ")[0].replace("num_plurals of catalog", "nplurals")
        raise CatalogueError(path, cause, error.lineno + 1) from None
    except (ValueError, LookupError) as error:
        raise CatalogueError(path, f"it cannot be read: {error}") from None


def plurals_of(path: Path, catalogue: Catalog) -> Plurals:
    try:
        plurals = Plurals(catalogue.plural_expr, language_of(path)[1])
    except (ValueError, ArithmeticError) as error:
        raise CatalogueError(path, f"its Plural-Forms cannot be worked out: {error}") from None
    if not set(plurals.form_of.values()) <= set(range(catalogue.num_plurals)):
        raise CatalogueError(path, "its Plural-Forms chooses among more forms than nplurals")
    return plurals


def compiled(path: Path) -> Language:
    (_, locale), catalogue = language_of(path), read_catalogue(path)
    plurals = plurals_of(path, catalogue)
    messages: dict[str, object] = {}
    for message in filter(is_translated, catalogue):
        _check_slots(path, message)
        forms = forms_of(message.string)
        messages[_key_of(message)] = plurals.for_page(forms) if message.pluralizable else forms[0]
    name = locale.get_display_name() or path.stem
    text = json.dumps(messages, ensure_ascii=False, separators=(",", ":"))
    gaps = list(_gaps(path, catalogue, plurals))
    return Language(name[0].upper() + name[1:], locale.text_direction, text.encode(), gaps)


def _check_slots(path: Path, message: Message) -> None:
    """The page would leave a blank for a slot that it does not know."""
    known = set(SLOT.findall(" ".join(forms_of(message.id))))
    known |= {"{count}"} if message.pluralizable else set()
    if unknown := set(SLOT.findall(" ".join(forms_of(message.string)))) - known:
        raise CatalogueError(path, f"the English has no {min(unknown)}", message.lineno)


def _gaps(path: Path, catalogue: Catalog, plurals: Plurals) -> Iterator[str]:
    """Each translation that is left out, and then how much English remains."""
    wanted = {_key_of(message) for message in read_catalogue(TEMPLATE) if message.id}
    for message in catalogue:
        place, forms = _place(path, message.lineno), forms_of(message.string)
        if not message.id or not any(forms):
            continue
        if _key_of(message) not in wanted:
            yield f"{place}: not used, since {TEMPLATE.name} has no such msgid"
        elif message.fuzzy:
            yield f"{place}: not used, since it is marked as fuzzy"
        elif not all(forms):
            empty = forms.index("")
            counts = ", ".join(map(str, plurals.counts_of(empty)[:3])) or "fractions"
            yield f"{place}: not used, since msgstr[{empty}] is empty. It is for {counts}"
    if lacking := wanted - set(map(_key_of, filter(is_translated, catalogue))):
        yield f"{_place(path)}: {len(lacking)} of {len(wanted)} messages will show in English"


def _key_of(message: Message) -> str:
    english = forms_of(message.id)[0]
    return f"{message.context}{AFTER_CONTEXT}{english}" if message.context else english


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def is_translated(message: Message) -> bool:
    """The header is no message."""
    return bool(message.id) and not message.fuzzy and all(forms_of(message.string))
