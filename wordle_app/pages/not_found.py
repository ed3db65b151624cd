"""Any other address."""

import reflex as rx

from wordle_app.components.frame import dead_end, frame


def not_found() -> rx.Component:
    return frame(dead_end("Page not found", "Check that the whole link was copied."))
