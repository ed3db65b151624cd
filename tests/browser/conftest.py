from functools import cache

import pytest

from tests.support.browser import Board, chromium
from tests.support.server import Server
from tests.support.wire import Wire


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        running.challenge = cache(running.challenge)
        yield running
    assert "Traceback" not in running.log


@pytest.fixture
def wire(server):
    with Wire(server.port) as opened:
        yield opened


# Not for the session: Playwright's event loop and those of the async tests can't be up at once.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser of its own. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def note_policy_errors(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def new_page(**options):
        # A service worker would answer requests that a test means to hold or count.
        defaults = {"reduced_motion": "reduce", "timezone_id": "UTC", "service_workers": "block"}
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("console", note_policy_errors)
        contexts.append(context)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def play(server, new_page):
    """Opens a game of the given word, as a new player."""

    def play(word, **options):
        return Board(new_page(**options)).open(server.url + server.challenge(word))

    return play
