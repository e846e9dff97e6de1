"""Brings locales/ up to date with the code, by GNU gettext: `python -m tools.words`."""

from pathlib import Path

from tools.environment import ROOT, run
from tools.site.catalogues import LOCALES

TEMPLATE = LOCALES / "faceup.pot"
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
    template.write_text(f"{HEADER}\n{messages}", encoding="utf-8")


if __name__ == "__main__":
    extract(TEMPLATE)
    for catalogue in sorted(LOCALES.glob("*.po")):
        run(
            "msgmerge",
            "--update",
            "--quiet",
            "--backup=none",
            "--previous",
            *LAYOUT,
            catalogue,
            TEMPLATE,
        )
        run("msgattrib", "--no-obsolete", *LAYOUT, "--output", catalogue, catalogue)
