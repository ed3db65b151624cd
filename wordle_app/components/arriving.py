"""What an empty board offers. Both are for use inside the echo."""

import reflex as rx

from wordle_app.components.echo import shown
from wordle_app.components.parts import icon_button, small_tile
from wordle_app.components.scripts import call, exported, hook, local
from wordle_app.components.text import t
from wordle_app.rules import Mark


@rx.memo
def welcome() -> rx.Component:
    """Lies over the board's last rows, so that it moves nothing and takes no key."""
    letters = shown["alphabet"].to(dict[str, str])["letters"]
    meanings = {
        # Translators: these three explain the colours, side by side, so keep them short
        Mark.CORRECT: t("Right place"),
        Mark.PRESENT: t("Wrong place"),
        Mark.ABSENT: t("Not in the word"),
    }
    examples = (
        rx.el.li(small_tile(mark.value, letters[at]), meaning)
        for at, (mark, meaning) in enumerate(meanings.items())
    )
    close = {"onClick": exported("welcome.js", "dismiss")}
    return rx.cond(
        hook("welcome.js", "useWelcome"),
        rx.el.div(
            rx.el.p(t("Type a word. Its colours lead you to the secret one.")),
            icon_button("close", t("Got it"), custom_attrs=close),
            rx.el.ul(*examples),
            class_name="welcome",
            data_welcome="",
        ),
    )


def guess_choice() -> rx.Component:
    choices = (
        rx.el.button(
            str(count),
            type="button",
            aria_label=t("{count} guess", "{count} guesses", count=count),
            aria_pressed=shown["max_guesses"] == count,
            custom_attrs=local("onClick", call("browser.js", "setSetting", "guesses", str(count))),
        )
        for count in (5, 6)
    )
    return rx.el.div(
        rx.el.span(t("Guesses"), class_name="hint"),
        rx.el.div(*choices, class_name="segments"),
        class_name="guess-choice",
    )
