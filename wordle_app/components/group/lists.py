"""A group's word lists, on its page."""

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.browser import BROWSER, OnConnect
from wordle_app.components.group.frame import home
from wordle_app.components.parts import link_button
from wordle_app.components.text import t
from wordle_app.groups.lists import Progress
from wordle_app.state.group import GroupState
from wordle_app.state.lists import ListsState


@rx.memo
def lists_panel() -> rx.Component:
    has_lists = (ListsState.group == GroupState.id) & (ListsState.lists.length() > 0)
    new = link_button(t("New list"), f"{home}/edit/new")
    return rx.el.div(
        OnConnect.create(
            on_connect=ListsState.load(BROWSER),
            subject=f"{GroupState.id} {GroupState.revision}",
            retry=ListsState.group != GroupState.id,
        ),
        rx.cond(has_lists | GroupState.is_owner, rx.el.h3(t("Word lists"))),
        rx.cond(has_lists, rx.el.ul(rx.foreach(ListsState.lists, _list))),
        rx.cond(GroupState.is_owner, rx.el.div(new, class_name="buttons")),
        class_name="stack lists",
    )


def _list(each: ObjectVar[Progress], index: rx.Var[int]) -> rx.Component:
    teaches = GroupState.is_owner & GroupState.is_class
    progress = rx.cond(
        teaches,
        t("{count} word", "{count} words", count=each["total"]),
        t("{done} of {total} done", done=each["done"], total=each["total"]),
    )
    return rx.el.li(
        rx.el.a(
            rx.el.bdi(each["name"]),
            rx.el.span(progress, class_name="hint"),
            href=f"{home}/lists/{each['id']}",
        ),
        rx.cond(
            ~teaches & (each["done"] != each["total"]),
            link_button(t("Play"), f"/l/{each['id']}", primary=GroupState.is_class & (index == 0)),
        ),
        data_list=each["id"],
    )
