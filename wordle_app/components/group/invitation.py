"""A group's link, code and QR code."""

from typing import Any

import reflex as rx

from wordle_app.components.parts import share_buttons
from wordle_app.components.text import t
from wordle_app.state.group import GroupState


def in_halves(code: Any, half: int) -> rx.Component:
    """Easier to read out and to type."""
    parts = rx.el.span(code[:half]), rx.el.span(code[half:])
    return rx.el.p(*parts, class_name="halves", dir="ltr", custom_attrs={"translate": "no"})


def invitation(*more: rx.Component) -> rx.Component:
    link = f"{GroupState.site}/g/{GroupState.invitation}"
    local_only = GroupState.site.contains("//localhost") | GroupState.site.contains("//127.")
    warning = t(
        "This link works only on this computer. To invite other devices, open the site "
        "by its network address."
    )
    return rx.cond(
        GroupState.invitation,
        rx.el.section(
            rx.el.img(src=GroupState.qr_code, alt=t("QR code of the invitation")),
            rx.el.div(
                rx.el.h3(t("Invite others")),
                in_halves(GroupState.invitation, 4),
                rx.el.p(link, data_invite="", data_share_text="", class_name="url", dir="ltr"),
            ),
            share_buttons(*more),
            rx.cond(local_only, rx.el.p(warning, class_name="hint")),
            class_name="card invite",
            data_share="",
        ),
    )
