"""The game as the site's pages show it."""

from typing import Any

import reflex as rx

from wordle_app.components.arriving import guess_choice, welcome
from wordle_app.components.browser import ALPHABET, KEYBOARD, connection, deferred, opens, path
from wordle_app.components.echo import is_over, shown
from wordle_app.components.frame import dead_end, frame
from wordle_app.components.game import button, game
from wordle_app.components.offline import is_installed, offline_strip
from wordle_app.components.panels.result import result_ahead
from wordle_app.components.scripts import call, exported, local
from wordle_app.components.text import t
from wordle_app.components.ways import next_word_in, way_link
from wordle_app.players.visit import PATH_KEPT
from wordle_app.rules.boards import BOARD_COUNTS, SPARE_GUESSES
from wordle_app.rules.game import DEFAULT_GUESSES, DEFAULT_LENGTH
from wordle_app.state.hosted import HostedState

difficulty_label = rx.match(
    shown["difficulty"], ("hard", f" · {t('Hard mode')}"), ("strict", f" · {t('Strict mode')}"), ""
)


def hosted_game(buttons: rx.Component, head: rx.Component, **props: Any) -> rx.Component:
    props = {"length": DEFAULT_LENGTH, "rows": DEFAULT_GUESSES, "key": path, **props}
    return game(
        HostedState,
        buttons=buttons,
        head=head,
        layout=KEYBOARD,
        alphabet=ALPHABET,
        trouble=HostedState.trouble,
        also=["caption"],
        browser=exported("browser.js", "browser"),
        **props,
    )


def solo_page(
    buttons: rx.Component, head: rx.Component, class_name: str = "play", **props: Any
) -> rx.Component:
    """A page with one player's game, or the reason why its address has none."""
    offer_result = call("browser.js", "offerDialog", "result", rx.Var("event"))
    kept = PATH_KEPT - 10  # the server cuts a long address short, with its language
    return frame(
        rx.cond(
            HostedState.dead_end.bool() & (HostedState.dead_end[0][:kept] == path[:kept]),
            dead_end(HostedState.dead_end[1], HostedState.dead_end[2]),
            hosted_game(
                rx.fragment(buttons, welcome()),
                head,
                number=HostedState.number,
                memory=exported("memory.js", "memory"),
                custom_attrs=local("onFinish", offer_result),
                **props,
            ),
        ),
        class_name=class_name,
    )


def result_button() -> rx.Component:
    return rx.fragment(
        button(t("Result"), custom_attrs=opens("result", shown["puzzle"])),
        rx.el.div(deferred(result_ahead), hidden=True),
    )


@rx.memo
def caption() -> rx.Component:
    clue = rx.el.p(HostedState.clue, class_name="clue", dir="auto")
    return rx.cond(
        shown["caption"],
        rx.el.div(
            rx.el.p(shown["caption"], difficulty_label, class_name="hint"),
            rx.cond(shown["loaded"] & HostedState.clue, clue),
        ),
    )


@rx.memo
def puzzle_buttons() -> rx.Component:
    """For a daily or a challenge."""
    one_board = shown["max_guesses"].to(int) < BOARD_COUNTS[0] + SPARE_GUESSES
    return _buttons(rx.cond(one_board & (shown["guesses"].to(list).length() == 0), guess_choice()))


@rx.memo
def set_puzzle_buttons() -> rx.Component:
    """For a puzzle whose rows aren't the player's choice."""
    back = HostedState.back
    return _buttons(rx.el.a(back["label"], href=back["path"].to(str), class_name="hint"))


def _buttons(while_playing: rx.Component) -> rx.Component:
    onward, back = HostedState.onward, HostedState.back
    # The caption makes way for the outcome, so a past puzzle's date moves here.
    dated = rx.el.p(
        HostedState.caption,
        " · ",
        rx.el.a(back["label"], href=back["path"].to(str)),
        class_name="dated",
    )
    finished = rx.fragment(
        rx.cond(back["label"], dated, rx.cond(onward["until_midnight"], next_word_in())),
        result_button(),
        onward_button(primary=True),
    )
    playing = rx.fragment(
        rx.cond(HostedState.note, rx.el.p(HostedState.note, class_name="hint")),
        rx.cond(
            onward["early"],
            onward_button(primary=onward["leads"].to(bool)),
            while_playing,
        ),
    )
    return rx.cond(
        is_installed & connection["lost"] & ~(is_over & shown["loaded"]),
        offline_strip(),
        rx.cond(shown["loaded"], rx.cond(is_over, finished, playing)),
    )


def onward_button(*, primary: bool | rx.Var[bool]) -> rx.Component:
    """For use inside the echo."""
    way, start = HostedState.onward, shown["newGame"].to(rx.vars.FunctionVar).call()
    again = button(
        way["label"],
        data_primary=primary,
        data_action="new-game",
        custom_attrs=local("onClick", start),
    )
    return rx.cond(way["label"], rx.cond(way["path"], way_link(way, primary=primary), again))
