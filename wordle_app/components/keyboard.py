"""The on-screen keyboard. The echo handles its presses."""

import reflex as rx

from wordle_app.components.echo import shown
from wordle_app.components.icons import icon

LAYOUTS = {
    "qwerty": ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
    "alphabetical": ("ABCDEFGHIJ", "KLMNOPQRS", "TUVWXYZ"),
    "azerty": ("AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"),
    "qwertz": ("QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"),
}


@rx.memo
def keyboard(layout: rx.Var[str]) -> rx.Component:
    name = rx.cond(rx.Var.create(list(LAYOUTS)).contains(layout), layout, "qwerty")
    rows = rx.Var.create(LAYOUTS).to(dict[str, list[str]])[name]
    top, middle, bottom = (rx.foreach(rows[at].split(""), _letter_key) for at in range(3))
    return rx.el.div(
        rx.el.div(top),
        rx.el.div(middle),
        rx.el.div(
            _key("ENTER", "ENTER", "Enter"),
            bottom,
            _key("BACKSPACE", icon("backspace"), "Backspace"),
        ),
        class_name="wordle-keys",
        role="group",
        aria_label="Keyboard",
        data_layout=name,
        custom_attrs={"translate": "no"},
    )


def _letter_key(letter: rx.Var[str]) -> rx.Component:
    mark = shown["key_marks"].to(dict[str, str])[letter]
    return _key(letter, letter, rx.cond(mark, f"{letter}, {mark}", letter), mark | "unused")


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
