"""Who may see a group, and who may change it."""

from collections.abc import Mapping

from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.players.visit import Visit
from wordle_app.store import groups, players
from wordle_app.store.groups import Group, Member, Membership, Role

NOT_A_MEMBER = Message("Only its members can see this group.")
NOT_AN_OWNER = Message("Only the group's owner can do that.")


def member(
    connection: Connection, visit: Visit, group_id: object = None, *, lock: bool = False
) -> Membership:
    """The visitor's place in that group, or else in the one at their address.

    Raises a Refusal if they have none. To change the group, `lock` it.
    """
    player = (players.pin if lock else players.find)(connection, visit.device)
    group = groups.find(connection, group_id or addressed(visit), lock=lock)
    found = groups.member_of(connection, group, player) if group and player else None
    if group is None or found is None or found.role is Role.REMOVED:
        raise Refusal(NOT_A_MEMBER)
    return Membership(group, found)


def owner(
    connection: Connection, visit: Visit, group_id: object = None, *, lock: bool = False
) -> Membership:
    """Like `member`, for the owner or a co-owner."""
    found = member(connection, visit, group_id, lock=lock)
    if not found.member.role.owns:
        raise Refusal(NOT_AN_OWNER)
    return found


def named(connection: Connection, group: Group, form: Mapping[str, object]) -> Member:
    """The member whom a button or a form is about."""
    for each in groups.members_of(connection, group, removed_too=True):
        if type(form.get("member")) is int and each.id == form["member"]:
            return each
    raise Refusal(Message("They are no longer in this group."))


def check_over(own: Member, other: Member) -> None:
    if not own.role.owns or own.role.rank >= other.role.rank:
        raise Refusal(NOT_AN_OWNER)


def sees_others(membership: Membership) -> bool:
    """Pupils see only their own results, unless the teacher turns the league table on."""
    group = membership.group
    return not group.is_class or group.league or membership.member.role.owns


def addressed(visit: Visit) -> str:
    """The id in "/g/<id>", or in an address below it."""
    return visit.subject.partition("/")[0]
