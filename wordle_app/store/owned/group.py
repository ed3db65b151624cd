"""A player's places in groups. A group outlasts its owner."""

from typing import Any

from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.store import groups, tables
from wordle_app.store.groups import Member, Role
from wordle_app.store.owned.declaration import Export, Owned, exported_time


def _merge(connection: Connection, source: int, target: int) -> None:
    """Of two places in one group, the one with more rights stays, or else the older."""
    places = [
        member
        for player in (source, target)
        for _, member in groups.of_player(connection, player, removed_too=True)
    ]
    # Two pupils would become one, and a teacher's card would open somebody else's history.
    if any(member.card for member in places):
        raise Refusal(Message("A pupil can't link devices. Sign in with the card instead."))
    kept: dict[str, Member] = {}
    for member in sorted(places, key=_seniority):
        if kept.setdefault(member.group_id, member) != member:
            groups.remove_member(connection, member)


def _erase(connection: Connection, player: int) -> None:
    for group, _ in sorted(groups.of_player(connection, player), key=lambda each: each.group.id):
        groups.find(connection, group.id, lock=True)
        others = [each for each in groups.members_of(connection, group) if each.player != player]
        heir = min(others, key=_seniority, default=None)
        if heir is None:
            groups.remove(connection, group)
        elif heir.role.owns or not (group.is_class or heir.card):  # a pupil would see every card
            groups.change_member(connection, heir, role=Role.OWNER)


def _seniority(member: Member) -> tuple[int, bool, int]:
    return member.role.rank, bool(member.card), member.id


def _export(connection: Connection, player: int, _now: float) -> list[dict[str, Any]]:
    """Without the invitation or a card, so that the file is safe to pass on."""
    return [
        {
            "path": group.path,
            "name": group.name,
            "language": group.language,
            "nickname": member.name,
            "role": member.role,
            "joined": exported_time(member.joined_at),
        }
        for group, member in groups.of_player(connection, player)
    ]


OWNED = (Owned(tables.members.c.player_id, _merge, _erase, Export("groups", _export)),)
