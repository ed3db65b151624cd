"""Who is behind an event.

Tab state can vanish at any moment, so the browser says who it is each time instead.
"""

import time

import reflex as rx

from wordle_app.messages import Message, Refusal
from wordle_app.players.visit import Visit, read_visit
from wordle_app.services import followers
from wordle_app.settings import settings
from wordle_app.store.database import StoreError

FAILURES = (Refusal, StoreError)


def visit_of(state: rx.State, browser: object) -> Visit:
    """The tab then hears of any link or deletion that touches its player."""
    router = state.router
    session, agent = router.session, router.headers.user_agent[:300]
    tab, address = session.client_token, session.client_ip
    visit = read_visit(browser, tab=tab, address=address, now=time.time(), agent=agent)
    followers().follow(session.session_id, visit)
    return visit


def site_url(state: rx.State) -> str:
    return settings().public_url or state.router.headers.origin


def explain(failure: Refusal | StoreError) -> Message:
    if isinstance(failure, Refusal):
        return failure.message
    return Message("The server can't reach its saved games just now. Try again in a moment.")
