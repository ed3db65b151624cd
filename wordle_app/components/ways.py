"""What comes after a game: somewhere to go, or a wait."""

from typing import Any

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.browser import Countdown, opens
from wordle_app.components.text import sentence
from wordle_app.state.ways import ShownWay


def next_word_in() -> rx.Component:
    return rx.el.p(sentence("Next word in {time}", time=Countdown.create()), class_name="hint next")


def way_link(way: ObjectVar[ShownWay], *, primary: Any) -> rx.Component:
    """It closes the dialog, which would stay open if the way led to this same page."""
    return rx.el.a(
        way["label"],
        href=way["path"].to(str),
        class_name="wordle-button",
        data_primary=primary,
        custom_attrs=opens(""),
    )
