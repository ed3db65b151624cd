"""The on-screen keyboard. The echo handles its presses."""

from typing import Any

import reflex as rx

from wordle_app.components.board import spoken_letter
from wordle_app.components.echo import shown
from wordle_app.components.icons import icon
from wordle_app.components.scripts import call
from wordle_app.components.text import t


@rx.memo
def keyboard(layout: rx.Var[str]) -> rx.Component:
    """The game's layout of that name, or else its customary one."""
    chosen = call("alphabet.js", "keyboardOf", shown["alphabet"], layout).to(dict[str, Any])
    rows = chosen["rows"].to(list[list[str]])

    def line(letters: rx.Var[list[str]], index: rx.Var[int]) -> rx.Component:
        last = index == rows.length() - 1
        enter = rx.fragment(rx.el.span("ENTER"), icon("enter"))
        return rx.el.div(
            rx.cond(last, _key("ENTER", enter, t("Enter"))),
            rx.foreach(letters, _letter_key),
            rx.cond(last, _key("BACKSPACE", icon("backspace"), t("Backspace"))),
        )

    return rx.el.div(
        rx.foreach(rows, line),
        class_name="wordle-keys",
        role="group",
        aria_label=t("Keyboard"),
        data_layout=chosen["name"],
        data_narrow=chosen["width"].to(float) > 10,
        custom_attrs={"translate": "no", "style": {"--keys": chosen["width"]}},
    )


def _letter_key(letter: rx.Var[str]) -> rx.Component:
    mark = shown["key_marks"].to(dict[str, str])[letter]
    return _key(letter, letter, spoken_letter(letter, mark), mark | "unused")


def _key(
    key: str | rx.Var[str],
    face: rx.Component | str | rx.Var[str],
    label: str | rx.Var[str],
    state: str | rx.Var[str] = "unused",
) -> rx.Component:
    return rx.el.button(
        face,
        type="button",
        class_name="wordle-key",
        aria_label=label,
        data_key=key,
        data_state=state,
    )
