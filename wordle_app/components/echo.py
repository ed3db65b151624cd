"""The echo, wrapped for Reflex, and what it shows the components inside it."""

from typing import Any, TypedDict

import reflex as rx
from reflex.event import passthrough_event_spec

from wordle_app.components.scripts import hook
from wordle_app.components.web import MODULES
from wordle_app.rules.tiles import Tile
from wordle_app.state.game import GameState

_ECHOED = (
    *("stream", "acked", "checking", "checks", "puzzle", "length", "max_guesses", "difficulty"),
    *("guesses", "row", "status", "marks", "key_marks", "clues", "answer", "notice"),
)


class Row(TypedDict):
    tiles: list[Tile]
    current: bool
    waiting: bool


class Echo(rx.Component):
    library = MODULES["echo.jsx"]
    tag = "Echo"

    game: rx.Var[dict[str, Any]]
    length: rx.Var[int]
    """With `rows`: the board's size until the game has loaded."""
    rows: rx.Var[int]
    scene: rx.Var[str]
    """The game is loaded again whenever this changes."""
    locked: rx.Var[bool]
    number: rx.Var[int | None]
    browser: rx.Var[Any]
    """A function whose value goes with each report."""

    on_resume: rx.EventHandler[passthrough_event_spec(dict)]
    on_letter: rx.EventHandler[passthrough_event_spec(int, str)]
    on_backspace: rx.EventHandler[passthrough_event_spec(int)]
    on_enter: rx.EventHandler[passthrough_event_spec(int, str, str)]


def echo(state: type[GameState], *children: rx.Component, **props: Any) -> rx.Component:
    return Echo.create(
        *children,
        game={name: getattr(state, name) for name in _ECHOED},
        on_resume=state.resume,
        on_letter=state.type_letter,
        on_backspace=state.backspace,
        on_enter=state.enter,
        **props,
    )


shown = hook("echo.jsx", "useEcho")
"""The State's vars as last received, and the connection's health. Use it in an `rx.memo`."""

rows = hook("echo.jsx", "useRows").to(list[Row])
"""The board, with the keys that are still on their way."""

is_over = shown["status"] != "playing"
