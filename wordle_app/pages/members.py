"""`/g/<id>/members`: who is in a group, and its owners' tools."""

import reflex as rx

from wordle_app.components.actions import action_button, action_form, submit_button
from wordle_app.components.group.frame import group_page, home, tick
from wordle_app.components.group.invitation import invitation
from wordle_app.components.group.members import is_head, member_list
from wordle_app.components.parts import field, link_button
from wordle_app.components.text import t
from wordle_app.state.group import GroupState
from wordle_app.state.members import MembersState

_has_cards = GroupState.people.filter(lambda who: who["card"] != "").length() > 0


def members() -> rx.Component:
    replace = action_button(
        t("Replace"),
        MembersState.replace_invitation,
        ask=t("Replace the invitation? The old link and code stop working."),
        data_action="replace-invitation",
    )
    return group_page(
        rx.cond(GroupState.is_owner & GroupState.is_class, _roster()),
        rx.el.h3(t("Members")),
        member_list(),
        rx.cond(GroupState.is_owner, rx.fragment(_settings(), invitation(replace))),
        rx.el.div(
            rx.cond(is_head, _delete(), rx.cond(~GroupState.is_pupil, _leave())),
            class_name="buttons",
        ),
        look={"tab": "members"},
    )


def _roster() -> rx.Component:
    names = rx.el.textarea(
        name="names", dir="auto", custom_attrs={"rows": 3, "spellCheck": "false"}
    )
    return action_form(
        MembersState.enrol,
        field(t("Pupils' names, one on each line"), names),
        rx.el.p(t("Each pupil gets a card that signs them in on any device."), class_name="hint"),
        rx.el.div(
            submit_button(t("Add pupils"), data_action="enrol"),
            rx.cond(_has_cards, link_button(t("Print the cards"), f"{home}/cards")),
            class_name="buttons",
        ),
        clear=True,
        class_name="card stack",
    )


def _settings() -> rx.Component:
    name = {"defaultValue": GroupState.name}
    return action_form(
        MembersState.configure,
        field(
            t("The group's name"),
            rx.el.input(name="group-name", dir="auto", auto_complete="off", custom_attrs=name),
        ),
        tick(t("This is a class"), "class", GroupState.is_class),
        rx.el.p(
            t("Pupils see only their own results, and rude words are refused."), class_name="hint"
        ),
        tick(t("Show pupils the league table"), "league", GroupState.league),
        rx.el.div(
            submit_button(t("Save"), primary=False, data_action="save"), class_name="buttons"
        ),
        class_name="card stack settings",
    )


def _delete() -> rx.Component:
    question = rx.cond(
        _has_cards,
        t("Delete {name} for good, with its pupils' cards and games?", name=GroupState.name),
        t("Delete {name} for everybody? They keep their own games.", name=GroupState.name),
    )
    return action_button(
        t("Delete the group"), MembersState.delete, ask=question, data_action="delete-group"
    )


def _leave() -> rx.Component:
    question = t("Leave {name}?", name=GroupState.name)
    return action_button(
        t("Leave the group"), MembersState.leave, ask=question, data_action="leave"
    )
