import json
from xml.etree import ElementTree

from pyengine.cli.main import main
from pyengine.games.poker.cli import study
from pyengine.games.poker.cli.year import Day, study_day

DAYS = [
    Day("2027-01-01", 18, 242, 215, 255, 260, True),
    Day("2027-01-02", 11, 275, 245, 279, 279, True),
    Day("2027-01-03", 10, 200, 180, 190, 200, False),
]


def test_a_day_matches_the_reference():
    assert study_day(2027, 1) == DAYS[1]


def test_the_summary_counts_days_and_margins():
    text = " ".join(study.summary(2027, DAYS).split())
    assert "Annealing 200 242 239.0 275" in text
    assert "proven on 2 of 3 days" in text
    assert "Annealing finds the best on 1 day, and falls short by 7.3 on average, 18 at" in text
    assert "ahead of annealing on 2 days, by 4 to 13, and behind on 1." in text
    assert "ahead of annealing on 0 days and behind on 1." in study.summary(2027, DAYS[2:])


def test_a_leap_year_is_listed_and_drawn(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(study, "study_day", lambda year, index: DAYS[index % 3])
    picture = tmp_path / "year.svg"
    assert main(["poker", "study", "2028", "--jobs", "1", "--json", "--plot", str(picture)]) == 0
    assert json.loads(capsys.readouterr().out) == {"days": [day._asdict() for day in DAYS] * 122}
    words = " ".join(ElementTree.parse(picture).getroot().itertext())
    assert "on 122 of the 366 days of 2028" in words
    assert "(122 not proven)" in words
