"""The remembered settings."""

from collections.abc import Mapping
from typing import Any

import reflex as rx
from reflex.style import color_mode
from reflex.vars import VarData

from wordle_app.components.browser import path, preferences, saves
from wordle_app.components.parts import DIFFICULTIES
from wordle_app.components.scripts import local
from wordle_app.state.hosted import HostedState

_SET_THEME = rx.Var(
    "setColorMode(event.target.value)",
    _var_data=VarData(
        imports={"react": ["useContext"], "$/utils/context": ["ColorModeContext"]},
        hooks={"const { setColorMode } = useContext(ColorModeContext);": None},
    ),
)
_KEYBOARDS = {"qwerty": "QWERTY", "alphabetical": "A to Z", "azerty": "AZERTY", "qwertz": "QWERTZ"}


@rx.memo
def settings_panel() -> rx.Component:
    on_game_page = ~rx.Var.create(["/archive", "/create", "/data", "/race"]).contains(path)
    under_way = (
        on_game_page & (HostedState.guesses.length() > 0) & (HostedState.status == "playing")
    )
    return rx.el.div(
        _setting("Guesses", "guesses", {"5": "Five", "6": "Classic six"}),
        _setting("Difficulty", "difficulty", DIFFICULTIES),
        rx.el.p(
            "Hard: use every clue you have found. Strict: also avoid what they rule out.",
            class_name="hint",
        ),
        rx.cond(
            under_way,
            rx.el.p(
                f"This game keeps its {HostedState.max_guesses} guesses and "
                f"{HostedState.difficulty} difficulty. Changes apply from the next game.",
                class_name="callout",
            ),
        ),
        _setting("Keyboard", "keyboard", _KEYBOARDS),
        _choice(
            "Theme",
            {"system": "System", "light": "Light", "dark": "Dark"},
            color_mode,
            local("onChange", _SET_THEME),
        ),
        _setting("Colours", "palette", {"standard": "Standard", "colour-blind": "Colour-blind"}),
        rx.el.p(rx.el.a("Link a device, or download or delete your history", href="/data")),
        class_name="stack",
    )


def _setting(legend: str, name: str, options: Mapping[str, str]) -> rx.Component:
    """The first option is the default."""
    return _choice(legend, options, preferences[name] | next(iter(options)), saves(name))


def _choice(
    legend: str, options: Mapping[str, str], chosen: rx.Var[Any], on_change: dict[str, Any]
) -> rx.Component:
    def option(value: str, label: str) -> rx.Component:
        attributes = {"checked": chosen == value, "value": value, **on_change}
        return rx.el.label(rx.el.input(type="radio", name=legend, custom_attrs=attributes), label)

    return rx.el.fieldset(
        rx.el.legend(legend),
        rx.el.div(*(option(*item) for item in options.items()), class_name="segments"),
    )
