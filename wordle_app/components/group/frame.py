"""What surrounds every page of a group."""

from typing import Any

import reflex as rx

from wordle_app.components.actions import action_button, action_form, submit_button
from wordle_app.components.browser import BROWSER, OnConnect, path, stylesheet
from wordle_app.components.frame import connection_notice, dead_end, frame
from wordle_app.components.icons import icon
from wordle_app.components.nickname import nickname_field
from wordle_app.components.parts import link_button
from wordle_app.components.text import t
from wordle_app.groups.view import Phase
from wordle_app.state.group import GroupState
from wordle_app.state.groups import GroupsState

home = f"/g/{GroupState.id}"
of_words: dict[str, Any] = {"lang": GroupState.language, "dir": GroupState.direction}


def group_page(*children: rx.Component, look: Any = None) -> rx.Component:
    """A page at or below `/g/<id>`. Only members are shown `children`. See `groups.view.Look`."""
    current = GroupState.path == path
    asked = rx.Var.create({} if look is None else look)
    return frame(
        stylesheet("pages"),
        stylesheet("groups"),
        connection_notice(),
        OnConnect.create(
            on_connect=GroupState.watch(BROWSER, asked),
            on_leave=GroupState.unwatch,
            subject=path + asked.to_string(),
            retry=~current,
        ),
        rx.match(
            rx.cond(current, GroupState.phase, Phase.LOADING.value),
            (Phase.INSIDE.value, rx.fragment(_heading(), *children)),
            (Phase.INVITED.value, _invited()),
            (Phase.CLOSED.value, _closed()),
            rx.el.p(t("Loading…"), class_name="pending"),
        ),
        class_name="page group",
    )


def tick(label: Any, name: str, checked: Any = False) -> rx.Component:
    box = rx.el.input(type="checkbox", name=name, custom_attrs={"defaultChecked": checked})
    return rx.el.label(box, label, class_name="choice")


def signed_in(name: Any) -> rx.Component:
    return rx.el.div(
        rx.el.p(t("Signed in as {name}", name=name)),
        action_button(t("Sign out"), GroupsState.sign_out, data_action="sign-out"),
        class_name="signed-in",
    )


def _heading() -> rx.Component:
    at_home = (path == home) | (path == f"{home}/")
    back = t("Back to the group")
    return rx.fragment(
        rx.el.div(
            rx.cond(
                ~at_home, rx.el.a(icon("previous"), href=home, class_name="icon", aria_label=back)
            ),
            rx.el.h2(rx.el.bdi(GroupState.name)),
            rx.cond(
                at_home & ~GroupState.is_pupil,
                # Translators: on a button; "Manage" is a verb
                link_button(
                    rx.cond(GroupState.is_owner, t("Manage"), t("Members")), f"{home}/members"
                ),
            ),
            class_name="group-head",
        ),
        rx.cond(GroupState.is_pupil, signed_in(GroupState.nickname)),
    )


def _invited() -> rx.Component:
    return rx.fragment(
        rx.el.h2(t("Join {name}", name=GroupState.name)),
        rx.el.p(t("Play the daily word as usual, and see how the others did.")),
        action_form(
            GroupsState.join,
            nickname_field(),
            submit_button(t("Join"), data_action="join"),
            class_name="inline-form",
        ),
        rx.el.p(t("Its members will see your daily games."), class_name="hint"),
    )


def _closed() -> rx.Component:
    ways_on = (
        link_button(t("Groups"), "/groups", primary=True),
        link_button(t("Today's puzzle"), "/"),
    )
    return dead_end(t("Members only"), GroupState.advice, *ways_on)
