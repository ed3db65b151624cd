"""Starting a race from a group, and joining it."""

import reflex as rx

from wordle_app.components.actions import action_button
from wordle_app.components.browser import BROWSER, OnConnect
from wordle_app.components.parts import link_button
from wordle_app.components.text import t
from wordle_app.state.group import GroupState
from wordle_app.state.racing import RacingState


@rx.memo
def race_offer() -> rx.Component:
    join = link_button(t("Join the race"), f"/race/{RacingState.code}", primary=True)
    return rx.fragment(
        OnConnect.create(
            on_connect=RacingState.load(BROWSER), subject=f"{GroupState.id} {GroupState.revision}"
        ),
        rx.cond((RacingState.group == GroupState.id) & (RacingState.code != ""), join),
    )


def race_start() -> rx.Component:
    start = action_button(t("Start a race"), RacingState.start, data_action="start-race")
    return rx.cond(
        GroupState.is_owner | ~GroupState.is_class, rx.el.div(start, class_name="buttons")
    )
