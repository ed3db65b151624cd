"""The site's languages, as every page has them."""

import reflex as rx
from reflex_components_core.el.elements.inline import A

from wordle_app.components.browser import path
from wordle_app.components.parts import icon_button
from wordle_app.components.scripts import call, hook, local
from wordle_app.components.text import t
from wordle_app.components.web import MODULES
from wordle_app.state.hosted import HostedState

words_language = call("languages.jsx", "wordsLanguage").to(str)
"""The code of the language that the address is in. It is empty in prerendered HTML."""


class Languages(rx.Component):
    """Holds the interface's text, and keeps links inside the words' language."""

    library = MODULES["languages.jsx"]
    tag = "Languages"


@rx.memo
def own_daily() -> rx.Component:
    """Offers the daily in the visitor's own language, until they start on this one."""
    own = hook("languages.jsx", "useOwnLanguage")
    stay = call("browser.js", "setSetting", "words", words_language)
    # Translators: {language} is a language's name, uninflected
    offer = t("Today's word in {language}", language=own["name"])
    return rx.cond(
        own["name"] & (path == "/") & (HostedState.guesses.length() == 0),
        rx.el.p(
            # Not the router's link, since the address is outside this page's language.
            A.create(offer, href=own["address"]),
            icon_button("close", t("No thanks"), custom_attrs=local("onClick", stay)),
            class_name="own-daily",
        ),
    )
