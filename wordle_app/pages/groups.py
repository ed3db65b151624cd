"""`/groups`."""

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.actions import action_form, submit_button
from wordle_app.components.browser import BROWSER, OnConnect, stylesheet
from wordle_app.components.frame import page
from wordle_app.components.group.frame import signed_in, tick
from wordle_app.components.icons import icon
from wordle_app.components.nickname import nickname_field
from wordle_app.components.parts import code_input, field
from wordle_app.components.scripts import call, hook
from wordle_app.components.text import t
from wordle_app.rules.language import as_language, bundled_codes
from wordle_app.state.groups import Entry, GroupsState


def groups() -> rx.Component:
    own = rx.el.ul(rx.foreach(GroupsState.own, _entry), class_name="group-links")
    return page(
        t("Groups"),
        stylesheet("pages"),
        stylesheet("groups"),
        OnConnect.create(
            on_connect=GroupsState.load(BROWSER),
            on_leave=GroupsState.clear,
            retry=~GroupsState.loaded,
        ),
        rx.el.p(t("A daily table for your family, your friends or your class.")),
        rx.cond(
            GroupsState.loaded,
            rx.fragment(
                rx.cond(GroupsState.pupil, signed_in(GroupsState.pupil)),
                rx.cond(GroupsState.own.length() > 0, own),
                way_in(),
                rx.cond(~GroupsState.pupil, new_group()),
            ),
            rx.el.p(t("Loading…"), class_name="pending"),
        ),
    )


@rx.memo
def way_in() -> rx.Component:
    code = code_input("code", data_scanned=hook("group.js", "useScannedCard"))
    return action_form(
        GroupsState.enter,
        field(t("Have an invitation code or a pupil's card?"), code),
        submit_button(t("Go"), primary=False, data_action="enter"),
        class_name="card inline-form",
    )


def _entry(entry: ObjectVar[Entry]) -> rx.Component:
    return rx.el.li(rx.el.a(rx.el.bdi(entry["name"]), icon("next"), href=entry["path"].to(str)))


@rx.memo
def new_group() -> rx.Component:
    names = {code: as_language(code).name for code in bundled_codes()}
    offered = call("languages.jsx", "offeredLanguages", names).to(list[list[str]])
    languages = rx.el.select(
        rx.foreach(offered, lambda each: rx.el.option(each[1], value=each[0], lang=each[0])),
        name="language",
        custom_attrs={"defaultValue": call("languages.jsx", "wordsLanguage")},
    )
    return action_form(
        GroupsState.create,
        rx.el.h3(t("Start a group")),
        field(
            t("The group's name"), rx.el.input(name="group-name", dir="auto", auto_complete="off")
        ),
        nickname_field(),
        rx.cond(offered.length() > 1, field(t("Words in"), languages)),
        tick(t("This is a class"), "class"),
        submit_button(t("Create the group"), data_action="create-group"),
        class_name="card stack",
    )
