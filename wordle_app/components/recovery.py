"""The offer of a recovery link."""

import reflex as rx

from wordle_app.components.browser import BROWSER, OnConnect
from wordle_app.components.text import t
from wordle_app.state.recovery import RecoveryState

WORTH_KEEPING = 3


def recovery_offer(streak: rx.Var[int]) -> rx.Component:
    """A line that each player sees once, when their streak is first worth keeping."""
    link = rx.el.a(t("Keep your streak safe with a recovery link"), href="/data#recovery")
    return rx.cond(
        streak.to(int) >= WORTH_KEEPING,
        rx.fragment(
            OnConnect.create(
                on_connect=RecoveryState.consider(BROWSER), on_leave=RecoveryState.withdraw
            ),
            rx.cond(RecoveryState.offered, rx.el.p(link, class_name="callout", data_recovery="")),
        ),
    )
