"""Who is in a room, and what may be done about them."""

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.actions import action_button
from wordle_app.components.browser import stylesheet
from wordle_app.components.race import controls
from wordle_app.components.race.parts import name, room_code, running
from wordle_app.components.text import t
from wordle_app.race.view import Person
from wordle_app.state.room import RoomState


@rx.memo
def roster() -> rx.Component:
    """Once the match has begun."""
    return rx.el.div(
        room_code(),
        rx.el.div(
            rx.cond(running & RoomState.racing, controls.next_step()),
            controls.ways_to_host(),
            class_name="buttons",
        ),
        people(),
        class_name="stack",
    )


@rx.memo
def people() -> rx.Component:
    return rx.fragment(
        stylesheet("race-people"),
        rx.el.ul(
            rx.foreach(RoomState.people, _person),
            rx.foreach(RoomState.removed, _removed),
            class_name="people",
        ),
        rx.el.div(
            action_button(
                t("Leave the room"),
                RoomState.leave,
                ask=t("Leave room {code}?", code=RoomState.code),
                data_action="leave",
            ),
            class_name="buttons",
        ),
    )


def _person(who: ObjectVar[Person]) -> rx.Component:
    hand_over = action_button(
        t("Make host"),
        RoomState.hand_over,
        fields={"seat": who["seat"]},
        ask=t("Make {name} the host?", name=who["name"]),
        data_action="hand-over",
    )
    return rx.el.li(
        rx.el.p(
            name(who["name"]),
            rx.cond(who["seat"] == RoomState.seat, _tag(t("you"))),
            rx.foreach(who["tags"].to(list[str]), _tag),
        ),
        rx.cond(RoomState.hands_over & who["may_host"], hand_over),
        controls.remove_button(who, t("Remove")),
        key=who["seat"],
    )


def _removed(who: ObjectVar[Person]) -> rx.Component:
    readmit = action_button(
        t("Readmit"),
        RoomState.readmit,
        fields={"seat": who["seat"]},
        ask=t("Readmit {name}?", name=who["name"]),
        data_action="readmit",
    )
    return rx.el.li(rx.el.p(rx.el.s(name(who["name"]))), readmit, key=who["seat"])


def _tag(text: rx.Var[str]) -> rx.Component:
    return rx.el.span(text, class_name="tag")
