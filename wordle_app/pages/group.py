"""`/g/<id>`."""

import reflex as rx

from wordle_app.components.group.frame import group_page
from wordle_app.components.group.panels import PANELS


def group() -> rx.Component:
    return group_page(*(panel() for panel in PANELS))
