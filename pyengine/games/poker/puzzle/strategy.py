"""The Puzzle's advice on the Help page. `build.py bench poker_strategy` measures its figures."""

from pyengine.core.page import Essay

YEAR = 2027

# The days on which each holds, and those on which it could.
FINDINGS = {
    "Perfect uses a straight flush, if there is one": (157, 157),
    "Perfect uses four of a kind, if there is one": (180, 181),
    "Perfect has three flushes or more, side by side": (351, 365),
    "Always taking the best swap makes the target": (6, 365),
    "Par's route has a swap that loses points": (107, 365),
}

STRATEGY: Essay = {
    "title": "Strategy",
    "paragraphs": [
        "Open Cards first, and look for a straight flush or four of a kind. Then run suits one way "
        "and ranks the other, so that each card scores twice. A swap inside a line never changes "
        "that line, so use those to mend the lines that cross it.",
        f"Grabbing points is not enough. In the dailies of {YEAR}:",
    ],
    "table": [["Finding", "Days"], *([name, f"{n} of {of}"] for name, (n, of) in FINDINGS.items())],
}
