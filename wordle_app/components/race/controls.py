"""A host's buttons."""

from typing import Any

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.actions import action_button
from wordle_app.components.browser import held
from wordle_app.components.race.parts import puzzle, running
from wordle_app.components.text import t
from wordle_app.race.view import Phase
from wordle_app.state.room import RoomState


def next_step() -> rx.Component:
    """What moves the room on from its present phase."""
    end = action_button(
        t("End the round"),
        RoomState.end_round,
        fields={"puzzle": puzzle},
        ask=t("End this round for everybody?"),
        data_action="end-round",
        key="end",
    )
    label = rx.cond(
        held["phase"] == Phase.LOBBY.value, t("Start the race"), t("Start the next round")
    )
    start = action_button(label, RoomState.start, primary=True, data_action="start", key="start")
    rematch = action_button(
        t("Rematch"), RoomState.rematch, primary=True, data_action="rematch", key="rematch"
    )
    return rx.cond(
        RoomState.is_host,
        rx.cond(running, end, rx.cond(held["phase"] == Phase.PODIUM.value, rematch, start)),
        rx.cond(~running, rx.el.p(t("Waiting for the host…"), class_name="callout")),
    )


def ways_to_host() -> rx.Component:
    return rx.fragment(
        rx.cond(
            RoomState.is_host | ~RoomState.will_race,
            action_button(
                rx.cond(RoomState.will_race, t("Host without racing"), t("Race too")),
                RoomState.set_racing,
                fields={"racing": ~RoomState.will_race},
                data_action="set-racing",
            ),
        ),
        rx.cond(
            RoomState.is_host,
            rx.el.a(
                t("Projector view"),
                href=f"/race/{RoomState.code}/projector",
                target="_blank",
                class_name="wordle-button",
                data_action="projector",
            ),
        ),
    )


def remove_button(
    who: ObjectVar[Any], label: rx.Var[str] | rx.Component, **props: Any
) -> rx.Component:
    return rx.cond(
        RoomState.is_host & who["removable"] & (who["seat"] != RoomState.seat),
        action_button(
            label,
            RoomState.remove,
            fields={"seat": who["seat"]},
            ask=t("Remove {name}?", name=who["name"]),
            confirm=t("Remove"),
            aria_label=t("Remove {name}", name=who["name"]),
            data_action="remove",
            **props,
        ),
    )
