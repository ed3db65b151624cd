"""One game: messages, board, buttons and keyboard, inside the echo."""

from typing import Any

import reflex as rx

from wordle_app.components.board import board
from wordle_app.components.echo import EarlyStart, echo, shown
from wordle_app.components.keyboard import keyboard
from wordle_app.components.notices import clue_summary, notices
from wordle_app.components.scripts import local
from wordle_app.state.game import GameState


def game(
    state: type[GameState],
    *,
    buttons: rx.Component,
    head: rx.Component | None = None,
    stage: rx.Component | None = None,
    layout: str | rx.Var[str] = "",
    trouble: str | rx.Var[str] = "",
    **echo_props: Any,
) -> rx.Component:
    return echo(
        state,
        rx.el.div(head, class_name="wordle-head"),
        notices(trouble=trouble),
        stage or board(),
        clue_summary(),
        rx.el.div(buttons, class_name="wordle-strip"),
        keyboard(layout=layout),
        *([EarlyStart.create()] if "memory" in echo_props else []),
        **echo_props,
    )


def button(*children: Any, primary: bool = False, **props: Any) -> rx.Component:
    props = {"type": "button", "data_primary": primary, **props}
    return rx.el.button(*children, class_name="wordle-button", **props)


def new_game_button(label: str | rx.Var[str]) -> rx.Component:
    """For use inside the echo."""
    start = shown["newGame"].to(rx.vars.FunctionVar).call()
    return button(label, primary=True, data_action="new-game", custom_attrs=local("onClick", start))
