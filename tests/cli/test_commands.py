"""What each command answers, and how it refuses bad input."""

import csv
import io
import json
import shlex
import sys
from datetime import date
from functools import reduce
from pathlib import Path

import pytest

import pyengine
from pyengine.cli.main import main
from pyengine.core.cards import with_unique_ids
from pyengine.games.fourteen.checker import proves_lost
from pyengine.games.fourteen.solve import endings, whole_game
from pyengine.games.poker.grid import grid_score, swapped
from pyengine.reader import read_link
from pyengine.text.challenges import Challenge, challenge_link

pytestmark = pytest.mark.usefixtures("empty_folder")

WIKIPEDIA = "AH AD JS JC JH / 9H 7D 9S 9C 7H / 8H 8D 8S 8C 4D / QH TD TS TC 4C / 6H 5D 6S 5C 2D"
COMMANDS = {
    "fourteen": ["deal", "solve", "explain", "review", "odds", "hardest", "drill", "census"],
    "poker": [
        "score",
        "puzzle",
        "par",
        "best",
        "study",
        "coach",
        "coach-trial",
        "learn",
        "compare",
    ],
}


def give_input(monkeypatch, data):
    stream = io.BytesIO(data)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream))
    return stream


@pytest.mark.parametrize(
    ("flags", "variant", "columns"),
    [("--variant juvenile", "juvenile", None), ("--columns 9", None, 9)],
)
def test_other_spreads(answer, flags, variant, columns):
    position = pyengine.fourteen_deal(4, variant, columns=columns)
    faces = [[card[:2] for card in column] for column in position.columns]
    assert answer(f"fourteen deal 4 {flags}")["columns"] == faces
    solution = answer(f"fourteen solve 4 {flags}")
    for places, pair in zip(solution["places"], solution["moves"], strict=True):
        assert [faces[place].pop() for place in places] == pair
    assert solution["most_cards"] == position.cards_left - sum(map(len, faces)) > 0
    counted = pyengine.census(range(120, 141), variant, columns=columns)
    assert answer(f"fourteen census 120 140 {flags}")["impossible"] == counted.impossible != []


def test_a_proof_on_two_decks_fits_the_printed_columns(answer):
    link = pyengine.link(
        5733, "double-fourteen", pyengine.solve("#/double-fourteen/5733").moves[:1]
    )
    columns, why = (answer(f"fourteen {name} '{link}'") for name in ("deal", "explain"))
    assert proves_lost(with_unique_ids(columns["columns"]), why["proof"])
    assert {len(card) for card in why["knot"]} == {2}


def test_out_of_time_on_two_decks_is_not_known(answer, shown):
    for command in ("solve 2936", "explain 2936", "census 2936 2937 --csv rows.csv"):
        printed = shown(f"fourteen {command} --variant juvenile --seconds 0").lower()
        assert "not known" in printed
        assert "impossible" not in printed.replace("impossible: none", "")
    assert Path("rows.csv").read_text().splitlines()[1] == "2936,,,not known,"
    for command in ("solve", "explain"):
        found = answer(f"fourteen {command} '#/juvenile/2936' --seconds 0")
        assert (found["winnable"], found["most_cards"]) == (None, None)
    found = answer("fourteen census 1 3 --variant juvenile --seconds 0")
    assert (found["winnable"], found["impossible"], found["unknown"]) == (0, [], [1, 2, 3])
    assert answer("fourteen solve 3 --seconds 0")["winnable"] is False


def test_an_impossible_deal_whose_furthest_line_is_not_found(answer, shown, monkeypatch):
    monkeypatch.setattr(endings, "MOST_LEFTOVERS", 10)
    assert "Impossible. How many cards can go is not" in shown("fourteen solve '#/juvenile/5200'")
    why = answer("fourteen explain '#/juvenile/5200'")
    assert (why["winnable"], why["complete"], why["most_cards"]) == (False, True, None)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("1 --columns 7", "8 to 16 columns"),
        ("1 --columns 17", "8 to 16 columns"),
        ("1 --variant triple", "invalid choice"),
        ("1 --variant juvenile --columns 10", "for one deck"),
        ("'#/juvenile/1' --variant double-fourteen", "is for Juvenile, not Double Fourteen"),
        ("'#/fourteen/1' --columns 10", "not Fourteen Out in 10 columns"),
        ("1 --seconds nan", "0 seconds or more"),
    ],
)
def test_a_spread_that_cannot_be_is_refused(capsys, flags, cause):
    assert main(shlex.split(f"fourteen solve {flags}")) == 2
    assert cause in capsys.readouterr().err


def test_a_printed_part_filled_grid_scores_the_same(answer, shown):
    link = pyengine.link(1, "classic", [12, 0, 1, 2, 3, 4, 9])
    Path("grid.txt").write_text(shown(f"poker score '{link}'"), encoding="utf-8")
    assert answer("poker score grid.txt") == answer(f"poker score '{link}'")
    assert (
        shown("poker score grid.txt").split("\n")[1:]
        == shown(f"poker score '{link}'").split("\n")[1:]
    )


def test_solve(answer, shown):
    solution = answer("fourteen solve 13")
    end = reduce(pyengine.Position.play, solution["moves"], pyengine.fourteen_deal(13))
    assert (solution["winnable"], solution["most_cards"], end.cards_left) == (False, 50, 2)
    assert "Impossible: at most 50 of the 52 cards" in shown("fourteen solve 13")
    assert "Winnable, in 26 moves" in shown("fourteen solve 1344")


def test_review(answer, shown):
    link = "#/fourteen/2026-12-30?moves=v1n10gjaiehildlhkhjdkdlkl"
    assert answer(f"fourteen review '{link}'")["mistake"] == {
        "number": 10,
        "move": ["QH", "2H"],
        "card": "QH",
        "needed_by": ["2C"],
        "text": "You took Q♥ with 2♥. But 2♣ needed Q♥: every win pairs them.",
    }
    assert "[2♣]" in shown(f"fourteen review '{link}'")
    won = pyengine.link(1, "fourteen", pyengine.solve(1).moves)
    impossible = pyengine.link(21, "fourteen", pyengine.solve(21).moves)
    for blameless in (won, impossible, "1"):
        assert answer(f"fourteen review '{blameless}'") == {"mistake": None}
    assert "cannot be won" in shown(f"fourteen review '{impossible}'")


def test_a_review_that_runs_out_of_time_does_not_say_that_nothing_was_lost():
    with pytest.raises(pyengine.NotKnownError):
        pyengine.mistake("#/juvenile/2936", seconds=0)


def test_explain(answer, shown):
    assert answer("fourteen explain 1344")["knot"] == []
    why = answer("fourteen explain '#/fourteen/5H9C'")
    assert (why["winnable"], sorted(why["knot"])) == (False, ["5H", "9C"])
    assert all(step.endswith(".") for step in why["steps"])
    assert "[5♥]\n[9♣]" in shown("fourteen explain '#/fourteen/5H9C'")


def test_odds(answer, shown, monkeypatch):
    found = answer("fourteen odds 2")
    assert (found["lines"], found["positions"], found["never"]) == ("47609369", 10328, [])
    assert found["chance"] == pytest.approx(0.000532721550655)
    assert sum(int(move["lines"]) for move in found["moves"]) == 47609369
    assert "once in 1,900 games" in shown("fourteen odds 2")
    assert answer("fourteen odds 21")["never"] == ["8S", "8C", "6S"]
    monkeypatch.setattr(whole_game, "MOST_POSITIONS", 30_000)  # The real limit takes seconds.
    assert answer("fourteen odds 1 --variant juvenile")["chance"] is None
    assert "too many positions" in shown("fourteen odds 1 --variant juvenile")


def test_hardest(answer, shown):
    found = answer("fourteen hardest 1 3 --jobs 1")
    assert [(one["deal"], one["lines"]) for one in found["deals"]] == [
        (2, "47609369"),
        (1, "2621205048846"),
    ]
    assert found["fewest_lines"] == found["deals"][0]
    assert "None of these deals can be won." in shown("fourteen hardest 3 3")


def test_explain_gives_a_whole_proof(answer):
    why, columns = answer("fourteen explain 88"), answer("fourteen deal 88")["columns"]
    assert why["complete"] and why["most_cards"] == 48
    assert proves_lost(columns, why["proof"])
    assert why["cases"] == json.dumps(why["proof"]).count('"deadlock"')
    assert answer("fourteen explain 1344")["proof"] is None


def test_solve_gives_its_moves_as_columns_too(answer):
    solution, columns = answer("fourteen solve 1"), answer("fourteen deal 1")["columns"]
    assert [[columns[at].pop() for at in pair] for pair in solution["places"]] == solution["moves"]


def test_drill(answer, shown):
    drill = answer("fourteen drill 7")
    assert drill == answer("fourteen drill 7") != answer("fourteen drill 8")
    assert answer(f"fourteen deal '{drill['link']}'")["columns"] == drill["columns"]
    assert drill["theme"] and drill["winning"] and drill["losing"]
    assert " loses. " in shown("fourteen drill 7")


def test_census(answer):
    census = answer("fourteen census 1 14 --jobs 1 --csv deals.csv")
    assert census == answer("fourteen census 1 14")
    assert (census["deals"], census["winnable"], census["impossible"]) == (14, 12, [3, 13])
    assert census["interval"] == pytest.approx([0.6006, 0.9599], abs=1e-4)
    rows = list(csv.DictReader(Path("deals.csv").read_text().splitlines()))
    assert [int(row["most_cards"]) for row in rows] == [52, 52, 4, *[52] * 9, 50, 52]
    assert (rows[2]["winnable"], rows[2]["difficulty"]) == ("false", "impossible")
    assert rows[0]["difficulty"] in {"easy", "medium", "hard"}


def test_a_file_that_is_written_again_keeps_its_mode_and_its_links(shown):
    file, link = Path("deals.csv"), Path("link.csv")
    shown("fourteen census 1 1 --csv deals.csv")
    file.chmod(0o640)
    mode = file.stat().st_mode
    link.symlink_to(file)
    shown("fourteen census 3 3 --csv link.csv")
    assert file.read_text().startswith("deal,winnable")
    assert file.read_text().splitlines()[1].startswith("3,false")
    assert (file.stat().st_mode, link.is_symlink()) == (mode, True)
    assert set(Path().iterdir()) == {file, link}


def test_score(answer, shown):
    score = answer(f"poker score '{WIKIPEDIA}'")
    assert (score["total"], len(score["lines"])) == (197, 10)
    assert score["lines"][2] == {"hand": "four of a kind", "points": 50}
    assert "Total: 66" in shown(f"poker score '{WIKIPEDIA}' --table English")


def test_puzzle(answer):
    puzzle = answer("poker puzzle 2027-01-01")
    assert puzzle["cards"][:3] == ["AH", "3C", "2H"]
    assert (puzzle["dealt_score"], puzzle["grid_score"], puzzle["target"]) == (18, 242, 215)
    assert puzzle["stars"] == [129, 172, 215]
    assert pyengine.score(puzzle["grid"]).total == 242


def test_par(answer, shown):
    par, dealt = answer("poker par 2027-01-01"), answer("poker puzzle 2027-01-01")["cards"]
    assert len(par["swaps"]) == par["par"] == 9
    assert grid_score(reduce(swapped, par["swaps"], dealt)) == par["score"] >= 215
    made = " ".join(answer("poker best 1")["grid"])
    assert "Par: 0 swaps" in shown(f"poker par '{made}'")


def test_par_to_another_score(answer, shown):
    dealt = answer("poker puzzle 2027-01-01")["cards"]
    for target, score in ("100", 100), ("Perfect", 260):
        par = answer(f"poker par 2027-01-01 --target {target}")
        assert len(par["swaps"]) == par["par"]
        assert grid_score(reduce(swapped, par["swaps"], dealt)) == par["score"] >= score


def test_a_challenge_scores_what_the_friend_made(answer, shown, capsys):
    deal = read_link("#/puzzle/2027-01-01").deal
    link = "https://example.org/" + challenge_link(deal, Challenge(("bh",), {"h": 1}, "Ana"))
    scored = answer(f"poker score 'Beat this! {link}'")
    assert scored["total"] == pyengine.score(link).total == 26
    assert scored["challenge"] == {"by": "Ana", "moves": 1, "result": "helped", "seconds": None}
    assert "A challenge from Ana: 1 move, helped." in shown(f"poker score '{link}'")
    assert answer(f"poker par '{link}' --target 26")["par"] == 1
    for damaged in link[:-3], link.replace("bh", "bi"):
        assert main(["poker", "score", damaged]) == 2
        assert "this challenge cannot be read" in capsys.readouterr().err


def test_best(answer):
    best = answer("poker best 2027-01-01")
    assert (best["score"], best["proven"]) == (260, True)
    assert pyengine.score(best["grid"]).total == 260


def test_best_with_no_time_claims_no_proof(shown):
    assert "Not proven" in shown(f"poker best '{WIKIPEDIA}' --table english --seconds 0")


def test_coach_plays_the_daily_classic(answer):
    game = answer("poker coach 2027-01-01")
    assert game["cards"][:2] == ["7D", "KS"]
    grid = [card for _, card in sorted(zip(game["cells"], game["cards"], strict=True))]
    assert sorted(game["cells"]) == list(range(25))
    assert pyengine.score(grid).total == game["score"]


def test_coach_trial(answer):
    first, second = (answer(f"poker coach {n} --table english")["score"] for n in (1, 2))
    assert answer("poker coach-trial 1 2 --table english") == {
        "games": 2,
        "mean": (first + second) / 2,
        "standard_error": pytest.approx(abs(first - second) / 2),
        "scores": [first, second],
    }
    assert answer("poker coach-trial 1 1")["standard_error"] is None


def test_a_drawn_deal_reads_back_from_a_file_or_a_pipe(answer, shown, monkeypatch):
    drawn = shown("fourteen deal 1").encode("utf-8-sig")
    Path("deal.txt").write_bytes(drawn)
    give_input(monkeypatch, drawn)
    columns = answer("fourteen deal 1")["columns"]
    assert columns[0] == ["JD", "AD", "4C", "8H", "6S"]
    assert answer("fourteen deal deal.txt") == answer("fourteen deal -") == {"columns": columns}


def test_a_name_wins_over_a_file(answer):
    for name in ("1", "today"):
        Path(name).write_text("2")
    assert answer("poker score ./1") == answer("poker score 2") != answer("poker score 1")
    assert answer("poker score today") == answer(f"poker score {date.today()}")


def test_a_links_moves_and_table_apply(answer):
    assert answer("fourteen solve '#/fourteen/5H9C-5D-9S?moves=v1n1ab'")["most_cards"] == 2
    assert answer("poker score '#/puzzle/2027-01-01?moves=v1n1bh'")["total"] == 26
    assert answer("poker puzzle '#/puzzle/2027-01-01?moves=v1n1bh'")["current_score"] == 26
    assert answer("poker coach '#/classic/1?moves=v1n2yx'")["cells"][:2] == [24, 23]
    english = "poker score '#/classic/1?table=english'"
    assert answer(english) == answer("poker score 1 --table english")
    assert answer(english + " --table american")["total"] == 12


def test_a_link_longer_than_any_file_name(answer):
    assert answer(f"poker score '#/puzzle/1?moves=v1n4000{'ab' * 4000}'")["total"] == 12


def test_a_verdict_on_less_than_a_deal_comes_with_a_warning(shown, capsys):
    Path("deal.txt").write_text(shown("fourteen deal 21"), encoding="utf-8")
    assert main(["fourteen", "solve", "deal.txt"]) == 0
    assert capsys.readouterr().err == ""
    columns = (" ".join(column) for column in pyengine.fourteen_deal(21).columns)
    Path("deal.txt").write_text("\n".join(columns).replace("8C 6S ", ""), encoding="utf-8")
    assert main(["fourteen", "solve", "deal.txt", "--json"]) == 0
    output, errors = capsys.readouterr()
    assert json.loads(output)["winnable"]
    assert errors == "faceup: This is not a full deal: 6♠ and 8♣ are missing.\n"


@pytest.mark.parametrize("name", ["Deal 21", "Daily, 25 Dec 2026"])
def test_a_deal_is_named_as_the_page_names_it(answer, name):
    plain = "21" if name == "Deal 21" else "2026-12-25"
    assert answer(f"fourteen deal '{name}'") == answer(f"fourteen deal {plain}")


def test_a_cut_off_link_is_answered_with_a_warning(capsys):
    assert main(["poker", "score", "#/puzzle/2027-01-01?moves=v1n2bha", "--json"]) == 0
    output, errors = capsys.readouterr()
    assert json.loads(output)["total"] == 26
    assert errors == "faceup: could not go on from move 2: the link is cut off\n"


@pytest.mark.parametrize(
    ("terminal", "no_color", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour(terminal, no_color, coloured, shown, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    monkeypatch.setenv("NO_COLOR", no_color)
    assert ("\x1b[31mJ♦" in shown("fourteen deal 1")) == coloured


@pytest.mark.parametrize(
    "command",
    [
        *("", "set new", "set show", "standings"),
        *(f"{game} {name}" for game, names in COMMANDS.items() for name in names),
    ],
)
def test_help_has_an_example(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert f"faceup {command}" in capsys.readouterr().out.partition("example")[2]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "required: GAME"),
        ("poker", "required: COMMAND"),
        ("spider deal 1", "invalid choice"),
        ("fourteen deal 1 'a\nb'", r"unrecognized arguments: a\nb"),
        ("fourteen deal 0", "there is no deal 0"),
        ("fourteen deal -5", "there is no deal -5"),
        ("fourteen deal 2027-02-30", "no such date"),
        ("fourteen deal 01/02/2027", "YYYY-MM-DD"),
        ("fourteen deal '#/puzzle/1'", "this link is for Poker Puzzle"),
        ("fourteen deal ''", "no such file"),
        ("fourteen deal absent.txt", '"absent.txt" is not a deal number'),
        ("fourteen deal .", "faceup: .: "),
        ("fourteen deal empty", "there are no cards"),
        ("fourteen deal picture", "not UTF-8 text"),
        ("fourteen deal zeros", "binary data"),
        ("fourteen deal huge", "the limit is 64 KiB"),
        ("fourteen census 9 1", "comes after LAST"),
        ("fourteen census 0 1", "there is no deal 0"),
        ("fourteen census 1 2 --jobs 0", "from 1 up"),
        ("fourteen census 1 2 --csv absent/deals.csv", "deals.csv: No such file"),
        ("fourteen census 1 2147483647 --csv .", "faceup: .: "),
        ("fourteen census 1 2147483647 --csv empty/deals.csv", "faceup: empty/deals.csv: "),
        ("poker score 1 --table french", '"french" is not a table'),
        ("poker score ms1", "PySolFC"),
        ("poker par 1 --target best", 'nor "perfect"'),
        ("poker par 2027-01-01 --target 261", "the best there is scores 260"),
        ("poker best 1 --seconds -1", "0 seconds or more"),
        ("poker study 1899", "not a year from 1900 to 2999"),
        ("poker study 2027 --plot year.txt", "must end in .svg"),
        ("poker study 2027 --plot year", "must end in .svg"),
        ("poker study 2027 --plot absent/year.svg", "year.svg: No such file"),
    ],
)
def test_bad_input_is_one_line_and_status_2(command, cause, capsys):
    files = {"empty": b"", "picture": b"\x89PNG", "zeros": bytes(9), "huge": b" " * 65537}
    for name, data in files.items():
        Path(name).write_bytes(data)
    assert main(shlex.split(command)) == 2
    output, errors = capsys.readouterr()
    assert not output
    assert cause in errors
    assert errors.count("\n") == 1


def test_long_input_is_refused_before_it_is_read_whole(monkeypatch):
    stream = give_input(monkeypatch, b"AH " * 1_000_000)
    assert main(["poker", "score", "-"]) == 2
    assert stream.tell() == 64 * 1024 + 1
