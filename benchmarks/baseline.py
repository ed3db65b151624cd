"""The baseline: a bare Reflex app in which every key waits for the server."""

import reflex as rx

from wordle_app.rules import score_guess


class BareState(rx.State):
    row: rx.Field[str] = rx.field("")
    marks: rx.Field[list[str]] = rx.field(default_factory=list)

    @rx.event
    def echo(self, text: str) -> None:
        self.row = text

    @rx.event
    def press(self, key: str) -> None:
        if key == "Enter":
            self.marks += score_guess(self.row, "APPLE")
        self.row = (self.row + key.upper()) if len(key) == 1 else ""


def index() -> rx.Component:
    return rx.el.div(
        rx.window_event_listener(on_key_down=BareState.press),
        rx.foreach(BareState.marks, lambda mark: rx.el.i(data_tile="", data_state=mark)),
        rx.foreach(
            BareState.row.split(""),
            lambda letter: rx.el.b(letter, data_tile="", data_state="typed"),
        ),
        data_game="",
        data_ready=rx.State.is_hydrated,
    )


app = rx.App(toaster=None)
app.add_page(index)
