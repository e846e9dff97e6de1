"""A made-up language: English in Cyrillic letters, so that any Latin word is untranslated.

It is filed as Russian, which gives it three plural forms, and Cyrillic dates and lists.
"""

import re
from string import ascii_letters

from babel.messages.pofile import write_po

from tools.site.catalogues import compiled, forms_of, read_catalogue
from tools.words import TEMPLATE

TAG = "ru"
CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
LETTERS = str.maketrans(ascii_letters, CYRILLIC + CYRILLIC.upper())
SLOT_OR_CARD = re.compile(r"(\{\w+\}|[AJQK][♣♦♥♠])")


def disguised(english):
    parts = SLOT_OR_CARD.split(english)
    return "".join(part if at % 2 else part.translate(LETTERS) for at, part in enumerate(parts))


def pseudo_language(folder):
    """It is one file, which the build compiles as it does any other."""
    catalogue = read_catalogue(TEMPLATE)
    catalogue.locale = TAG
    for message in filter(lambda message: message.id, catalogue):
        one, *many = map(disguised, forms_of(message.id))
        message.string = (one, *many, *many) if many else one
    with (folder / f"{TAG}.po").open("wb") as file:
        write_po(file, catalogue)
    return compiled(folder / f"{TAG}.po")
