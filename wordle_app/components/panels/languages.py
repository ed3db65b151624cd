"""Choosing the words' language and the interface's."""

import reflex as rx
from babel import Locale

from wordle_app.components.browser import path, saves
from wordle_app.components.languages import words_language
from wordle_app.components.scripts import call, local
from wordle_app.components.text import t
from wordle_app.messages.catalogue import locales
from wordle_app.rules.language import as_language, bundled_codes


def language_pickers() -> rx.Component:
    names = {code: as_language(code).name for code in bundled_codes()}
    offered = call("languages.jsx", "offeredLanguages", names).to(list[list[str]])
    menus = [[code, names.get(code) or Locale.parse(code).display_name] for code in locales()]
    play = local("onChange", call("languages.jsx", "playIn", rx.Var("event.target.value"), path))
    shown = call("languages.jsx", "interfaceLanguage")
    return rx.el.div(
        # Translators: the language of the words to guess
        _picker(t("Word language"), "words", offered, {"value": words_language, **play}),
        # Translators: the language of the interface
        _picker(
            t("Menu language"), "locale", rx.Var.create(menus), {"value": shown, **saves("locale")}
        ),
        class_name="languages",
    )


def _picker(
    label: rx.Var[str], name: str, options: rx.Var, attributes: dict[str, rx.Var]
) -> rx.Component:
    choices = rx.foreach(
        options.to(list[list[str]]), lambda each: rx.el.option(each[1], value=each[0], lang=each[0])
    )
    control = rx.el.select(choices, name=name, custom_attrs={"translate": "no", **attributes})
    return rx.el.label(rx.el.span(label), control)
