"""A new language is one folder, and a new mode is one source."""

from pathlib import Path

import pytest

from wordle_app.messages import Message, Refusal
from wordle_app.modes import source, vocabulary
from wordle_app.modes.deal import Deal
from wordle_app.rules import Game
from wordle_app.state.analysis import analysed
from wordle_app.state.hosted import HostedState
from wordle_app.state.result import ResultState
from wordle_app.store import games

LANGUAGES = Path(__file__).parents[1] / "fixtures/languages"


def at(path):
    return {"secret": "a" * 64, "path": path}


@pytest.fixture
def mirror(monkeypatch):
    """A mode whose word is its address backwards, and which refuses the word forwards."""

    class Mirror(source.Source):
        mode, sections, name, tallied = "mirror", ("mirror",), Message("Mirror"), True

        def deal(self, database, visit, screen, now):
            puzzle = visit.series(self.mode).about(visit.subject)
            with database.reading() as connection:
                stored = games.find(connection, visit.device, puzzle)
            fresh = games.Attempt(puzzle, Game(visit.subject[::-1].upper()))
            return Deal(stored or fresh, vocabulary.dealt_in(visit.language))

        def vet(self, connection, visit, attempt, word, now):
            if word == visit.subject.upper():
                raise Refusal(Message("Backwards, please"))
            return attempt

    yield
    del source.BY_MODE["mirror"], source.BY_SECTION["mirror"]


async def test_a_mode_that_only_the_tests_have_is_played_stored_and_shared(store, tab, mirror):
    player = await tab(HostedState, at("/mirror/regal")).resume()
    await player.enter("regal")
    assert player.notice == "Backwards, please"
    player = await tab(HostedState, at("/mirror/regal")).resume()
    await player.enter("lager")
    assert (await tab(HostedState, at("/mirror/regal")).resume()).state.status == "won"
    result = await player.state.get_state(ResultState)
    await result.load(at("/mirror/regal"), player.state.puzzle)
    assert result.share_text.startswith("Wordle Mirror 1/5")


async def test_a_list_that_only_the_tests_have_plays_beside_english(configure, tab, request):
    configure(WORDLE_LANGUAGES_DIR=LANGUAGES, WORDLE_LANGUAGES="en,tr-test")
    request.getfixturevalue("store")
    english = await tab(HostedState, at("/")).resume()
    turkish = await tab(HostedState, at("/tr-test")).resume()
    english.type("iş")
    turkish.type("ışığı")
    await turkish.enter()
    assert (english.state.row, turkish.state.guesses) == ("IS", ("IŞIĞI",))
    answer = turkish.state._answer
    await turkish.enter(answer)
    report = await analysed(turkish.state._visit, turkish.state.puzzle)
    assert (report.rows[0].words_before, report.coach_guesses[-1]) == (7, answer)
