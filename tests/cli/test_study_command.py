import json
import sys
from xml.etree import ElementTree

import pytest

from pyengine.api.poker.year import StudiedDay, Study, study_day
from pyengine.cli.commands import plot, study
from pyengine.cli.main import main

DAYS = [
    StudiedDay("2027-01-01", 18, 242, 215, 255, 260, True),
    StudiedDay("2027-01-02", 11, 275, 245, 279, 279, True),
    StudiedDay("2027-01-03", 10, 200, 180, 190, 200, False),
]


def test_a_day_matches_the_reference():
    assert study_day(2027, 1) == DAYS[1]


def test_the_summary_counts_days_and_margins():
    text = " ".join(str(Study(2027, DAYS)).split())
    assert "Annealing 200 242 239.0 275" in text
    assert "proven on 2 of 3 days" in text
    assert "Annealing finds the best on 1 day, and falls short by 7.3 on average, 18 at" in text
    assert "ahead of annealing on 2 days, by 4 to 13, and behind on 1." in text
    assert "ahead of annealing on 0 days and behind on 1." in str(Study(2027, DAYS[2:]))


@pytest.fixture
def quick_days(monkeypatch):
    monkeypatch.setattr(study, "study_day", lambda year, index: DAYS[index % 3])


@pytest.mark.usefixtures("quick_days")
def test_a_leap_year_is_listed_and_drawn(tmp_path, capsys):
    picture = tmp_path / "year.svg"
    assert main(["poker", "study", "2028", "--jobs", "1", "--json", "--plot", str(picture)]) == 0
    assert json.loads(capsys.readouterr().out) == {"days": [day._asdict() for day in DAYS] * 122}
    words = " ".join(ElementTree.parse(picture).getroot().itertext())
    assert "on 122 of the 366 days of 2028" in words
    assert "(122 not proven)" in words


def test_the_picture_holds_each_score_and_each_shortfall():
    scores, shortfalls = plot.study_figure(2027, DAYS[::-1]).axes
    assert {line.get_label(): list(line.get_ydata()) for line in scores.lines} == {
        "Best grid": [200, 260, 279],
        "Annealing": [200, 242, 275],
        "Target": [180, 215, 245],
        "As dealt": [10, 18, 11],
    }
    assert {bars.get_label(): list(bars.datavalues) for bars in shortfalls.containers} == {
        "Annealing": [1, 1, 0, 0, 1, 0],
        "Longer search": [1, 1, 1, 0, 0, 0],
    }


def test_the_same_study_gives_the_same_svg(tmp_path):
    for name in ("one", "two"):
        plot.save_plot(tmp_path / name, "svg", 2027, DAYS)
    assert (tmp_path / "one").read_bytes() == (tmp_path / "two").read_bytes()


@pytest.mark.usefixtures("quick_days")
@pytest.mark.parametrize(("name", "opening"), [("year.PNG", b"\x89PNG"), ("year.pdf", b"%PDF")])
def test_the_suffix_chooses_the_format(name, opening, tmp_path):
    assert main(["poker", "study", "2027", "--jobs", "1", "--plot", str(tmp_path / name)]) == 0
    assert (tmp_path / name).read_bytes().startswith(opening)


def test_without_matplotlib_a_plot_is_refused_before_any_work(tmp_path, monkeypatch, capsys):
    monkeypatch.delitem(sys.modules, plot.__name__)
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    monkeypatch.setattr(study, "study_day", lambda *_: pytest.fail("the study began"))
    assert main(["poker", "study", "2027", "--jobs", "1", "--plot", str(tmp_path / "a.svg")]) == 2
    assert capsys.readouterr().err == (
        'faceup: --plot needs matplotlib: run pip install ".[plot]" in the checkout\n'
    )
    assert not list(tmp_path.iterdir())
