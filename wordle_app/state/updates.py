"""Keeping replies small."""

import reflex as rx


def update(state: rx.State, **values: object) -> None:
    """Set the vars that differ. Reflex sends every var that is assigned, changed or not."""
    for name, value in values.items():
        if state.get_value(name) != value:
            setattr(state, name, value)
