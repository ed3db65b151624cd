import json
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import pytest
from click.testing import CliRunner

from wordle_app.coach import RowReport
from wordle_app.commands.analyse import analyse
from wordle_app.commands.solve import solve
from wordle_app.commands.words import words
from wordle_app.modes import vocabulary
from wordle_app.words import lexicon

LANGUAGES = Path(__file__).parents[1] / "fixtures/languages"
TRAP = "batch\ncatch\nhatch\nlatch\nmatch\npatch\nwatch\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a command in a folder that holds the given files."""
    monkeypatch.chdir(tmp_path)

    def run(command, arguments, **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text, "utf-8")
        return CliRunner().invoke(command, arguments.split(), catch_exceptions=False)

    return run


def test_solve_prints_every_game_as_json(run):
    result = run(solve, "--answers a --guesses g --opener hatch --json", a=TRAP, g="clamp blown")
    output = json.loads(result.stdout)
    assert [output[key] for key in ("games", "total", "worst", "lost")] == [7, 20, 4, 0]
    assert output["plays"]["MATCH"] == ["HATCH", "CLAMP", "MATCH"]
    assert output["baseline"]["total"] == 20
    assert result.stderr == ""


def test_solve_reports_lost_games(run):
    lines = run(solve, "--answers a --guesses a --max-guesses 4", a=TRAP).stdout.splitlines()
    assert lines[0] == "7 games, 4 rows each"
    assert lines[3].split() == ["Search", "BATCH", "28", "4.0000", "7", "3"]
    assert lines[4].startswith("Greedy entropy")


def test_answers_alone_use_the_bundled_guesses(run):
    output = json.loads(run(solve, "--answers a --json", a=TRAP + "zatch").stdout)
    assert output["opener"] in lexicon(5)
    assert output["plays"]["ZATCH"][-1] == "ZATCH"
    assert output["worst"] == 3


@pytest.mark.parametrize(
    "text",
    ["words\r\nabout\r\nABOUT\r\n", '["words", "about"]', "# mine\nwords about  # two\n"],
)
def test_a_list_is_read_whole(run, text):
    output = json.loads(run(solve, "--answers a --guesses a --json", a=text).stdout)
    assert list(output["plays"]) == ["ABOUT", "WORDS"]


@pytest.mark.parametrize("code", ["es", "de", "tr", "ar", "tr-test"])
def test_the_commands_take_a_language_or_else_the_servers(run, configure, code):
    configure(WORDLE_LANGUAGES_DIR=LANGUAGES, WORDLE_LANGUAGES=code)
    listed = lexicon(5, vocabulary.language(code))
    tiles = sorted(listed.answers[-3:])
    spelled = [listed.spelling(word) for word in tiles]
    for option in ("--json", f"--json --language {code}"):
        read = run(words, f"a {option}", a="\n".join(spelled))
        assert json.loads(read.stdout)["words"] == tiles
        solved = run(solve, f"--answers a --guesses a {option}")
        assert list(json.loads(solved.stdout)["plays"]) == tiles
        analysed = run(analyse, f"{spelled[0]} {spelled[0]} {option}")
        assert json.loads(analysed.stdout)["rows"][0]["guess"] == tiles[0]
        configure(WORDLE_LANGUAGES="en")


def test_analyse_prints_json(run):
    output = json.loads(run(analyse, "react slate react --json").stdout)
    first, last = output["rows"]
    assert first["guess"] == "SLATE"
    assert first["marks"] == ["absent", "absent", "correct", "present", "present"]
    assert first["words_before"] == len(lexicon(5).answers)
    assert (last["words_before"], last["words_after"]) == (first["words_after"], 1)
    assert {"skill", "luck", "best"} <= set(first)


def test_a_row_has_the_fields_of_the_first_release(run):
    [printed] = json.loads(run(analyse, "react react --json").stdout)["rows"]
    assert printed["reason"]
    assert asdict(RowReport(*printed.values())).items() >= printed.items()


def test_analyse_takes_a_name_and_a_sixth_guess(run):
    text = run(analyse, "zatch slate batch catch hatch match zatch").stdout
    assert " 1  SLATE  ..++.  skill " in text
    assert " 6  ZATCH  =====  skill " in text
    assert text.endswith(" and missed ZATCH\n")


@pytest.mark.parametrize(
    ("command", "arguments", "message"),
    [
        (analyse, "cr4ne slate", '"cr4ne": The word must use only the letters A to Z'),
        (analyse, "crane slates", '"slates": The word must have 5 letters, not 6'),
        (analyse, "crane xxxxx", '"xxxxx": Not in the word list'),
        (analyse, "crane crane slate", '"slate": This game is over'),
        (analyse, "crane crank moist --mode hard", '"moist": 1st letter must be C'),
        (solve, "--opener xxxxx", "XXXXX is not in the list of guesses"),
        (solve, "--answers a --opener planet", "The opener must have 5 letters, not 6"),
        (solve, "--answers a --guesses six", "The guesses have 6 letters, not 5"),
        (solve, "--language xx", "There is no language 'xx'. Use en, ar"),
        (solve, "--length 3", "There is no word list for length 3"),
        (solve, "--answers missing", "missing: there is no such file."),
        (solve, "--answers empty", "empty: the list is empty."),
        (solve, "--answers mixed", 'mixed: on line 2, "planet" has 6 letters, but CRANE has 5.'),
        (solve, "--answers odd", 'odd: on line 1, "cr4ne" has characters other than the letters'),
    ],
)
def test_bad_input_gets_one_line(run, command, arguments, message):
    files = {"a": TRAP, "six": "planet", "empty": "", "mixed": "crane\nplanet", "odd": "cr4ne"}
    result = run(command, arguments, **files)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"Error: {message}")
    assert result.stderr.count("\n") == 1


def test_nothing_that_a_server_imports_loads_numpy():
    code = (
        "import sys, wordle_app.coach.report, wordle_app.coach.service,"
        " wordle_app.commands.analyse, wordle_app.commands.solve;"
        "print({'numpy', 'reflex'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
