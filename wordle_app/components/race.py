"""The parts of a race room, one for each phase."""

from typing import Any

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.browser import BROWSER, Countdown, held, opens, preferences, saves
from wordle_app.components.game import button
from wordle_app.components.parts import field, share_link, small_board, small_tile
from wordle_app.race.view import Finisher, OwnRound, Person, Phase, Rival, Score
from wordle_app.state.room import RoomState


def nickname_field() -> rx.Component:
    return field(
        "Your nickname",
        rx.el.input(
            name="nickname",
            auto_complete="nickname",
            custom_attrs={"defaultValue": preferences["nickname"], **saves("nickname")},
        ),
    )


def invitation() -> rx.Component:
    local_only = RoomState.link.contains("//localhost") | RoomState.link.contains("//127.")
    return rx.el.section(
        rx.el.img(src=RoomState.qr_code, alt="QR code of the room's link"),
        rx.el.div(
            rx.el.p("Room code", class_name="hint"),
            rx.el.p(RoomState.code, class_name="room-code", custom_attrs={"translate": "no"}),
        ),
        share_link(RoomState.link, "The room's link"),
        rx.cond(
            local_only,
            rx.el.p(
                "This link works only on this computer. To invite other devices, open the site "
                "by its network address.",
                class_name="hint",
            ),
        ),
        class_name="card invitation",
    )


@rx.memo
def people() -> rx.Component:
    def person(who: ObjectVar[Person]) -> rx.Component:
        own = who["seat"] == RoomState.seat
        tags = ((own, "you"), (who["host"], "host"), (who["away"], "away"))
        remove = button(
            "Remove",
            aria_label=f"Remove {who['name']}",
            data_action="remove",
            on_click=RoomState.remove(BROWSER, who["seat"]),
        )
        return rx.el.li(
            _name(who["name"]),
            *(rx.cond(applies, rx.el.span(tag, class_name="tag")) for applies, tag in tags),
            rx.cond(RoomState.is_host & ~own, remove),
            key=who["seat"],
        )

    return rx.el.ul(rx.foreach(RoomState.people, person), class_name="people")


def leave_button() -> rx.Component:
    return button("Leave the room", data_action="leave", on_click=RoomState.leave(BROWSER))


def host_button(label: str, action: str, event: Any) -> rx.Component:
    return rx.cond(
        RoomState.is_host,
        button(label, primary=True, data_action=action, on_click=event(BROWSER)),
        rx.el.p("Waiting for the host…", class_name="callout"),
    )


def round_status() -> rx.Component:
    clock = Countdown.create(seconds=held["seconds_left"].to(float), key=held["stage"])
    return rx.el.p(
        rx.el.span(held["heading"]),
        rx.cond(held["phase"] == Phase.PLAYING.value, clock),
        rx.el.span(held["own_place"]),
        class_name="round-status",
    )


def get_ready() -> rx.Component:
    return rx.el.div(
        rx.el.p("Get ready"),
        Countdown.create(seconds=held["seconds_left"].to(float), plain=True, key=held["stage"]),
        class_name="get-ready",
    )


@rx.memo
def rivals() -> rx.Component:
    def rival(who: ObjectVar[Rival]) -> rx.Component:
        return rx.el.li(
            rx.el.div(
                rx.foreach(who["cells"].to(list[str]), lambda state: small_tile(state)),
                role="img",
                aria_label=f"{who['place']}, {who['progress']}",
                data_opponent="",
            ),
            _name(who["name"]),
            rx.el.span(who["place"], class_name="place", aria_hidden="true"),
            key=who["seat"],
        )

    return rx.el.ul(
        rx.foreach(held["rivals"].to(list[Rival]), rival),
        class_name="rivals",
        aria_label="Leading rivals",
        custom_attrs={"style": {"--columns": held["length"]}},
    )


def results() -> rx.Component:
    last = RoomState.phase == Phase.PODIUM.value
    word = rx.el.b(RoomState.word, class_name="headword", custom_attrs={"translate": "no"})
    return rx.el.section(
        rx.el.h2(rx.cond(last, "Final result", RoomState.heading)),
        rx.cond(last, rx.el.ol(rx.foreach(RoomState.scores[:3], _step), class_name="podium")),
        rx.el.p(rx.cond(last, "The last word was ", "The word was "), word),
        rx.el.div(
            rx.cond(
                last,
                host_button("Rematch", "rematch", RoomState.rematch),
                host_button("Start the next round", "start", RoomState.start),
            ),
            rx.foreach(RoomState.own_rounds, _analyse_button),
            class_name="buttons",
        ),
        rx.el.table(
            rx.el.caption("Score"),
            rx.el.thead(rx.el.tr(*map(rx.el.th, ("Place", "Player", "Points")))),
            rx.el.tbody(rx.foreach(RoomState.scores, _score)),
            class_name="scores-table",
        ),
        rx.el.h3("This round's guesses"),
        rx.el.ol(rx.foreach(RoomState.finishers, _finisher), class_name="boards"),
        class_name="stack results",
    )


def _name(name: rx.Var[Any]) -> rx.Component:
    return rx.el.bdi(name, class_name="name", custom_attrs={"translate": "no"})


def _step(score: ObjectVar[Score]) -> rx.Component:
    return rx.el.li(
        _name(score["name"]),
        rx.el.p(rx.el.b(score["place"]), f" {score['total']} pts"),
        data_place=score["place"],
    )


def _analyse_button(own: ObjectVar[OwnRound]) -> rx.Component:
    return button(f"Analyse {own['answer']}", custom_attrs=opens("analysis", own["puzzle"]))


def _score(score: ObjectVar[Score]) -> rx.Component:
    return rx.el.tr(
        rx.el.td(score["place"]),
        rx.el.td(_name(score["name"])),
        rx.el.td(score["total"]),
        aria_current=score["seat"] == RoomState.seat,
    )


def _finisher(who: ObjectVar[Finisher]) -> rx.Component:
    return rx.el.li(
        rx.el.p(f"{who['place']} ", _name(who["name"])),
        rx.el.p(f"{who['detail']} · +{who['points']}", class_name="hint"),
        small_board(who["rows"]),
    )
