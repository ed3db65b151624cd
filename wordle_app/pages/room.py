"""`/race/<code>`. It carries what a running round needs; the rest is loaded when it is shown."""

import reflex as rx

from wordle_app.components.browser import deferred, held, stylesheet
from wordle_app.components.frame import connection_notice, frame
from wordle_app.components.hosted import hosted_game
from wordle_app.components.race import parts
from wordle_app.components.race.door import once_inside
from wordle_app.components.race.lobby import lobby, watching
from wordle_app.components.race.people import roster
from wordle_app.components.race.results import results
from wordle_app.components.text import t
from wordle_app.components.web import MODULES
from wordle_app.race.view import Phase


class Disclosure(rx.Component):
    library = MODULES["race.jsx"]
    tag = "Disclosure"

    label: rx.Var[str]


def room() -> rx.Component:
    return frame(stylesheet("race"), parts.watched(room_phase()), class_name="room")


@rx.memo
def room_phase() -> rx.Component:
    return once_inside((Phase.LOBBY.value, deferred(lobby)), _round())


def _round() -> rx.Component:
    own_board = hosted_game(
        rx.cond(parts.running, parts.round_status()),
        parts.progress(),
        length=held["length"].to(int),
        rows=held["rows"].to(int),
        key=parts.puzzle,
        scene=held["stage"].to(str),
        locked=parts.counting_down,
    )
    no_board = rx.cond(parts.running, deferred(watching), connection_notice())
    return rx.el.div(
        rx.cond(parts.running, parts.rivals(), deferred(results)),
        rx.cond(held["racing"], own_board, no_board),
        parts.get_ready(),
        Disclosure.create(
            deferred(roster),
            label=t("Players: {count}", count=held["headcount"]),
            class_name="roster",
            key=held["stage"],  # so that it closes, or it would cover the next board
        ),
        class_name="round",
        data_phase=held["phase"],
        data_layout=rx.cond(
            parts.running, rx.cond(held["racing"], "racing", "watching"), "between"
        ),
        data_racing=held["racing"],
        data_tall=held["rows"].to(int) > 6,
    )
