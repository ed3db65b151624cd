"""The field for the name that a player goes by, in a race or a group."""

import reflex as rx

from wordle_app.components.browser import preferences, saves
from wordle_app.components.parts import field
from wordle_app.components.text import t


def nickname_field() -> rx.Component:
    return field(
        t("Your nickname"),
        rx.el.input(
            name="nickname",
            dir="auto",
            auto_complete="nickname",
            custom_attrs={"defaultValue": preferences["nickname"], **saves("nickname")},
        ),
    )
