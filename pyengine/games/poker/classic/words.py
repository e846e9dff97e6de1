"""What the page says in Classic. Moves and cells are given from 0."""

from pyengine.core.cards import Card
from pyengine.games.poker.grid import CELLS
from pyengine.games.poker.hands import Table
from pyengine.games.poker.words import LINES_GUIDE, LINES_RULE, VARIANT_NAMES, cell_name, points
from pyengine.language import Capitalised, Text, commas, say, say_plural, sentences
from pyengine.text.words import squares_with_key, symbol

# Translators: The name of a game: the traditional Poker Solitaire, or Poker Squares.
TITLE = say("Poker Classic")
BLURB = say("One card at a time")
RULE = say("Place each card as it comes, to make poker hands in every row and column.")
# Translators: It says how to type this game's cards in.
TYPING = say("Go in the order of play.")
TABLE_DETAIL = say("A flush beats a straight in American points. In English, the straight wins.")
RULES = (
    say(
        "25 cards come one at a time. Tap an empty cell to place each. It stays there, so there is "
        "no undo. A score counts only the first time that you see its cards."
    ),
    LINES_RULE,
    say("Tap a line's score to see what it can still become, or Cards to see which may yet come."),
    say(
        "At the end you get a grade for skill, and the score of the coach: a computer player that "
        "gets the same cards, and cannot see ahead either."
    ),
)
GUIDE = (
    say("Tap an empty cell to place the next card. It stays where you put it."),
    LINES_GUIDE,
    say("A good plan: one suit down each column, and matching ranks along the rows."),
)
PLAY_ON_TABLE = {
    "american": say("Play with American points"),
    "english": say("Play with English points"),
}


def placed(card: Card, cell: int) -> Text:
    return say("Placed {card} in {cell}.", card=symbol(card), cell=cell_name(cell))


def next_card(card: Card) -> Text:
    return say("Next card: {card}.", card=symbol(card))


# Under the board


GRID_FULL = say("The grid is full")
GRID_FULL_HELPED = say("The grid is full, with help")
WAS_PRACTICE = say("This was practice, and does not count.")


def graded(grade: str) -> Text:
    # Translators: Grades run from A+ to E in every language.
    return say("Grade {grade} for skill", grade=grade)


def graded_with_help(grade: str) -> Text:
    return say("Grade {grade}, with help", grade=grade)


def coach_scored(score: int) -> Text:
    return say("The coach, a computer player, scored {score} with the same cards.", score=score)


def final_score(score: int) -> Text:
    return say("Final score {score}.", score=score)


# Buttons

REVIEW = say("Review")
EVERY_CELL = say("Compare the cells")
AS_PUZZLE = say("Play these cards as a puzzle")
EVERY_MOVE = say("Step through your moves")
WATCH_COACH = say("Watch the coach's game")
SHOW_ALL_CARDS = say("Show all 25 cards?")
THEN_PRACTICE = say("The best grid shows every card, so this game will be practice.")
CHANGE_TABLE = say("Change the points?")
SEEN_ALREADY = say("You have begun this deal, so a new game of it will be practice.")
CHANGE_AS_PRACTICE = say("Play as practice")


# On paper

ANSWER_TITLE = say("Scores to aim for")
CARDS_ON_PAPER = say(
    "Cover the cards below. Uncover one at a time, and write it in a cell. Score all you can."
)

# Hints and the review

GRID_IS_FULL = say("The grid is full. There is nothing left to hint.")
STILL_HIDDEN = say("the cards to come stay hidden until the grid is full")
LUCK_AND_SKILL = say("Luck and skill")
# Translators: This and the next two are added up, to make "Your score".
EXPECTED = say("Expected with good play")
LUCK = say("The luck of your cards")
LOST = say("Lost by your moves")
YOUR_SCORE = say("Your score")
GRADE_IS_FOR_LOSSES = say("Your grade goes only by the points that your moves lost.")
COSTLIEST = say("Costliest moves")
YOUR_MOVES = say("Your moves")
# Translators: The coach is a computer player.
COACH_GAME = say("The coach's game")
EACH_NUMBER = say("Each number is the points that its cell would lose, on average.")
NO_CELL_BETTER = say("No cell was clearly better.")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def looks_best(cell: int) -> Text:
    return say("{cell} looks best.", cell=Capitalised(cell_name(cell)))


def all_alike(cell: int, cells: int) -> Text:
    name = Capitalised(cell_name(cell))
    if cells == 1:
        return say("{cell} is the only cell left.", cell=name)
    return say("{cell} is as good as any, since all are close.", cell=name)


def move_of(move: int) -> Text:
    return say("Move {move} of {total}", move=move + 1, total=CELLS)


def costly_move(move: int, card: Card, lost: int) -> Text:
    return say_plural(
        "Move {move}, {card}, lost {count} point",
        "Move {move}, {card}, lost {count} points",
        lost,
        move=move + 1,
        card=symbol(card),
    )


def went_to(card: Card, cell: int) -> Text:
    return say("{card} went to {cell}.", card=symbol(card), cell=cell_name(cell))


def close_calls(lost: int) -> Text:
    return say_plural(
        # Translators: These are the moves of which it was said that no cell was clearly better.
        "Close calls lost {count} more point in all.",
        "Close calls lost {count} more points in all.",
        lost,
    )


def goes_to(card: Card, cell: int) -> Text:
    return say("{card} goes to {cell}.", card=symbol(card), cell=cell_name(cell))


def coach_scores(score: int) -> Text:
    return say("The coach scores {score} with the same cards in the same order.", score=score)


# Lessons and drills

DRILLS = say(
    "Where does this card go? They follow your level, and every third is a costly move of yours."
)
THEMES = {"suits": say("Flushes"), "ranks": say("Ranks"), "discard": say("Least harm")}
NOT_THERE = say("Not there.")
NO_MORE_CARDS = say("there is no other card to place here")
ODD_DRILL = say("this drill's link does not say where its cards lie")


def where_does_it_go(card: Card, origin: Text | None) -> Text:
    # Translators: {deal} is a name, such as "Deal 21" or "Daily, 1 Jan 2027".
    met = origin and say("This was a costly move of yours: {deal}.", deal=origin)
    return sentences(say("Where does {card} go?", card=symbol(card)), met)


# Results

AVERAGE = say("Average score")
COACH_BEATEN = say("Times you beat the coach")
SKILL = say("Points lost")
ON_SKILL = say("Skill breaks the tie.")
LOSSES = say("Points lost in each game without help, oldest first")
GRADES = say("Grades without help")
FIRST_GAME = say("Your first full grid")
MOST_SKILFUL = say("Your most skilful game")
WELL_PLACED, FAIR, COSTLY = "🟩🟨🟥"


def best_score_by(margin: int) -> Text:
    return say("Your best score, by {margin}", margin=margin)


def coach_beaten_by(margin: int) -> Text:
    return say("You beat the coach by {margin}", margin=margin)


def on_table(label: Text, table: Table) -> Text:
    return commas(label, VARIANT_NAMES[table.name])


def cards_placed(count: int) -> Text:
    return say_plural("{count} card placed", "{count} cards placed", count)


def so_far(score: int, placed: int) -> Text:
    return say_plural(
        # Translators: {points} is, for example, "12 points".
        "{points} from {count} card",
        "{points} from {count} cards",
        placed,
        points=points(score),
    )


def against_coach(score: int, coach: int) -> Text:
    return say("You {score}, coach {other}", score=score, other=coach)


def shared_score(score: int, grade: str | None) -> Text:
    if grade is None:
        # Translators: The player says this to a friend.
        return say("Scored {score}", score=score)
    return say("Scored {score}, grade {grade} for skill", score=score, grade=grade)


def shared_coach(score: int) -> Text:
    return say("The computer scored {score} with the same cards", score=score)


def story(rows: list[str]) -> Text:
    # Translators: The key to 25 coloured squares, one for each card.
    key = {WELL_PLACED: say("well placed"), FAIR: say("so-so"), COSTLY: say("costly")}
    return squares_with_key(rows, say("Card by card"), key)
