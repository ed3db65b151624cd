"""What anybody can do: make a group, join one, change their name in it, and leave."""

import re
import secrets
from collections.abc import Mapping
from random import SystemRandom
from typing import NamedTuple

from sqlalchemy import Connection

from wordle_app.groups import access, names
from wordle_app.messages import Message, Refusal
from wordle_app.players import limits
from wordle_app.players.visit import Visit
from wordle_app.rules.codes import new_code, read_code
from wordle_app.settings import settings
from wordle_app.store import allowances, groups, players
from wordle_app.store.database import Database
from wordle_app.store.groups import Group, Role

Form = Mapping[str, object]
"""As a browser sent it."""

CAPACITY = 200
GROUPS_A_PLAYER = 20
INVITATION_LENGTH = 8

NO_INVITATION = Message("That invitation is wrong, or was replaced. Ask for a new one.")
REMOVED = Message("You were removed from this group. Its owner can readmit you.")


class Arrival(NamedTuple):
    group: Group
    name: str
    """As this visitor may be shown it."""
    is_member: bool


def create(database: Database, visit: Visit, form: Form, now: float) -> Group:
    language = next((c for c in settings().languages if c == form.get("language")), visit.language)
    name, is_class = names.group_name(form.get("group-name")), bool(form.get("class"))
    group = Group(secrets.token_hex(6), name, language, new_invitation(), is_class, created_at=now)
    with database.writing() as connection:
        names.check_fit(connection, visit, group, name)
        nickname = names.nickname(connection, visit, group, form.get("nickname"), ())
        player = limits.admit(connection, visit, now)
        check_own_room(connection, player)
        groups.add(connection, group)
        groups.add_member(connection, group, player, nickname, now, role=Role.OWNER)
        spend(connection, visit, now)
    return group


def look_up(database: Database, visit: Visit, typed: object, now: float) -> Arrival:
    """The group that an invitation leads to."""
    code = code_in(typed)
    with database.reading() as connection:
        limits.check_code_tries(connection, visit, "group", now)
        if group := groups.invited_to(connection, code):
            member = groups.member_of(connection, group, players.find(connection, visit.device))
            if member and member.role is Role.REMOVED:
                raise Refusal(REMOVED)
            return Arrival(group, names.shown(connection, visit, group), member is not None)
    if len(code) == INVITATION_LENGTH:
        with database.writing() as connection:
            # A page asks again at every reconnection, which is no new try.
            if allowances.spend(connection, f"group {code} {visit.device}", now) == 1:
                limits.count_wrong_code(connection, visit, "group", now)
    raise Refusal(NO_INVITATION)


def join(database: Database, visit: Visit, form: Form, now: float) -> Group:
    """By the invitation in the visitor's address."""
    invited = look_up(database, visit, access.addressed(visit), now).group
    with database.writing() as connection:
        player = limits.admit(connection, visit, now)
        group = groups.find(connection, invited.id, lock=True)
        if group is None or group.invitation != invited.invitation:
            raise Refusal(NO_INVITATION)
        if groups.member_of(connection, group, player) is None:
            check_room(connection, group, 1)
            check_own_room(connection, player)
            others = groups.members_of(connection, group, removed_too=True)
            nickname = names.nickname(connection, visit, group, form.get("nickname"), others)
            groups.add_member(connection, group, player, nickname, now)
    return group


def leave(database: Database, visit: Visit, _form: Form, _now: float) -> Group:
    with database.writing() as connection:
        group, member = access.member(connection, visit, lock=True)
        if member.role is Role.OWNER:
            raise Refusal(Message("Hand the group over, or delete it."))
        if member.card:
            raise Refusal(access.NOT_AN_OWNER)
        groups.remove_member(connection, member)
    return group


def groups_of(database: Database, visit: Visit) -> list[Arrival]:
    with database.reading() as connection:
        own = groups.of_player(connection, players.find(connection, visit.device))
        return [Arrival(group, names.shown(connection, visit, group), True) for group, _ in own]


def code_in(typed: object) -> str:
    """A code as typed, or the one that ends a pasted link."""
    text = typed if isinstance(typed, str) else ""
    return read_code(re.split("[/=]", text.strip().partition("?")[0].rstrip("/."))[-1])


def new_invitation() -> str:
    return new_code(INVITATION_LENGTH, SystemRandom())


def spend(connection: Connection, visit: Visit, now: float) -> None:
    limits.spend(connection, visit, "groups", settings().limits.groups_per_hour, now)


def check_room(connection: Connection, group: Group, newcomers: int) -> None:
    if len(groups.members_of(connection, group)) + newcomers > CAPACITY:
        raise Refusal(Message("A group holds at most {most} members.", most=CAPACITY))


def check_own_room(connection: Connection, player: int) -> None:
    if len(groups.of_player(connection, player)) >= GROUPS_A_PLAYER:
        raise Refusal(Message("A player can be in at most {most} groups.", most=GROUPS_A_PLAYER))
