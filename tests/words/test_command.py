import json

import pytest
from click.testing import CliRunner

from wordle_app.commands.words import words


@pytest.fixture
def run(tmp_path):
    def run(text, *options):
        path = tmp_path / "list.txt"
        path.write_text(text, "utf-8")
        # With colour on, click passes escape sequences through as it does on a terminal.
        return CliRunner().invoke(words, [str(path), *options], color=True)

    return run


def test_the_report_shows_what_was_read_and_skipped(run):
    result = run("tiger\ncafé\nox\napple\n")
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "Read 3 words.",
        "4 letters (1):",
        "  CAFE",
        "5 letters (2):",
        "  TIGER APPLE",
        "Skipped 1 entry:",
        '  line 3: "ox" has 2 letters, not 3 to 12',
    ]


def test_json(run):
    assert json.loads(run("tiger\nox\ncafé\n", "--json").stdout) == {
        "words": ["TIGER", "CAFE"],
        "skipped": [{"line": 2, "text": "ox", "reason": "has 2 letters, not 3 to 12"}],
    }


@pytest.mark.parametrize("options", [(), ("--json",)])
@pytest.mark.parametrize("before", ["tiger\n", ""])
def test_control_characters_are_escaped(run, before, options):
    output = run(f"{before}\x1b[31mred\x9b\x7f\n", *options).output
    assert "[31mred" in output
    assert output.replace("\n", "").isprintable()


def test_a_refusal_is_one_line(run):
    result = run("ox\n")
    assert (result.exit_code, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert "no words to play" in line


def test_doubts_are_named_and_a_column_and_language_can_be_chosen(run):
    table = "English,Spanish\nchild,niño\ntree,árbol\n"
    result = run(table, "--column", "2", "--language", "es")
    assert "  NIÑO\n5 letters (1):\n  ARBOL" in result.stdout
    assert 'In doubt about 1 entry:\n  line 1: "Spanish" may be a heading' in result.stdout


def test_a_missing_file_is_one_line(tmp_path):
    result = CliRunner().invoke(words, [str(tmp_path / "none")])
    assert result.exit_code == 1
    assert result.stderr == f"Error: {tmp_path / 'none'}: there is no such file.\n"
