"""`/practice`."""

import reflex as rx

from wordle_app.components.actions import action_button
from wordle_app.components.browser import preferences, saves
from wordle_app.components.echo import has_several, is_over, shown
from wordle_app.components.game import new_game_button
from wordle_app.components.hosted import difficulty_label, result_button, solo_page
from wordle_app.components.offline import offline_practice
from wordle_app.components.parts import select
from wordle_app.components.text import t
from wordle_app.rules.game import GUESS_LIMITS
from wordle_app.state.hosted import HostedState


def practice() -> rx.Component:
    return solo_page(practice_strip(), practice_head())


@rx.memo
def practice_head() -> rx.Component:
    """Above the board, where a thumb aiming at a key can't give the game up."""
    buttons = rx.el.div(
        rx.cond(
            shown["local"],
            rx.el.span(t("Playing offline"), class_name="hint"),
            action_button(t("Hint"), HostedState.ask_hint),
        ),
        action_button(
            t("Give up"),
            HostedState.give_up,
            ask=rx.cond(
                has_several, t("Give up, and see the words?"), t("Give up, and see the word?")
            ),
            custom_attrs={"via": shown["giveUp"]},
        ),
        class_name="buttons",
    )
    return rx.cond(shown["loaded"] & ~is_over, buttons)


@rx.memo
def practice_strip() -> rx.Component:
    started = shown["guesses"].to(list).length() > 0
    label = t("Practice · {count} letter", "Practice · {count} letters", count=shown["length"])
    playing = rx.fragment(
        rx.cond(
            ~shown["local"] & HostedState.hint,
            rx.el.p(HostedState.hint, class_name="hint"),
            rx.cond(started, rx.el.p(label, difficulty_label, class_name="hint")),
        ),
        rx.cond(~started, _sizes()),
    )
    finished = rx.fragment(
        rx.cond(~shown["local"], result_button()), new_game_button(t("Play again"))
    )
    return rx.fragment(
        rx.cond(shown["loaded"], rx.cond(is_over, finished, playing)), offline_practice()
    )


def _sizes() -> rx.Component:
    # The choice shows at once, not when the server has dealt a word of that size.
    chosen = preferences["practiceLength"]
    lengths = (shown["lengths"] | HostedState.lengths).to(list[int])
    length = rx.cond(lengths.join().contains(chosen), chosen, shown["length"])
    rows = preferences["practiceGuesses"] | shown["max_guesses"]
    return rx.fragment(
        rx.el.select(
            rx.foreach(
                lengths,
                lambda n: rx.el.option(t("{count} letter", "{count} letters", count=n), value=n),
            ),
            aria_label=t("Word length"),
            custom_attrs={"value": length, **saves("practiceLength")},
        ),
        select(
            {n: t("{count} guess", "{count} guesses", count=n) for n in GUESS_LIMITS},
            aria_label=t("Number of guesses"),
            custom_attrs={"value": rows, **saves("practiceGuesses")},
        ),
    )
