"""The echo, wrapped for Reflex, and what it shows the components inside it."""

from collections.abc import Sequence
from typing import Any, TypedDict

import reflex as rx
from reflex.event import passthrough_event_spec

from wordle_app.components.scripts import hook
from wordle_app.components.web import MODULES
from wordle_app.rules.language import as_language
from wordle_app.rules.tiles import Tile
from wordle_app.state.game import GameState, alphabet_of

_ECHOED = (
    *("stream", "acked", "checking", "puzzle", "length", "max_guesses", "difficulty", "alphabet"),
    *("guesses", "row", "status", "marks", "key_marks", "clues", "answer", "notice"),
    *("boards", "focus"),
)


class Row(TypedDict):
    tiles: list[Tile]
    still: bool
    """It was scored before the page loaded, so it doesn't turn over again."""
    current: bool
    waiting: bool


class Echo(rx.Component):
    library = MODULES["echo.jsx"]
    tag = "Echo"

    game: rx.Var[dict[str, Any]]
    length: rx.Var[int]
    """With `rows` and `alphabet`: what to show until the game has loaded."""
    rows: rx.Var[int]
    alphabet: rx.Var[Any]
    scene: rx.Var[str]
    """The game is loaded again whenever this changes."""
    locked: rx.Var[bool]
    number: rx.Var[int | None]
    browser: rx.Var[Any]
    """A function whose value goes with each report."""
    memory: rx.Var[Any]
    """Keeps the board between visits: see `memory.js`."""

    on_resume: rx.EventHandler[passthrough_event_spec(dict)]
    on_letter: rx.EventHandler[passthrough_event_spec(int, str)]
    on_backspace: rx.EventHandler[passthrough_event_spec(int)]
    on_enter: rx.EventHandler[passthrough_event_spec(int, str, str)]


class EarlyStart(rx.Component):
    """Inside a prerendered game, has it take keys before the page's scripts arrive."""

    library = MODULES["start.jsx"]
    tag = "EarlyStart"


def echo(
    state: type[GameState], *children: rx.Component, also: Sequence[str] = (), **props: Any
) -> rx.Component:
    """`also` names more of the State's vars to show and remember with the game."""
    props.setdefault("alphabet", alphabet_of(as_language("en")))
    return Echo.create(
        *children,
        game={name: getattr(state, name) for name in (*_ECHOED, *also)},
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
has_several = shown["boards"].to(list).length() > 0
