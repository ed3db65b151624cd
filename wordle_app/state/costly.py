"""Requests whose work grows with a history, or that keep the coach busy."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Concatenate, ParamSpec, TypeVar

import reflex as rx

from wordle_app.players.visit import Visit
from wordle_app.services import costly_requests, database
from wordle_app.store.database import Database

P = ParamSpec("P")
T = TypeVar("T")


def costly(state: rx.State, visit: Visit) -> AbstractAsyncContextManager[None]:
    """Raises Refusal if the player asks too much, or if their socket closes meanwhile."""
    return costly_requests().turn(visit.device, state.router.session.client_token)


async def run_costly(
    state: rx.State,
    work: Callable[Concatenate[Database, Visit, P], T],
    visit: Visit,
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """Call `work(database, visit, ...)` as a costly request."""
    async with costly(state, visit):
        return await database().run_costly(work, visit, *args, **kwargs)
