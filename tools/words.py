"""Brings locales/ up to date with the code, by GNU gettext: `python -m tools.words`."""

from codecs import BOM_UTF8
from pathlib import Path

from tools.environment import ROOT, run
from tools.site.catalogues import TEMPLATE, catalogue_files

# Each function that takes a message, and where its arguments are.
KEYWORDS = ("say", "say_as:1c,2", "say_plural:1,2", "sayAs:1c,2", "phrase", "pluralPhrase:1,2")
# Line numbers would change every catalogue with every edit.
LAYOUT = ("--add-location=file", "--width=100")
# In place of xgettext's, which has a date and blanks for an author.
HEADER = r"""# The messages of Face Up. docs/translating.md says what the slots hold.
msgid ""
msgstr ""
"Project-Id-Version: Face Up\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"""


def extract(template: Path) -> None:
    files = [*sorted(ROOT.glob("pyengine/**/*.py")), *sorted(ROOT.glob("web/**/*.js"))]
    options = ["--from-code=UTF-8", "--add-comments=Translators:"]
    keywords = ["--keyword", *(f"--keyword={keyword}" for keyword in KEYWORDS)]
    names = (file.relative_to(ROOT).as_posix() for file in files)
    run("xgettext", *options, *keywords, *LAYOUT, "--output", template, *names)
    _, messages = template.read_text(encoding="utf-8").split("\n\n", 1)
    template.write_text(f"{HEADER}\n{messages}", encoding="utf-8", newline="\n")


def update(catalogue: Path) -> None:
    # Some editors write a byte-order mark, which gettext cannot read.
    catalogue.write_bytes(catalogue.read_bytes().removeprefix(BOM_UTF8))
    options = ["--update", "--quiet", "--backup=none", "--previous"]
    run("msgmerge", *options, *LAYOUT, catalogue, TEMPLATE)
    run("msgattrib", "--no-obsolete", *LAYOUT, "--output", catalogue, catalogue)


if __name__ == "__main__":
    extract(TEMPLATE)
    for path in catalogue_files():
        update(path)
