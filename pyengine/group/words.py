"""What is said of sets, and of how results compare."""

from datetime import date

from pyengine.language import Day, Text, say, say_as, say_plural

HELP = say_as("hints and answers", "Help")
TIME = say("Time")
HELPED = say("with help")
PRACTICE = say("practice")
AIDS = (say("no help"), HELPED, PRACTICE)
ON_PRACTICE = say("Practice ranks last.")
ON_FINISH = say("A finish without help beats any result with help.")
ON_HELP = say("Less help breaks the tie.")
ON_TIME = say("The faster time breaks the tie.")


def time_taken(time: str) -> Text:
    return say("time {time}", time=time)


# Translators: A set is a list of deals with a title, such as a club's five deals for one evening.
UNTITLED = say("A set of deals")
NO_DEALS = say("a set needs at least one deal")
NO_SET = say("this link does not name a set, or it is cut off before its first deal")
TITLE_LOST = say("the set's title is damaged in this link, and is left out")


def dailies_of(first: date, last: date) -> Text:
    if first == last:
        return say("Dailies of {day}", day=Day(first))
    return say("Week of {day}", day=Day(first))


def too_many_deals(count: int, most: int) -> Text:
    return say("a set can hold {most} deals, and this has {number}", most=most, number=count)


def title_too_long(most: int) -> Text:
    return say("a title can have {most} characters at most", most=most)


def deals_lost(count: int) -> Text:
    return say_plural(
        "this link is cut off or damaged, so {count} deal is missing. Ask for the link again",
        "this link is cut off or damaged, so {count} deals are missing. Ask for the link again",
        count,
    )


RESULTS_LOST = say(
    "this link is cut off or damaged, so some of its results are missing. Ask for the link again"
)
