"""`/race/<code>/projector`: a room for everybody to watch. No letter shows while a round runs."""

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.browser import held, stylesheet
from wordle_app.components.frame import connection_notice
from wordle_app.components.race import controls, parts, results
from wordle_app.components.race.door import once_inside
from wordle_app.components.scripts import call
from wordle_app.components.text import t
from wordle_app.race.view import Person, Phase, Score
from wordle_app.state.room import RoomState


def projector() -> rx.Component:
    sheets = map(stylesheet, ("race", "race-results", "race-projector"))
    return rx.el.main(*sheets, parts.watched(projected_phase()))


@rx.memo
def projected_phase() -> rx.Component:
    return once_inside(_screen())


def _screen() -> rx.Component:
    in_lobby = held["phase"] == Phase.LOBBY.value
    link = RoomState.link.split("//")[1]
    headcount = t("Players: {count}", count=held["headcount"])
    return rx.el.div(
        connection_notice(),
        rx.el.div(
            parts.qr_code(),
            parts.room_code(),
            rx.el.p(link, dir="ltr", class_name="address"),
            rx.el.div(controls.next_step(), class_name="buttons"),
            class_name="way-in",
        ),
        rx.el.div(
            rx.el.div(
                rx.el.h1(rx.cond(in_lobby, t("Join the race"), results.title)),
                rx.cond(
                    parts.running, parts.progress(), rx.el.p(RoomState.summary, class_name="hint")
                ),
            ),
            rx.cond(held["phase"] == Phase.PLAYING.value, parts.clock()),
            rx.cond(in_lobby, rx.el.p(headcount, class_name="headcount")),
            class_name="top",
        ),
        rx.el.div(
            rx.cond(parts.running, _wall(), rx.cond(in_lobby, _names(), _standings())),
            parts.get_ready(),
            class_name="show",
        ),
        class_name="projector",
        data_phase=held["phase"],
    )


def _wall() -> rx.Component:
    count = held["rivals"].to(list).length()
    across = call("race.jsx", "boardsAcross", count, held["length"], held["rows"]).to(int)
    return parts.rivals(**{"--across": across, "--down": (count + across - 1) // across})


def _names() -> rx.Component:
    def person(who: ObjectVar[Person]) -> rx.Component:
        line = rx.el.li(parts.name(who["name"]), data_here=who["here"], key=who["seat"])
        return rx.cond(who["racing"], line)

    return rx.el.ul(
        rx.foreach(RoomState.people, person),
        class_name="names",
        data_many=RoomState.people.length() > 16,
    )


def _standings() -> rx.Component:
    def line(score: ObjectVar[Score]) -> rx.Component:
        return rx.el.li(
            rx.el.span(results.place(score)),
            parts.name(score["name"]),
            rx.el.b(t("{count} point", "{count} points", count=score["total"])),
        )

    return rx.el.div(
        results.the_word(),
        results.podium(),
        rx.el.ol(
            rx.foreach(RoomState.scores[RoomState.podium.length() :], line),
            class_name="standings",
            data_many=RoomState.scores.length() > 8,
        ),
        class_name="outcome-of-round",
    )
