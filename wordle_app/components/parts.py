"""Small pieces that the site's pages and panels share."""

from collections.abc import Mapping, Sequence
from typing import Any

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.actions import Text
from wordle_app.components.actions import submit_button as submit_button
from wordle_app.components.game import button
from wordle_app.components.icons import icon
from wordle_app.components.scripts import call, exported, hook, local
from wordle_app.components.text import t
from wordle_app.rules.tiles import Tile
from wordle_app.state.charts import Bar

COPY = t("Copy")
DIFFICULTIES = {"normal": t("Normal"), "hard": t("Hard"), "strict": t("Strict")}


def link_button(label: Text, href: Text, *, primary: bool | rx.Var[bool] = False) -> rx.Component:
    return rx.el.a(label, href=href, class_name="wordle-button", data_primary=primary)


def icon_button(name: str, label: str | rx.Var[str], **props: Any) -> rx.Component:
    return rx.el.button(
        icon(name), type="button", class_name="icon", aria_label=label, title=label, **props
    )


def field(label: Text, control: rx.Component) -> rx.Component:
    return rx.el.label(rx.el.span(label), control, class_name="field")


def select(options: Mapping[Any, Text], **props: Any) -> rx.Component:
    choices = (rx.el.option(label, value=str(value)) for value, label in options.items())
    return rx.el.select(*choices, **props)


def code_input(name: str, **props: Any) -> rx.Component:
    """A field for a word or a code, which a phone shouldn't correct."""
    return rx.el.input(
        name=name,
        class_name="code",
        auto_complete="off",
        custom_attrs={"autoCapitalize": "characters", "autoCorrect": "off", "spellCheck": "false"},
        **props,
    )


def file_button(**props: Any) -> rx.Component:
    """Choosing a file submits the form around it."""
    submits = local("onChange", rx.Var("event.target.form.requestSubmit()"))
    file = rx.el.input(type="file", name="file", custom_attrs=submits)
    return rx.el.label(t("Choose a file"), file, class_name="wordle-button file", **props)


def alert(text: rx.Var[str]) -> rx.Component:
    return rx.el.p(text, class_name="alert", role="alert")


def small_row(tiles: rx.Var[Any]) -> rx.Component:
    """A scored row outside the board, read out as one picture."""
    row = tiles.to(list[Tile])
    return rx.el.div(
        rx.foreach(row, lambda tile: small_tile(tile["state"], tile["letter"])),
        class_name="wordle-row",
        role="img",
        aria_label=call("spoken.js", "spokenRow", row),
        custom_attrs={"translate": "no"},
    )


def small_tile(state: Any, letter: Any = "") -> rx.Component:
    return rx.el.span(letter, class_name="wordle-tile", data_state=state)


def small_board(rows: rx.Var[Any]) -> rx.Component:
    return rx.el.div(rx.foreach(rows.to(list[list[Tile]]), small_row), class_name="small-board")


def bar_chart(chart: rx.Var[Sequence[Bar]]) -> rx.Component:
    def bar(item: ObjectVar[Bar]) -> rx.Component:
        return rx.el.li(
            rx.el.span(item["spoken"], class_name="wordle-spoken"),
            rx.el.b(item["label"], aria_hidden="true"),
            rx.el.span(
                item["value"],
                class_name="bar",
                aria_hidden="true",
                data_own=item["own"],
                custom_attrs={"style": {"--percent": item["percent"]}},
            ),
        )

    return rx.el.ul(rx.foreach(chart, bar), class_name="bars")


def copy_button(label: Text = COPY, source: str = "", *, primary: bool = False) -> rx.Component:
    attributes = {"onClick": exported("sharing.js", "copy")}
    return button(label, primary=primary, data_source=source, custom_attrs=attributes)


def share_buttons(*more: rx.Component) -> rx.Component:
    """For a `data_share` box that holds a `data_share_text`."""
    share = button(
        t("Share"), primary=True, custom_attrs={"onClick": exported("sharing.js", "share")}
    )
    return rx.fragment(
        rx.el.div(
            rx.cond(
                hook("sharing.js", "useShareSheet"),
                rx.fragment(share, copy_button()),
                copy_button(primary=True),
            ),
            *more,
            class_name="buttons",
        ),
        rx.el.p(role="status", class_name="hint"),
    )


def share_link(link: rx.Var[str], label: Text) -> rx.Component:
    text = rx.el.input(
        value=link,
        read_only=True,
        aria_label=label,
        data_share_text="",
        class_name="link",
        dir="ltr",
    )
    return rx.el.div(text, share_buttons(), class_name="share-link", data_share="")
