"""The service worker and offline practice, wrapped for Reflex."""

from typing import Any

import reflex as rx
from reflex.utils.format import format_event_handler

from wordle_app.components.browser import path
from wordle_app.components.echo import is_over, shown
from wordle_app.components.parts import link_button
from wordle_app.components.scripts import call, hook
from wordle_app.components.text import t
from wordle_app.components.web import MODULES
from wordle_app.state.offline import OfflineState

is_installed = hook("installed.jsx", "useInstalled").to(bool)
"""Whether a service worker has the site, so that practice can be opened with no network."""


class Installed(rx.Component):
    library = MODULES["installed.jsx"]
    tag = "Installed"

    event: rx.Var[str]


class OfflinePractice(rx.Component):
    library = MODULES["installed.jsx"]
    tag = "OfflinePractice"

    shown: rx.Var[dict[str, Any]]


def installer() -> rx.Component:
    return Installed.create(event=format_event_handler(OfflineState.store))


def offline_practice() -> rx.Component:
    """For use inside the echo."""
    return OfflinePractice.create(shown=shown)


def offline_strip() -> rx.Component:
    """For a daily or a challenge. Its caption moves here, since a notice covers the head."""
    today = rx.cond(path == "/", call("installed.jsx", "todayInWords"), "")
    line = rx.el.p(
        rx.el.span(shown["caption"] | today),
        rx.cond(~is_over, rx.el.span(t("Scoring needs a connection."))),
        class_name="hint next",
    )
    return rx.fragment(line, link_button(t("Practice"), "/practice", primary=True))
