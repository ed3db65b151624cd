"""The browser's own abilities, as Vars and components for the site's pages."""

import json
from collections.abc import Callable
from typing import Any

import reflex as rx
from reflex.event import no_args_event_spec

from wordle_app.components.scripts import call, hook, local
from wordle_app.components.web import MODULES
from wordle_app.modes.vocabulary import offered
from wordle_app.settings import settings
from wordle_app.state.game import alphabet_of

BROWSER = call("browser.js", "browser")
"""Who is playing. It is read when an event is sent."""

preferences = hook("browser.js", "useSettings").to(dict[str, str])
dialog = hook("browser.js", "useDialog").to(dict[str, str])
connection = hook("connection.js", "useConnection")
path = hook("widgets.jsx", "usePath").to(str)


def from_page(name: str, built_with: str) -> rx.vars.StringVar[str]:
    # The server writes these into the HTML, so that one build, cached for good, serves any host.
    source = f"(globalThis.document?.documentElement.dataset.{name} ?? {json.dumps(built_with)})"
    return rx.Var(source).to(str)


_FIRST_ALPHABET = json.dumps(alphabet_of(offered()[0]), ensure_ascii=False, separators=(",", ":"))

TITLE = from_page("title", settings().title)
ROWS = from_page("rows", str(settings().guesses))
ORIGIN = from_page("origin", settings().public_url or "")
ALPHABET = rx.Var(f"JSON.parse({from_page('alphabet', _FIRST_ALPHABET)!s})")
"""Of the language that the address names."""
KEYBOARD = preferences["keyboard"] | from_page("keyboard", "")
"""The chosen layout. The page has it a render before `preferences` does."""


def opens(name: str, subject: Any = "") -> dict[str, rx.Var[Any]]:
    """Attributes for a button that opens a dialog, or with no name closes it."""
    return local("onClick", call("browser.js", "openDialog", name, subject))


def saves(name: str) -> dict[str, rx.Var[Any]]:
    """Attributes for a control whose value is a remembered setting."""
    return local("onChange", call("browser.js", "setSetting", name, rx.Var("event.target.value")))


class Dialog(rx.Component):
    library = MODULES["widgets.jsx"]
    tag = "Dialog"


class OnConnect(rx.Component):
    library = MODULES["widgets.jsx"]
    tag = "OnConnect"

    subject: rx.Var[str]
    retry: rx.Var[bool]
    when_refocused: rx.Var[bool]

    on_connect: rx.EventHandler[no_args_event_spec]
    on_leave: rx.EventHandler[no_args_event_spec]


class Hold(rx.Component):
    library = MODULES["widgets.jsx"]
    tag = "Hold"

    value: rx.Var[dict[str, Any]]
    valid: rx.Var[bool]


held = hook("widgets.jsx", "useHeld")
"""The value of the `Hold` above. Use it in an `rx.memo`."""


class Countdown(rx.Component):
    library = MODULES["widgets.jsx"]
    tag = "Countdown"

    seconds: rx.Var[float]
    plain: rx.Var[bool]


def stylesheet(name: str) -> rx.Component:
    """Has a file of `assets/styles` loaded with the code that uses it."""

    class Stylesheet(rx.Fragment):
        def add_imports(self) -> dict[str, Any]:
            return {"": f"$/public/styles/{name}.css"}

    return Stylesheet.create()


def deferred(memo: Callable[[], rx.Component]) -> rx.Component:
    """An `rx.memo` without arguments, whose module is fetched only when it is first shown."""
    target = memo()
    load = f"() => import({json.dumps(target.library)}).then((module) => module.{target.tag})"

    class Deferred(rx.Component):
        tag = f"Deferred{target.tag}"

        def add_imports(self) -> dict[str, Any]:
            return {MODULES["widgets.jsx"]: "deferred"}

        def add_custom_code(self) -> list[str]:
            return [f"const {self.tag} = deferred({load});"]

    return Deferred.create()
