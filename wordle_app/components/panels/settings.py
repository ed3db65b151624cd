"""The remembered settings."""

from collections.abc import Mapping
from typing import Any

import reflex as rx
from reflex.style import color_mode
from reflex.vars import VarData

from wordle_app.components.browser import ROWS, preferences, saves
from wordle_app.components.panels.languages import language_pickers
from wordle_app.components.parts import DIFFICULTIES
from wordle_app.components.scripts import call, local
from wordle_app.components.text import t
from wordle_app.state.hosted import HostedState

_SET_THEME = rx.Var(
    "setColorMode(event.target.value)",
    _var_data=VarData(
        imports={"react": ["useContext"], "$/utils/context": ["ColorModeContext"]},
        hooks={"const { setColorMode } = useContext(ColorModeContext);": None},
    ),
)


@rx.memo
def settings_panel() -> rx.Component:
    on_game_page = rx.Var("""Boolean(document.querySelector("[data-game]"))""").to(bool)
    under_way = (
        on_game_page & (HostedState.guesses.length() > 0) & (HostedState.status == "playing")
    )
    # Translators: a colour theme, like Light and Dark
    themes = {"system": t("System"), "light": t("Light"), "dark": t("Dark")}
    # Translators: five guesses, as opposed to "Classic six"
    rows = {"5": t("Five"), "6": t("Classic six")}
    return rx.el.div(
        language_pickers(),
        # Translators: how many tries a game allows
        _choice(t("Guesses"), "guesses", rows, preferences["guesses"] | ROWS, saves("guesses")),
        _setting(t("Difficulty"), "difficulty", DIFFICULTIES),
        rx.el.p(
            t("Hard: use every clue you have found. Strict: also avoid what they rule out."),
            class_name="hint",
        ),
        rx.cond(
            under_way,
            rx.el.p(
                # Translators: {difficulty} is your Normal, Hard or Strict in lower case
                t(
                    "This game keeps its {count} guess and {difficulty} difficulty. "
                    "Changes apply from the next game.",
                    "This game keeps its {count} guesses and {difficulty} difficulty. "
                    "Changes apply from the next game.",
                    count=HostedState.max_guesses,
                    difficulty=rx.Var.create(DIFFICULTIES)
                    .to(dict[str, str])[HostedState.difficulty]
                    .lower(),
                ),
                class_name="callout",
            ),
        ),
        _keyboards(),
        _choice(t("Theme"), "theme", themes, color_mode, local("onChange", _SET_THEME)),
        _setting(
            t("Colours"), "palette", {"standard": t("Standard"), "colour-blind": t("Colour-blind")}
        ),
        rx.el.p(rx.el.a(t("Link a device, or download or delete your history"), href="/data")),
        class_name="stack",
    )


def _keyboards() -> rx.Component:
    """The layouts of the words' language, if it has several."""
    names = call("languages.jsx", "layouts", HostedState.alphabet).to(list[str])
    chosen = rx.cond(names.contains(preferences["keyboard"]), preferences["keyboard"], names[0])

    def option(name: rx.vars.StringVar) -> rx.Component:
        # Translators: a keyboard in alphabetical order
        label = rx.cond(name == "alphabetical", t("A to Z"), name.upper())
        return _option("keyboard", name, label, chosen, saves("keyboard"))

    return rx.cond(names.length() > 1, _segments(t("Keyboard"), rx.foreach(names, option)))


def _setting(legend: Any, name: str, options: Mapping[str, Any]) -> rx.Component:
    """The first option is the default."""
    return _choice(legend, name, options, preferences[name] | next(iter(options)), saves(name))


def _choice(
    legend: Any, name: str, options: Mapping[str, Any], chosen: Any, on_change: dict[str, Any]
) -> rx.Component:
    return _segments(legend, *(_option(name, *item, chosen, on_change) for item in options.items()))


def _option(
    name: str, value: Any, label: Any, chosen: Any, on_change: dict[str, Any]
) -> rx.Component:
    attributes = {"checked": chosen == value, "value": value, **on_change}
    return rx.el.label(rx.el.input(type="radio", name=name, custom_attrs=attributes), label)


def _segments(legend: Any, *options: rx.Component) -> rx.Component:
    return rx.el.fieldset(rx.el.legend(legend), rx.el.div(*options, class_name="segments"))
