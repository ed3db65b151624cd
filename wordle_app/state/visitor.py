"""Who is behind an event.

Tab state can vanish at any moment, so the browser says who it is each time instead.
"""

import time

import reflex as rx

from wordle_app.messages import Message, Refusal
from wordle_app.players.visit import Visit, read_visit
from wordle_app.settings import settings
from wordle_app.store.database import StoreError

FAILURES = (Refusal, StoreError)


def visit_of(state: rx.State, browser: object) -> Visit:
    session = state.router.session
    return read_visit(browser, tab=session.client_token, address=session.client_ip, now=time.time())


def site_url(state: rx.State) -> str:
    return settings().public_url or state.router.headers.origin


def explain(failure: Refusal | StoreError) -> Message:
    if isinstance(failure, Refusal):
        return failure.message
    return Message("The server can't reach its saved games just now. Try again in a moment.")
