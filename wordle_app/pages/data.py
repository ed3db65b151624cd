"""`/data`."""

from collections.abc import Sequence
from typing import Any

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.actions import action_button, action_form, submit_button
from wordle_app.components.browser import BROWSER, OnConnect, stylesheet
from wordle_app.components.frame import page
from wordle_app.components.import_form import REVEALED, UNFOLDS, import_form
from wordle_app.components.parts import code_input, field, share_link
from wordle_app.components.scripts import call, hook, local
from wordle_app.components.text import t
from wordle_app.players.linking import CODE_MINUTES
from wordle_app.state.account import AccountState, Entry

fragment = hook("data.js", "useFragment").to(str)


def data() -> rx.Component:
    return page(
        t("Your data"),
        stylesheet("pages"),
        stylesheet("data"),
        OnConnect.create(
            on_connect=AccountState.load(BROWSER),
            on_leave=AccountState.leave,
            retry=AccountState.unreachable | (AccountState.code != ""),  # a code expires
        ),
        rx.el.p(t("There is no account. Your games are kept for this browser."), class_name="hint"),
        _arrival(),
        _card(t("Your devices"), _devices(), _code(), _code_form()),
        _card(t("Bring your record"), _imports(), import_form(), id="record"),
        _card(t("Keep it safe"), _recovery(), id="recovery"),
        _deletion(),
    )


def _card(heading: rx.Var[str], *children: rx.Component, **props: Any) -> rx.Component:
    return rx.el.section(rx.el.h3(heading), *children, class_name="card stack", **props)


def _fold(summary: rx.Var[str], *children: rx.Component, **props: Any) -> rx.Component:
    return rx.el.details(rx.el.summary(summary), rx.el.div(*children, class_name="stack"), **props)


def _entries(entries: rx.Var[Sequence[Entry]], remove: Any, **props: Any) -> rx.Component:
    def line(entry: ObjectVar[Entry]) -> rx.Component:
        words = rx.el.div(rx.el.b(entry["name"]), rx.el.span(entry["detail"], class_name="hint"))
        return rx.el.li(words, remove(entry), key=entry["id"])

    return rx.cond(entries, rx.el.ul(rx.foreach(entries, line), class_name="entries", **props))


@rx.memo
def _arrival() -> rx.Component:
    """For somebody who has opened a recovery link. It may not be their own, so it asks."""
    return rx.cond(
        fragment.startswith("#key="),
        rx.el.section(
            rx.el.h3(t("Recovery link")),
            rx.el.p(t("If this link is yours, its history and this device's will become one.")),
            action_button(
                t("Link this device"),
                AccountState.link_device,
                fields={"code": fragment},
                primary=True,
                data_action="recover",
                custom_attrs=local("onDone", call("data.js", "recovered", rx.Var("event"))),
            ),
            class_name="card stack arrival",
        ),
    )


def _devices() -> rx.Component:
    def unlink(device: ObjectVar[Entry]) -> rx.Component:
        return action_button(
            t("Unlink"),
            AccountState.unlink,
            fields={"id": device["id"]},
            ask=t(
                "Unlink {name}? It will start afresh. Your other devices keep the history.",
                name=device["name"],
            ),
            data_action="unlink",
        )

    return _entries(AccountState.devices, unlink, data_devices="")


def _code() -> rx.Component:
    shown = rx.fragment(
        rx.el.p(AccountState.code, class_name="room-code", data_link_code="", dir="ltr"),
        rx.el.p(
            t(
                "Enter it on this page on your other device, within {count} minute.",
                "Enter it on this page on your other device, within {count} minutes.",
                count=CODE_MINUTES,
            ),
            class_name="hint",
        ),
    )
    return rx.fragment(
        rx.el.div(
            rx.el.p(t("Play on another device too."), class_name="hint"),
            action_button(t("Get a code"), AccountState.make_code),
            class_name="beside",
        ),
        rx.el.div(rx.cond(AccountState.code, shown), role="status"),
    )


def _code_form() -> rx.Component:
    return action_form(
        AccountState.link_device,
        field(t("Code from your other device"), code_input("code", required=True, max_length=300)),
        # Translators: a verb, on a button that joins two devices
        submit_button(t("Link"), primary=False),
        class_name="inline-form",
        clear=True,
    )


def _imports() -> rx.Component:
    def remove(entry: ObjectVar[Entry]) -> rx.Component:
        return action_button(
            t("Remove"),
            AccountState.remove_import,
            fields={"id": entry["id"]},
            ask=t("Remove {name}?", name=entry["name"]),
            data_action="remove-import",
        )

    return _entries(AccountState.imports, remove, data_imports="")


def _recovery() -> rx.Component:
    replacing = t("Replace your recovery link? The old one will stop working.")
    made = rx.el.div(
        rx.el.a(
            rx.el.img(src=AccountState.recovery_qr, alt=t("QR code of your recovery link")),
            href=AccountState.recovery_qr,
            download="recovery.png",
        ),
        rx.el.p(t("Save it now, and keep it private. It won't be shown again.")),
        share_link(AccountState.recovery_link, t("Recovery link")),
        class_name="stack recovery",
        custom_attrs=REVEALED,
    )
    return rx.fragment(
        rx.el.p(
            t("A recovery link brings your history to any device. Open it, or paste it as a code."),
            class_name="hint",
        ),
        rx.cond(AccountState.recovery_link, made),
        rx.el.div(
            action_button(
                rx.cond(AccountState.recoverable, t("Replace link"), t("Make a link")),
                AccountState.make_recovery_link,
                ask=rx.cond(AccountState.recoverable, replacing, ""),
                data_action="recovery-link",
            ),
            action_button(
                t("Download as JSON"), AccountState.download, data_action="download-history"
            ),
            class_name="buttons",
        ),
    )


def _deletion() -> rx.Component:
    return _fold(
        t("Delete…"),
        rx.el.p(
            t(
                "This removes your games and streak, and unlinks your devices. "
                "Challenge links that you made keep working."
            )
        ),
        action_button(
            t("Delete everything"),
            AccountState.erase,
            ask=t("Delete your history on all your devices? Only a download can bring it back."),
            data_action="delete-history",
        ),
        class_name="deletion",
        custom_attrs=UNFOLDS,
    )
