"""What a group's owners can do. A co-owner does the daily work, and has no power over an owner."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import Connection

from wordle_app.groups import access, joining, names, pupils
from wordle_app.groups.joining import Form
from wordle_app.messages import Message, Refusal
from wordle_app.players.visit import Visit
from wordle_app.rules.nicknames import MAX_LENGTH
from wordle_app.store import groups
from wordle_app.store.database import Database
from wordle_app.store.groups import Group, Member, Role


def configure(database: Database, visit: Visit, form: Form, _now: float) -> Group:
    name = names.group_name(form.get("group-name"))
    is_class, league = bool(form.get("class")), bool(form.get("league"))
    with database.writing() as connection:
        group = access.owner(connection, visit, lock=True).group
        names.check_fit(connection, visit, replace(group, is_class=is_class), name)
        groups.change(connection, group, name=name, is_class=is_class, league=is_class and league)
    return group


def replace_invitation(database: Database, visit: Visit, _form: Form, _now: float) -> Group:
    with database.writing() as connection:
        group = access.owner(connection, visit, lock=True).group
        groups.change(connection, group, invitation=joining.new_invitation())
    return group


def rename(database: Database, visit: Visit, form: Form, _now: float) -> Group:
    """Anybody renames themselves, but for a pupil whom the teacher named."""
    with database.writing() as connection:
        group, own = access.member(connection, visit, lock=True)
        member = access.named(connection, group, form)
        if member != own or own.card:
            access.check_over(own, member)
        everybody = groups.members_of(connection, group, removed_too=True)
        others = (each for each in everybody if each != member)
        most = names.LONG_NAME if member.card else MAX_LENGTH
        name = names.nickname(connection, visit, group, form.get("nickname"), others, most)
        groups.change_member(connection, member, name=name)
    return group


def remove(database: Database, visit: Visit, form: Form, _now: float) -> Group:
    with _over(database, visit, form) as (connection, group, _, member):
        groups.change_member(connection, member, role=Role.REMOVED)
    return group


def readmit(database: Database, visit: Visit, form: Form, _now: float) -> Group:
    with _over(database, visit, form) as (connection, group, _, member):
        if member.role is Role.REMOVED:
            joining.check_room(connection, group, 1)
            joining.check_own_room(connection, member.player)
            groups.change_member(connection, member, role=Role.MEMBER)
    return group


def appoint(database: Database, visit: Visit, form: Form, _now: float) -> Group:
    """Make a member a co-owner or the owner, or a co-owner a member again."""
    with _over(database, visit, form) as (connection, group, own, member):
        role = next((r for r in Role if r == form.get("role") and r is not Role.REMOVED), None)
        if own.role is not Role.OWNER or role is None or member.role is Role.REMOVED:
            raise Refusal(access.NOT_AN_OWNER)
        if member.card:
            raise Refusal(Message("A pupil with a card can't own the group."))
        groups.change_member(connection, member, role=role)
        if role is Role.OWNER:
            groups.change_member(connection, own, role=Role.CO_OWNER)
    return group


def delete(database: Database, visit: Visit, _form: Form, now: float) -> Group:
    """Pupils on the roster go too: without their cards, nobody could reach their games."""
    with database.writing() as connection:
        group, own = access.owner(connection, visit, lock=True)
        if own.role is not Role.OWNER:
            raise Refusal(access.NOT_AN_OWNER)
        roster = [m for m in groups.members_of(connection, group, removed_too=True) if m.card]
        groups.remove(connection, group)
    for pupil in roster:
        pupils.erase(database, pupil, now)
    return group


@contextmanager
def _over(
    database: Database, visit: Visit, form: Form
) -> Iterator[tuple[Connection, Group, Member, Member]]:
    """A transaction on the group, its owner who is acting, and the member whom the form names."""
    with database.writing() as connection:
        group, own = access.owner(connection, visit, lock=True)
        member = access.named(connection, group, form)
        access.check_over(own, member)
        yield connection, group, own, member
