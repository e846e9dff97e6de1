"""The words for tries, in every game that counts them."""

from pyengine.language import Phrase, say, say_plural

TRIES = say("Tries")
FIRST_TRY = say("First try")
FIRST_TRIES = say("First try, without help")
ON_TRIES = say("Fewer tries break the tie.")


def so_many_tries(count: int) -> Phrase:
    return FIRST_TRY if count == 1 else say_plural("{count} try", "{count} tries", count)
