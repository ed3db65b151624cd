"""`/g/<id>`, and `/g/<invitation>`."""

import reflex as rx

from wordle_app.components.group.frame import group_page, home
from wordle_app.components.group.invitation import invitation
from wordle_app.components.group.lists import lists_panel
from wordle_app.components.group.race import race_offer, race_start
from wordle_app.components.group.standings import standings
from wordle_app.components.group.table import day_table, look, looks
from wordle_app.components.parts import link_button, select
from wordle_app.components.text import t
from wordle_app.rules.boards import BOARD_COUNTS
from wordle_app.rules.standings import Span
from wordle_app.state.group import GroupState


def group() -> rx.Component:
    empty_class = GroupState.is_class & GroupState.is_owner & (GroupState.order.length() == 1)
    return group_page(
        race_offer(),
        rx.cond(empty_class, link_button(t("Add pupils"), f"{home}/members", primary=True)),
        rx.cond(GroupState.is_class, lists_panel()),
        tabs(),
        rx.cond(GroupState.tab == "day", day_table(), standings()),
        race_start(),
        rx.cond(GroupState.tab == "day", invitation()),
        rx.cond(~GroupState.is_class, lists_panel()),
        look=look,
    )


@rx.memo
def tabs() -> rx.Component:
    names = {"day": t("Today"), Span.WEEK.value: t("Week"), Span.MONTH.value: t("Month")}
    buttons = (
        rx.el.button(
            name,
            type="button",
            aria_pressed=look["tab"] == tab,
            custom_attrs=looks("onClick", tab=tab, back=0),
        )
        for tab, name in names.items()
    )
    sizes = {n: t("{count} board", "{count} boards", count=n) for n in (1, *BOARD_COUNTS)}
    chosen = {"value": look["boards"], **looks("onChange", boards=rx.Var("event.target.value"))}
    return rx.el.div(
        rx.cond(GroupState.sees_others, rx.el.div(*buttons, class_name="segments")),
        select(sizes, aria_label=t("Boards"), custom_attrs=chosen),
        class_name="tabs",
    )
