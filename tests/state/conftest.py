import itertools

import pytest
import reflex as rx

import wordle_app.state.result  # noqa: F401  (defines the hosted states)
from wordle_app import services, wordle_game

streams = (f"{number:016x}" for number in itertools.count())


class Tab:
    """Drives a game State as the echo does, with no browser and no server."""

    def __init__(self, state_class, browser=None):
        self.root = rx.State()
        self.state = self.root.get_substate(state_class.get_full_name().split("."))
        self.browser = browser
        self.stream, self.keys = next(streams), 0

    async def resume(self, **changes):
        page = {"stream": self.stream, "acked": self.keys, "puzzle": "", "row": "", "guesses": []}
        await self.state.resume(page | {"browser": self.browser} | changes)
        return self

    def type(self, letters):
        for letter in letters:
            self.keys += 1
            self.state.type_letter(self.keys, letter)

    def backspace(self):
        self.keys += 1
        self.state.backspace(self.keys)

    async def enter(self, letters=""):
        self.type(letters)
        self.keys += 1
        return await self.state.enter(self.keys, letters.upper(), self.state.puzzle)

    @property
    def notice(self):
        return self.state.notice["text"]


@pytest.fixture
def tab():
    return Tab


@pytest.fixture
def game(tab):
    async def game(*arguments, **options):
        return await tab(wordle_game(*arguments, **options).State).resume()

    return game


@pytest.fixture
def store():
    """The database that the hosted states use."""
    services.database.cache_clear()
    opened = services.database()
    yield opened
    opened.close()
    services.database.cache_clear()
