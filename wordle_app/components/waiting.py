"""The wait for the next daily."""

import reflex as rx

from wordle_app.components.browser import Countdown
from wordle_app.components.text import sentence


def next_word_in() -> rx.Component:
    return rx.el.p(sentence("Next word in {time}", time=Countdown.create()), class_name="hint next")
