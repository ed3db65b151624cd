"""Groups, and who is in them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from wordle_app.store.players import OF_DEVICE
from wordle_app.store.tables import devices, groups, members

ID = re.compile(r"[0-9a-f]{12}")


class Role(StrEnum):
    """From the most rights to the fewest."""

    OWNER = "owner"
    CO_OWNER = "co-owner"
    MEMBER = "member"
    REMOVED = "removed"
    """Sees nothing, and can't come back unless an owner readmits them."""

    @property
    def rank(self) -> int:
        return list(Role).index(self)

    @property
    def owns(self) -> bool:
        return self in (Role.OWNER, Role.CO_OWNER)


@dataclass(frozen=True)
class Group:
    id: str
    name: str
    language: str
    invitation: str
    """The code that lets anybody join."""
    is_class: bool = False
    league: bool = False
    """A class's pupils see each other's results."""
    created_at: float = 0.0

    @property
    def path(self) -> str:
        return f"/g/{self.id}"

    @property
    def topic(self) -> str:
        return topic_of(self.id)


class Member(NamedTuple):
    id: int
    group_id: str
    player: int
    name: str
    role: Role
    card: str | None
    """The code that signs in a pupil whom the teacher put on the roster."""
    joined_at: float


class Membership(NamedTuple):
    group: Group
    member: Member


_PRESENT = members.c.role != Role.REMOVED
_IN_A_CLASS = (
    select(members.c.id)
    .join(groups)
    .where(members.c.player_id == OF_DEVICE, _PRESENT, groups.c.is_class)
    .limit(1)
)
_IN_ANY = select(members.c.player_id).where(members.c.player_id == OF_DEVICE, _PRESENT).limit(1)


def find(connection: Connection, group_id: object, *, lock: bool = False) -> Group | None:
    """With `lock`, others who lock it wait until the transaction ends."""
    if not isinstance(group_id, str) or not ID.fullmatch(group_id):
        return None
    statement = select(groups).where(groups.c.id == group_id)
    row = connection.execute(statement.with_for_update() if lock else statement).first()
    return Group(*row) if row else None


def invited_to(connection: Connection, code: str) -> Group | None:
    row = connection.execute(select(groups).where(groups.c.invitation == code)).first()
    return Group(*row) if row else None


def add(connection: Connection, group: Group) -> None:
    connection.execute(insert(groups).values(vars(group)))


def change(connection: Connection, group: Group, **values: object) -> None:
    connection.execute(update(groups).where(groups.c.id == group.id).values(values))


def remove(connection: Connection, group: Group) -> None:
    connection.execute(delete(groups).where(groups.c.id == group.id))


def members_of(connection: Connection, group: Group, *, removed_too: bool = False) -> list[Member]:
    """In the order in which they joined."""
    statement = select(members).where(members.c.group_id == group.id).order_by(members.c.id)
    rows = connection.execute(statement if removed_too else statement.where(_PRESENT))
    return [_member(row) for row in rows]


def member_of(connection: Connection, group: Group, player: int | None) -> Member | None:
    """Even one who was removed."""
    where = members.c.group_id == group.id, members.c.player_id == player
    row = connection.execute(select(members).where(*where)).first()
    return _member(row) if row else None


def holder_of(connection: Connection, card: str) -> Member | None:
    row = connection.execute(select(members).where(members.c.card == card, _PRESENT)).first()
    return _member(row) if row else None


def of_player(
    connection: Connection, player: int | None, *, removed_too: bool = False
) -> list[Membership]:
    """In the order in which the player joined them."""
    statement = select(groups, members).join(members).where(members.c.player_id == player)
    rows = connection.execute(statement.order_by(members.c.id))
    found = (
        Membership(Group(*row[: len(groups.c)]), _member(row[len(groups.c) :])) for row in rows
    )
    return [each for each in found if removed_too or each.member.role is not Role.REMOVED]


def in_a_class(connection: Connection, device: str) -> bool:
    return connection.scalar(_IN_A_CLASS, {"device": device}) is not None


def identify(connection: Connection, hashes: list[str]) -> dict[str, tuple[int, bool]]:
    """Each known device's player, and whether they are in a class."""
    theirs = members.c.player_id == devices.c.player_id
    in_class = select(members.c.id).join(groups).where(theirs, _PRESENT, groups.c.is_class).exists()
    statement = select(devices.c.secret_hash, devices.c.player_id, in_class)
    rows = connection.execute(statement.where(devices.c.secret_hash.in_(hashes)))
    return {device: (player, in_a_class) for device, player, in_a_class in rows}


def audience(connection: Connection, device: str) -> str:
    """The topic by which the player's groups hear of their dailies. Empty if they have none."""
    player = connection.scalar(_IN_ANY, {"device": device})
    return topic_of_player(player) if player else ""


def topic_of(group_id: str) -> str:
    return f"group/{group_id}"


def topic_of_player(player: int) -> str:
    return f"player/{player}"


def add_member(
    connection: Connection,
    group: Group,
    player: int,
    name: str,
    now: float,
    *,
    role: Role = Role.MEMBER,
    card: str | None = None,
) -> None:
    values = {"name": name, "role": role, "card": card, "joined_at": now}
    connection.execute(insert(members), {"group_id": group.id, "player_id": player, **values})


def change_member(connection: Connection, member: Member, **values: object) -> None:
    connection.execute(update(members).where(members.c.id == member.id).values(values))


def remove_member(connection: Connection, member: Member) -> None:
    connection.execute(delete(members).where(members.c.id == member.id))


def _member(row: Sequence[Any]) -> Member:
    id_, group_id, player, name, role, card, joined_at = row
    return Member(id_, group_id, player, name, Role(role), card, joined_at)
