"""What is said and offered under the Fourteen Out board."""

from pyengine.core.attempt import Attempt
from pyengine.core.cards import Card, rank_of
from pyengine.core.showing import Scene, Showing
from pyengine.core.views import Action, Finale, Note, action, asking, figure, going_to, marked, note
from pyengine.games.fourteen import facts, words
from pyengine.games.fourteen.results import NOT_KNOWN, Removed, is_impossible
from pyengine.games.fourteen.rules import Move, Position
from pyengine.text.buttons import NEW_GAME, SKIP_GUIDE

WARN = "warn"

WHY = asking(words.WHY_NOT, "why")
REVIEW = asking(words.REVIEW, "review")


def way_back(attempt: Attempt[Position], last_winnable: int) -> Action:
    return going_to(words.WAY_BACK, attempt.line.moves[:last_winnable])


def menu(scene: Scene[Position, Removed]) -> list[Action]:
    if is_impossible(scene.summary):
        offered = [asking(words.WATCH_FURTHEST, "solution"), asking(words.WHY_TITLE, "why")]
    else:
        offered = [asking(words.WATCH_SOLUTION, "solution")]
    if scene.attempt.line.moves:
        offered.append(asking(words.REVIEW_MOVES, "review"))
    return offered


def show(scene: Scene[Position, Removed]) -> Showing:
    attempt, position = scene.attempt, scene.attempt.state
    if attempt.deal.dealt.won:
        return Showing(note(words.NO_CARDS, NEW_GAME))
    if position.won:
        text = words.WON_HELPED if attempt.helped else words.WON_UNAIDED
        return Showing(note(text, REVIEW, tone="good"), 1, _finale(text, scene.summary))
    if is_impossible(scene.summary):
        return _impossible(attempt, scene.summary)
    last = facts.last_winnable(attempt).answer
    back = [] if last is None or last == len(attempt.line.moves) else [way_back(attempt, last)]
    if position.stuck:
        return Showing(note(words.stuck(position.cards_left), WHY, REVIEW, *back, tone="bad"))
    if back and WARN in scene.options["switches"]:
        return Showing(note(words.LOST, WHY, *back, tone="bad"), helps=True)
    if finish := facts.moves_of(position, _safe_finish(position)):
        button = action(words.FINISH, {"do": "moves", "moves": finish})
        return Showing(note(words.ONLY_SAFE_MOVES, button))
    return Showing(_opening(scene))


def values_of(cards: list[Card]) -> dict[str, str]:
    """What each card with a letter counts."""
    return {card: str(rank_of(card)) for card in cards if card[0] in "AJQK"}


def _safe_finish(position: Position) -> list[Move]:
    """The rest of the game, if no move in it could be wrong."""
    line = []
    while (free := position.free_moves()) and free == position.legal_moves():
        line.append(free[0])
        position = position.play(free[0])
    return line if position.won else []


def _opening(scene: Scene[Position, Removed]) -> Note:
    line, step = facts.winning_line(scene.attempt.state).answer, scene.guide_step
    if step is not None:
        marks = marked(line[0], "guide") if line and step == 0 else None
        said = note(words.GUIDE[step], SKIP_GUIDE, marks=marks)
        said["tags"] = values_of(scene.attempt.state.uncovered)
        return said
    if scene.attempt.line.moves:
        return note("")
    level = scene.summary.get("level")
    if line or level in words.LEVELS:
        return note(words.OPENING_WINNABLE)
    return note(words.VERDICT_NOT_KNOWN if level == NOT_KNOWN else words.OPENING)


def _finale(headline: str, summary: Removed) -> Finale:
    figures = [figure(words.TAKEBACKS, summary["takebacks"])]
    if level := words.LEVELS.get(summary.get("level", "")):
        figures.append(figure(words.LEVEL, level))
    return {"headline": headline, "figures": figures}


def _impossible(attempt: Attempt[Position], summary: Removed) -> Showing:
    position, most = attempt.state, summary.get("best")
    said = [words.NO_MOVES, words.IMPOSSIBLE] if position.stuck else [words.IMPOSSIBLE]
    if most is None:
        if "timed_out" in summary:
            said.append(words.MOST_NOT_KNOWN)
        return Showing(note(" ".join(said), WHY))
    if attempt.line.moves and attempt.deal.dealt.cards_left - position.cards_left == most:
        done = note(" ".join([*said, words.got_furthest(most)]), WHY, tone="good")
        return Showing(done, finale=_finale(said[0], summary))
    text = " ".join([*said, words.at_most(most)])
    return Showing(note(text, WHY, asking(words.FURTHEST, "solution")))
