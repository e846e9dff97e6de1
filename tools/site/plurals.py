"""A message's plural forms as the page wants them, so that it needs no rule but the browser's."""

from collections.abc import Callable, Sequence
from gettext import c2py

from babel import Locale

# Between them, these take every plural form that a whole number has in any language.
COUNTS = (*range(200), 1_000_000)


class Plurals:
    """Those of one catalogue, whose rule is the expression in its Plural-Forms."""

    def __init__(self, expression: str, locale: Locale) -> None:
        rule: Callable[[int], int] = c2py(expression)
        self.form_of = {count: rule(count) for count in COUNTS}
        self._category_of = {count: locale.plural_form(count) for count in COUNTS}

    def counts_of(self, form: int) -> list[int]:
        return [count for count in COUNTS if self.form_of[count] == form]

    def for_page(self, forms: Sequence[str]) -> dict[str, str]:
        """By Unicode category, and by number for each count that differs from its category.

        A form without {count} spells out one number. Any other count that the rule gives it, as
        French does 0 and Russian 21, gets the last form that shows the number.
        """
        counted = [form for form in forms if "{count}" in form]
        words = {count: forms[form] for count, form in self.form_of.items()}
        for form, text in enumerate(forms):
            if counted and text not in counted:
                _, *others = sorted(self.counts_of(form), key=lambda count: count == 0) or [0]
                words |= dict.fromkeys(others, counted[-1])
        found = {"other": forms[-1]} | {self._category_of[count]: words[count] for count in COUNTS}
        return found | {
            str(count): text
            for count, text in words.items()
            if text != found[self._category_of[count]]
        }
