"""The game as the site's pages show it."""

from typing import Any

import reflex as rx

from wordle_app.components.browser import Countdown, opens, path, preferences
from wordle_app.components.echo import is_over, shown
from wordle_app.components.frame import dead_end, frame
from wordle_app.components.game import button, game, new_game_button
from wordle_app.components.parts import link_button
from wordle_app.components.scripts import call, exported, local
from wordle_app.rules.game import DEFAULT_GUESSES, DEFAULT_LENGTH
from wordle_app.state.hosted import HostedState

difficulty_label = rx.cond(shown["difficulty"] == "normal", "", f" · {shown['difficulty']} mode")


def hosted_game(buttons: rx.Component, head: rx.Component, **props: Any) -> rx.Component:
    props = {"length": DEFAULT_LENGTH, "rows": DEFAULT_GUESSES, "key": path, **props}
    return game(
        HostedState,
        buttons=buttons,
        head=head,
        layout=preferences["keyboard"] | "qwerty",
        trouble=HostedState.trouble,
        browser=exported("browser.js", "browser"),
        **props,
    )


def solo_page(buttons: rx.Component, head: rx.Component, class_name: str = "play") -> rx.Component:
    """A page with one player's game, or the reason why its address has none."""
    offer_result = call("browser.js", "offerDialog", "result", rx.Var("event"))
    return frame(
        rx.cond(
            HostedState.dead_end[0] == path,
            dead_end(HostedState.dead_end[1], HostedState.dead_end[2]),
            hosted_game(
                buttons,
                head,
                number=HostedState.number,
                custom_attrs=local("onFinish", offer_result),
            ),
        ),
        class_name=class_name,
    )


def result_button() -> rx.Component:
    return button("Result", custom_attrs=opens("result", shown["puzzle"]))


@rx.memo
def caption() -> rx.Component:
    return rx.cond(
        shown["loaded"], rx.el.p(HostedState.caption, difficulty_label, class_name="hint")
    )


@rx.memo
def puzzle_buttons() -> rx.Component:
    """For a daily or a challenge."""
    next_word = rx.el.p("Next word in", Countdown.create(), class_name="hint next")
    finished = rx.fragment(
        rx.cond(HostedState.number & ~HostedState.newer_daily, next_word),
        result_button(),
        rx.cond(~HostedState.newer_daily, link_button("Practice", "/practice", primary=True)),
    )
    return rx.cond(
        shown["loaded"],
        rx.fragment(
            rx.cond(is_over, finished),
            rx.cond(
                HostedState.newer_daily,
                new_game_button("Play today's new puzzle"),
                rx.cond(~is_over, rx.el.p(HostedState.note, class_name="hint")),
            ),
        ),
    )
