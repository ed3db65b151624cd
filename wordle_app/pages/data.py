"""`/data`."""

import reflex as rx

from wordle_app.components.browser import BROWSER, OnConnect, stylesheet
from wordle_app.components.frame import page
from wordle_app.components.game import button
from wordle_app.components.parts import code_input, field, submit_button
from wordle_app.players.account import CODE_MINUTES
from wordle_app.state.account import AccountState


def data() -> rx.Component:
    code = rx.fragment(
        rx.el.p(AccountState.code, class_name="room-code", data_link_code=""),
        rx.el.p(f"It works once, within {CODE_MINUTES} minutes.", class_name="hint"),
    )
    return page(
        "Your data",
        stylesheet("pages"),
        OnConnect.create(on_connect=AccountState.clear),
        rx.el.p("There is no account. Your games are kept on the server, for this browser."),
        _section(
            "code",
            "Link another device",
            rx.el.p("Get a code here, then enter it on this page on your other device."),
            button("Get a code", on_click=AccountState.make_code(BROWSER)),
            rx.el.div(rx.cond(AccountState.code, code), role="status"),
        ),
        _section(
            "link",
            "Have a code?",
            rx.el.form(
                field("Code from your other device", code_input("code")),
                submit_button("Link"),
                class_name="inline-form",
                on_submit=lambda form: AccountState.link_device(BROWSER, form),
            ),
        ),
        _section(
            "download",
            "Download your history",
            button("Download as JSON", on_click=AccountState.download(BROWSER)),
        ),
        _section(
            "erase",
            "Delete your history",
            rx.el.details(
                rx.el.summary("Delete…"),
                rx.el.p(
                    "This removes your games and streak from every linked device, for good. "
                    "Challenge links that you made keep working."
                ),
                button("Delete everything", on_click=AccountState.erase(BROWSER)),
            ),
        ),
    )


def _section(topic: str, heading: str, *children: rx.Component) -> rx.Component:
    message = rx.el.p(
        rx.cond(AccountState.topic == topic, AccountState.message, ""),
        role="status",
        class_name=rx.cond(AccountState.failed, "alert", "callout"),
    )
    return rx.el.section(rx.el.h3(heading), *children, message, class_name="card stack")
