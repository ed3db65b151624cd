"""Messages that the browser puts into words."""

from typing import Any

import reflex as rx

from wordle_app.components.scripts import call


def t(text: str, plural: str = "", /, **arguments: Any) -> rx.Var[str]:
    """`t("{count} word", "{count} words", count=var)`. The texts are literals."""
    return call("text.js", "t", text, plural, arguments).to(str)
