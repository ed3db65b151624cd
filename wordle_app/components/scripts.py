"""Using the files in `web` from Python."""

from typing import Any

import reflex as rx
from reflex.vars import ObjectVar, VarData

from wordle_app.components.web import MODULES


def call(module: str, name: str, *arguments: Any) -> rx.Var[Any]:
    """The value of a module's function, called where the expression is used."""
    return exported(module, name).to(rx.vars.FunctionVar).call(*arguments)


def exported(module: str, name: str) -> rx.Var[Any]:
    return rx.Var(name, _var_data=VarData(imports={MODULES[module]: [name]}))


def hook(module: str, name: str) -> ObjectVar[dict[str, Any]]:
    """The value of a React hook that takes no arguments."""
    value = f"{name}Value"
    data = VarData(imports={MODULES[module]: [name]}, hooks={f"const {value} = {name}();": None})
    return rx.Var(value, _var_data=data).to(dict[str, Any])


def local(event: str, expression: rx.Var[Any]) -> dict[str, rx.Var[Any]]:
    """Attributes that run `expression` in the browser, with `event` in scope.

    Reflex's own event queue would hold even this back while the connection is down.
    """
    return {event: rx.Var(f"((event) => {expression!s})", _var_data=expression._get_all_var_data())}
