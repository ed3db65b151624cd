import os
from contextlib import chdir

import pytest

from wordle_app.settings import Limits, SettingError, pin_paths, read_settings, settings
from wordle_app.store.sqlite import sqlite_file


def test_defaults_and_blank_values():
    found = read_settings({"WORDLE_TITLE": " ", "REFLEX_REDIS_URL": "", "WORDLE_PROXY_HOPS": ""})
    assert found == read_settings({})
    assert (found.title, found.redis_url, found.public_url) == ("Wordle", None, None)
    assert (found.proxy_hops, found.limits) == (0, Limits())
    assert sqlite_file(found.database_url) == found.data_dir / "wordle.db"


def test_a_limit():
    assert read_settings({"WORDLE_LIMIT_ROOMS_PER_HOUR": " 7 "}).limits == Limits(rooms_per_hour=7)


@pytest.mark.parametrize(
    ("given", "origin", "hops"),
    [
        ("https://Words.Example.org/", "https://words.example.org", 1),
        ("https://words.example.org:443", "https://words.example.org", 1),
        ("http://classroom:3000", "http://classroom:3000", 0),
        ("http://[::1]:80", "http://[::1]", 0),
        ("https://wörter.example", "https://xn--wrter-jua.example", 1),
    ],
)
def test_public_url_is_written_as_browsers_send_it(given, origin, hops):
    found = read_settings({"WORDLE_PUBLIC_URL": given})
    assert (found.public_url, found.proxy_hops) == (origin, hops)


def test_trust_in_a_proxy_can_be_withheld():
    env = {"WORDLE_PUBLIC_URL": "https://words.example.org", "WORDLE_PROXY_HOPS": "0"}
    assert read_settings(env).proxy_hops == 0


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
def test_postgresql_urls_use_the_installed_driver(scheme):
    found = read_settings({"WORDLE_DATABASE_URL": f"{scheme}://me:p%40ss@db/words?sslmode=require"})
    assert found.database_url == "postgresql+psycopg://me:p%40ss@db/words?sslmode=require"
    assert found.database_setting == "WORDLE_DATABASE_URL"


@pytest.mark.parametrize("title", ["کلمه‌ها", "👩‍🏫 5B", "Le\xa0Mot", "x" * 60])
def test_titles_in_any_script(title):
    assert read_settings({"WORDLE_TITLE": title}).title == title


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WORDLE_TITLE", "x" * 61),
        ("WORDLE_TITLE", "two\nlines"),
        ("WORDLE_TITLE", "caf\udce9"),
        ("WORDLE_PUBLIC_URL", "words.example.org"),
        ("WORDLE_PUBLIC_URL", "https://example.org/words"),
        ("WORDLE_PUBLIC_URL", "https://example.org:port"),
        ("WORDLE_PUBLIC_URL", "https://a;b"),
        ("WORDLE_PUBLIC_URL", "https://a..b"),
        ("WORDLE_PUBLIC_URL", "https://me:hunter2@example.org"),
        ("WORDLE_PROXY_HOPS", "-1"),
        ("WORDLE_LIMIT_EVENTS_PER_SECOND", "0"),
        ("WORDLE_LIMIT_EVENTS_PER_SECOND", "²"),
        pytest.param("WORDLE_LIMIT_EVENTS_PER_SECOND", "9" * 5000, id="huge"),
        ("WORDLE_LIMIT_MESSAGE_BYTES", "100"),
        ("WORDLE_DATA_DIR", "~nobody-of-that-name/data"),
        ("WORDLE_WORDNET_DIR", "no/such/folder"),
        ("WORDLE_DATABASE_URL", "mysql://me:hunter2@db/words"),
        ("WORDLE_DATABASE_URL", "postgresql://me:x@hunter2@db/words"),
        ("WORDLE_DATABASE_URL", "sqlite:///:memory:"),
        ("REFLEX_REDIS_URL", "hunter2@cache"),
        ("REFLEX_REDIS_URL", "redis://:hunter2/x@cache"),
        ("REFLEX_REDIS_URL", "redis://:1234#hunter2@cache"),
    ],
)
def test_a_wrong_value_is_one_line_that_names_the_setting(name, value):
    with pytest.raises(SettingError) as refusal:
        read_settings({name: value})
    [line] = str(refusal.value).splitlines()
    assert line.startswith(name)
    assert "hunter2" not in line
    assert len(line) < 200


def test_pinned_paths_mean_the_same_from_another_folder(configure, tmp_path):
    configure(WORDLE_DATABASE_URL="sqlite:///a%2541?.db", WORDLE_ANSWERS_FILE="words.txt")
    environ = dict(os.environ)
    with chdir(tmp_path):
        pin_paths(environ)
    assert read_settings(environ) == settings()
    assert settings().answers_file == tmp_path / "words.txt"
    assert sqlite_file(settings().database_url) == tmp_path / "a%41?.db"
