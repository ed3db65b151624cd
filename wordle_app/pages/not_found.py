"""Any other address."""

import reflex as rx

from wordle_app.components.frame import dead_end, frame
from wordle_app.components.text import t


def not_found() -> rx.Component:
    return frame(dead_end(t("Page not found"), t("Check that the whole link was copied.")))
