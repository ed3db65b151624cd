"""A group's members, and what its owners can do about each."""

from typing import Any

import reflex as rx
from reflex.vars import ObjectVar

from wordle_app.components.actions import action_button, action_form, submit_button
from wordle_app.components.parts import field
from wordle_app.components.text import t
from wordle_app.groups.view import Person
from wordle_app.state.group import GroupState
from wordle_app.state.members import MembersState
from wordle_app.store.groups import Role

is_head = GroupState.role == Role.OWNER.value
"""The owner, rather than a co-owner."""


@rx.memo
def member_list() -> rx.Component:
    return rx.el.ul(rx.foreach(GroupState.people, _member), class_name="members")


def _member(who: ObjectVar[Person]) -> rx.Component:
    own, role = who["id"] == GroupState.member, who["role"]
    tags = (
        (own, t("you")),
        (role == Role.OWNER.value, t("owner")),
        (role == Role.CO_OWNER.value, t("co-owner")),
        (role == Role.REMOVED.value, t("removed")),
    )
    label = rx.fragment(
        rx.el.bdi(who["name"]),
        *(rx.cond(applies, rx.el.small(tag)) for applies, tag in tags),
    )
    below = (role != Role.OWNER.value) & (is_head | (role != Role.CO_OWNER.value))
    return rx.el.li(
        rx.cond(
            (own & ~GroupState.is_pupil) | (GroupState.is_owner & below),
            rx.el.details(rx.el.summary(label), _rename(who), rx.cond(~own, _tools(who))),
            rx.el.p(label),
        ),
        data_role=role,
        key=who["id"],
    )


def _rename(who: ObjectVar[Person]) -> rx.Component:
    name = {"defaultValue": who["name"]}
    return action_form(
        MembersState.rename,
        field(
            t("Name"),
            rx.el.input(name="nickname", dir="auto", auto_complete="off", custom_attrs=name),
        ),
        submit_button(t("Rename"), primary=False),
        fields={"member": who["id"]},
        class_name="inline-form",
    )


def _tools(who: ObjectVar[Person]) -> rx.Component:
    name, role = who["name"], who["role"]

    def tool(label: Any, handler: Any, ask: Any = "", **fields: str) -> rx.Component:
        return action_button(label, handler, fields={"member": who["id"], **fields}, ask=ask)

    def appoint(label: Any, to: Role, ask: Any) -> rx.Component:
        return tool(label, MembersState.appoint, ask, role=to.value)

    promotions = rx.fragment(
        rx.cond(
            role == Role.CO_OWNER.value,
            appoint(
                t("Make a member"), Role.MEMBER, t("Make {name} an ordinary member?", name=name)
            ),
            appoint(
                t("Make co-owner"), Role.CO_OWNER, t("Let {name} manage the group too?", name=name)
            ),
        ),
        appoint(
            t("Hand over"),
            Role.OWNER,
            t("Make {name} the owner? You stay as a co-owner.", name=name),
        ),
    )
    new_card = t("Replace the card of {name}? The old one stops working.", name=name)
    return rx.el.div(
        rx.cond(
            role == Role.REMOVED.value,
            tool(t("Readmit"), MembersState.readmit),
            rx.fragment(
                rx.cond(
                    who["card"],
                    tool(t("New card"), MembersState.replace_card, new_card),
                    rx.cond(is_head, promotions),
                ),
                tool(t("Remove"), MembersState.remove, t("Remove {name}?", name=name)),
            ),
        ),
        class_name="buttons",
    )
