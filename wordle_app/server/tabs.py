"""A bound on the memory held for tabs that have gone."""

import reflex as rx
from reflex.istate.manager import StateManager
from reflex.istate.manager.memory import StateManagerMemory

CLOSED_TABS_KEPT = 1000


class ClosedTabs:
    """Reflex keeps each tab's state for an hour, so visits alone could fill the memory.

    The latest are kept, because a reload comes back to its state.
    """

    def __init__(self, states: StateManager, most: int = CLOSED_TABS_KEPT) -> None:
        self._states = states
        self._most = most
        self._tokens: dict[str, None] = {}

    def reopen(self, token: str) -> None:
        self._tokens.pop(token, None)

    def close(self, token: str) -> None:
        self._tokens[token] = None
        if len(self._tokens) > self._most:
            oldest = next(iter(self._tokens))
            del self._tokens[oldest]
            self._forget(rx.BaseStateToken(ident=oldest, cls=rx.State))

    def _forget(self, token: rx.BaseStateToken) -> None:
        if isinstance(self._states, StateManagerMemory):
            lock = self._states._states_locks.get(token.lock_key)
            if not (lock and lock.locked()):
                self._states._purge_token(token)
