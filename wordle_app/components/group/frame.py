"""What surrounds every page of a group."""

import reflex as rx

from wordle_app.components.browser import BROWSER, OnConnect, path, stylesheet
from wordle_app.components.frame import connection_notice, frame
from wordle_app.state.group import GroupState


def group_page(*children: rx.Component) -> rx.Component:
    """A page at or below `/g/<id>`. Only members are shown `children`."""
    return frame(
        stylesheet("pages"),
        connection_notice(),
        OnConnect.create(on_connect=GroupState.watch(BROWSER), subject=path),
        rx.cond(GroupState.id, rx.fragment(rx.el.h2(GroupState.name), *children)),
    )
