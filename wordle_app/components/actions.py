"""Buttons and forms that change something. Their handlers are marked with `state.actions.action`.

Each sends once, shows that it is pending, is never queued, and has its outcome shown beside it.
`fields` join the handler's `form`. With `ask`, that question comes first, answered by `confirm`.
"""

from collections.abc import Mapping
from typing import Any

import reflex as rx
from reflex.utils.format import format_event_handler

from wordle_app.components.web import MODULES

Text = str | rx.Var[str]


class _Action(rx.Component):
    library = MODULES["actions.jsx"]

    event: rx.Var[str]
    ask: rx.Var[str]
    confirm: rx.Var[str]


class ActionButton(_Action):
    tag = "ActionButton"

    disabled: rx.Var[bool]


class ActionForm(_Action):
    tag = "ActionForm"

    clear: rx.Var[bool]
    """Empty the form once it has succeeded."""


class SubmitButton(rx.Component):
    library = MODULES["actions.jsx"]
    tag = "SubmitButton"

    disabled: rx.Var[bool]


def action_button(
    label: Text | rx.Component, handler: Any, *, primary: bool = False, **props: Any
) -> rx.Component:
    return ActionButton.create(label, data_primary=primary, **_sending(handler, **props))


def action_form(handler: Any, *children: rx.Component, **props: Any) -> rx.Component:
    """Its named controls become the handler's `form`. Give it a `submit_button`."""
    return ActionForm.create(*children, **_sending(handler, **props))


def submit_button(
    label: Text, *, primary: bool | rx.Var[bool] = True, **props: Any
) -> rx.Component:
    return SubmitButton.create(label, data_primary=primary, **props)


def _sending(handler: Any, fields: Mapping[str, Any] | None = None, **props: Any) -> dict[str, Any]:
    attributes = {"fields": rx.Var.create(fields or {}), **props.pop("custom_attrs", {})}
    return {"event": format_event_handler(handler), "custom_attrs": attributes, **props}
