"""The translations in locales/, as the page loads them."""

import json
from collections.abc import Sequence
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tools.environment import ROOT

LOCALES = ROOT / "locales"
AFTER_CONTEXT = "\x04"
# Between them, these take every plural form that a whole number has in any language.
COUNTS = (*range(200), 1_000_000)


class Language(NamedTuple):
    name: str  # in its own words
    messages: bytes  # the JSON that web/language/say.js reads


def languages() -> dict[str, Language]:
    """By their tags. A file is named as gettext names a language, such as pt_BR.po."""
    return {path.stem.replace("_", "-"): compiled(path) for path in sorted(LOCALES.glob("*.po"))}


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(path: Path) -> Language:
    """Babel compiles it and gettext reads it, so that the page needs no rule for plurals."""
    catalogue, binary, locale = read_catalogue(path), BytesIO(), Locale.parse(path.stem)
    write_mo(binary, catalogue)
    found = GNUTranslations(BytesIO(binary.getvalue()))
    counts = {locale.plural_form(count): count for count in COUNTS}
    messages: dict[str, object] = {}
    for message in filter(is_translated, catalogue):
        english, *plural = forms_of(message.id)
        key = f"{message.context}{AFTER_CONTEXT}{english}" if message.context else english
        if plural:
            messages[key] = {name: found.ngettext(key, "", count) for name, count in counts.items()}
        else:
            messages[key] = found.gettext(key)
    name = locale.get_display_name() or path.stem
    text = json.dumps(messages, ensure_ascii=False, separators=(",", ":"))
    return Language(name[0].upper() + name[1:], text.encode())


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def is_translated(message: Message) -> bool:
    """The header is no message."""
    return bool(message.id) and not message.fuzzy and all(forms_of(message.string))
