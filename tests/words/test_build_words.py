import subprocess
import sys


def test_the_bundled_lists_are_what_the_script_builds(pytestconfig, tmp_path):
    root = pytestconfig.rootpath
    script = root / "scripts" / "build_words.py"
    subprocess.run([sys.executable, script, "--output", tmp_path], check=True)
    bundled = root / "wordle_app" / "words" / "data" / "en"
    lists = [*bundled.glob("answers-*"), *bundled.glob("guesses-*"), bundled / "SCOWL-COPYRIGHT"]
    assert sorted(p.name for p in tmp_path.iterdir()) == sorted(p.name for p in lists)
    for path in tmp_path.iterdir():
        assert path.read_text().splitlines() == (bundled / path.name).read_text().splitlines()
    assert "Kevin Atkinson" in (bundled / "SCOWL-COPYRIGHT").read_text()
