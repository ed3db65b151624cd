"""What surrounds every page of the site: the header and the dialog."""

from typing import Any

import reflex as rx

from wordle_app.components.browser import TITLE, Dialog, connection, deferred, dialog, opens, path
from wordle_app.components.icons import icon
from wordle_app.components.languages import own_daily
from wordle_app.components.notices import CONNECTION_LOST
from wordle_app.components.offline import installer
from wordle_app.components.panels.analysis import analysis_panel
from wordle_app.components.panels.help import help_panel
from wordle_app.components.panels.result import result_panel
from wordle_app.components.panels.settings import settings_panel
from wordle_app.components.panels.statistics import statistics_panel
from wordle_app.components.parts import icon_button, link_button
from wordle_app.components.text import t

_PLACES = (
    # Translators: the daily puzzle. This and the other modes share one line, so keep them short.
    ("/", t("Daily"), t("Today's word, the same for everyone")),
    # Translators: a noun, the mode with endless words
    ("/practice", t("Practice"), t("As many as you like, of 4 to 8 letters")),
    # Translators: the mode that plays several boards at once
    ("/boards", t("Boards"), t("From 2 to 32 words at once")),
    # Translators: a noun
    ("/archive", t("Archive"), t("Every past daily")),
    # Translators: a noun, a word that one player picks for others
    ("/create", t("Challenge"), t("Pick a word for your friends")),
    # Translators: a noun, a live contest
    ("/race", t("Race"), t("Play the same word live")),
    ("/groups", t("Groups"), t("Play with your family or class")),
)
_DATA = t("Your data")
_TITLES = {
    # Translators: a verb
    "menu": t("Play"),
    "help": t("How to play"),
    "settings": t("Settings"),
    "statistics": t("Statistics"),
    "result": t("Result"),
    "analysis": t("Analysis"),
}


def frame(*children: rx.Component | rx.Var[Any], class_name: str = "page") -> rx.Component:
    return rx.fragment(
        site_header(),
        rx.el.main(own_daily(), *children, class_name=class_name),
        site_dialog(),
        installer(),
    )


def page(heading: Any, *children: rx.Component) -> rx.Component:
    """A page of text and forms."""
    return frame(connection_notice(), rx.el.h2(heading), *children)


def dead_end(heading: Any, advice: Any, *buttons: rx.Component) -> rx.Component:
    ways_on = buttons or (
        link_button(t("Today's puzzle"), "/", primary=True),
        link_button(t("Archive"), "/archive"),
    )
    return rx.el.div(
        rx.el.h2(heading),
        rx.el.p(advice),
        rx.el.div(*ways_on, class_name="buttons"),
        class_name="dead-end",
        role="alert",
    )


@rx.memo
def connection_notice() -> rx.Component:
    text = rx.cond(connection["lost"], CONNECTION_LOST, connection["refusal"])
    return rx.el.div(
        rx.cond(text, rx.el.p(text, class_name="wordle-toast")), class_name="banner", role="status"
    )


@rx.memo
def site_header() -> rx.Component:
    return rx.el.header(
        icon_button("menu", t("Menu"), custom_attrs=opens("menu")),
        rx.el.h1(rx.el.a(TITLE, href="/")),
        rx.el.nav(*(_place(href, name) for href, name, _ in _PLACES), aria_label=t("Modes")),
        rx.el.div(
            *(
                icon_button(name, _TITLES[name], custom_attrs=opens(name))
                for name in ("help", "statistics", "settings")
            ),
            rx.el.a(icon("person"), href="/data", class_name="icon", aria_label=_DATA, title=_DATA),
        ),
    )


@rx.memo
def site_dialog() -> rx.Component:
    name = dialog["name"]
    return Dialog.create(
        rx.el.div(
            rx.el.div(
                rx.el.h2(
                    rx.Var.create(_TITLES).to(dict[str, str])[name],
                    tab_index=-1,
                    custom_attrs={"id": "dialog-title"},
                ),
                icon_button("close", t("Close"), custom_attrs=opens("")),
                class_name="dialog-head",
            ),
            rx.match(
                name,
                ("help", deferred(help_panel)),
                ("settings", deferred(settings_panel)),
                ("statistics", deferred(statistics_panel)),
                ("result", deferred(result_panel)),
                ("analysis", deferred(analysis_panel)),
                _menu(),
            ),
        )
    )


def _menu() -> rx.Component:
    places = (*_PLACES, ("/data", _DATA, t("Link a device, download or delete")))
    return rx.el.nav(
        *(
            _place(href, rx.el.b(name), rx.el.span(about), custom_attrs=opens(""))
            for href, name, about in places
        ),
        class_name="menu",
        aria_label=t("Menu"),
    )


def _place(href: str, *children: Any, **props: Any) -> rx.Component:
    section = href.split("/")[1]
    here = path.split("/")[1] == section
    return rx.el.a(*children, href=href, aria_current=rx.cond(here, "page", None), **props)
