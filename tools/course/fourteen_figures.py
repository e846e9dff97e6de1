"""`python -m tools.course.fourteen_figures` prints a row for each chapter of Fourteen Out."""

from statistics import mean, median_low

from pyengine.games.fourteen.chapters import CHAPTERS
from pyengine.games.fourteen.rules import Position
from pyengine.reader import read_link
from tools.course.fourteen import habits_before
from tools.course.miniatures import odds_of


def position_of(link: str) -> Position:
    position: Position = read_link(link).deal.dealt
    return position


def run() -> None:
    print("| Chapter | Puzzles | Cards | First odds | Median | Last | Earlier habits win |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name, chapter in CHAPTERS.items():
        positions = list(map(position_of, chapter.puzzles))
        sizes = dict.fromkeys(positions[at].cards_left for at in (0, -1))
        odds = list(map(odds_of, positions))
        cells = [
            str(chapter.title),
            str(len(positions)),
            " to ".join(map(str, sizes)),
            *(f"{one:,.{one < 10:d}f}" for one in (odds[0], median_low(odds), odds[-1])),
            f"{float(mean(map(habits_before(name).chance, positions))):.0%}",
        ]
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    run()
