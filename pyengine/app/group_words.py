"""What the page says of sets and standings."""

from pyengine.language import Text, fixed, labelled, say, say_as, say_plural

THE_SET = say("The set")
MY_RESULTS = say("My results")
SET_LINK = say("The link opens this list of deals, with no results.")
NEXT_DEAL = say("Next deal")
SEE_THE_SET = say("See the set")
FRIENDS = say("Friends")
FRIENDS_THIS_WEEK = say("Friends, this week")
WHO_IS_AHEAD = say("See who is ahead")
EVERY_RESULT = say("All deals that friends have sent")
NO_NICKNAME = say("No nickname")
# Translators: The sender of a table of points, who has no nickname.
ME = say("Me")


def finished(number: int, total: int) -> Text:
    return say("{number} of {total} finished", number=number, total=total)


def you_as(name: Text) -> Text:
    return say_as("beside one's own nickname", "{name} (you)", name=name)


def standing(place: int, name: Text, points: int) -> Text:
    earned = say_plural("{count} point", "{count} points", points)
    return fixed("{place}. {result}", place=place, result=labelled(name, earned))


def you_lead(points: int, is_shared: bool) -> Text:
    if is_shared:
        return say_plural(
            "You share the lead with {count} point",
            "You share the lead with {count} points",
            points,
        )
    return say_plural("You lead with {count} point", "You lead with {count} points", points)


def leads(name: Text, points: int, is_shared: bool) -> Text:
    if is_shared:
        return say_plural(
            "{name} shares the lead with {count} point",
            "{name} shares the lead with {count} points",
            points,
            name=name,
        )
    return say_plural(
        "{name} leads with {count} point", "{name} leads with {count} points", points, name=name
    )
