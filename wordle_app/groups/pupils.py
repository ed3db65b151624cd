"""A class's roster. Each pupil on it is a player whom the teacher made, and a card signs them in.

Somebody who joined by invitation never gets a card: it would open their own history to the owner.
"""

from random import SystemRandom

from sqlalchemy import Connection

from wordle_app.groups import access, joining, names
from wordle_app.groups.joining import Form
from wordle_app.messages import Message, Refusal
from wordle_app.players import limits
from wordle_app.players.visit import Visit
from wordle_app.rules.codes import new_code, read_code
from wordle_app.rules.nicknames import checked_nickname, distinct_nickname
from wordle_app.store import changes, devices, groups, histories, players
from wordle_app.store.changes import Kind
from wordle_app.store.database import Database
from wordle_app.store.groups import Group, Member
from wordle_app.words.file_entries import unnumbered

CARD_LENGTH = 10
"""Longer than a link code, since it never expires."""

NO_CARD = Message("That card is wrong, or was replaced. Ask your teacher.")


def enrol(database: Database, visit: Visit, form: Form, now: float) -> Group:
    """Add a pupil for each line. Pasting the register again adds only its new names."""
    lines = _register(visit, form.get("names"))
    with database.reading() as connection:
        group = access.owner(connection, visit).group
        if not group.is_class:
            raise Refusal(Message("Mark the group as a class first."))
        listed = [
            _checked(connection, visit, group, line) for line in lines[: joining.CAPACITY + 1]
        ]
    if not listed:
        raise Refusal(Message("Enter one name on each line."))
    with database.writing() as connection:
        access.owner(connection, visit, lock=True)
        members = groups.members_of(connection, group, removed_too=True)
        enrolled = {member.name for member in members if member.card}
        taken, new = [member.name for member in members], []
        for name in _numbered(listed):
            if name not in enrolled:
                new.append(distinct_nickname(name, [*taken, *new], names.LONG_NAME))
        if not new:
            raise Refusal(Message("Those names are already on the roster."))
        joining.check_room(connection, group, len(new))
        for name in new:
            player = players.add(connection, now)
            groups.add_member(connection, group, player, name, now, card=_new_card())
        joining.spend(connection, visit, now)
    return group


def replace_card(database: Database, visit: Visit, form: Form, now: float) -> Group:
    """For a lost card. Whoever has signed in with it is signed out."""
    with database.writing() as connection:
        histories.take_turn(connection)
        group = access.owner(connection, visit, lock=True).group
        pupil = access.named(connection, group, form)
        if not pupil.card:
            raise Refusal(access.NOT_AN_OWNER)
        groups.change_member(connection, pupil, card=_new_card())
        _sign_out_everywhere(connection, pupil, now)
    return group


def holder(database: Database, visit: Visit, typed: object, now: float) -> tuple[Group, Member]:
    with database.writing() as connection:
        limits.check_code_tries(connection, visit, "card", now)
        pupil = groups.holder_of(connection, read_code(typed))
        if pupil and (group := groups.find(connection, pupil.group_id)):
            return group, pupil
        limits.count_wrong_code(connection, visit, "card", now)
    raise Refusal(NO_CARD)


def signed_in_as(database: Database, visit: Visit) -> str:
    """The visitor's name on a roster, if they are on one."""
    with database.reading() as connection:
        own = groups.of_player(connection, players.find(connection, visit.device), removed_too=True)
    return next((member.name for _, member in own if member.card), "")


def erase(database: Database, pupil: Member, now: float) -> None:
    with database.writing() as connection:
        histories.take_turn(connection)
        _sign_out_everywhere(connection, pupil, now)
        histories.erase(connection, pupil.player)


def _sign_out_everywhere(connection: Connection, pupil: Member, now: float) -> None:
    signed_in = [device.secret_hash for device in devices.of_player(connection, pupil.player)]
    for device in signed_in:
        devices.remove(connection, device)
    changes.add(connection, signed_in, Kind.OTHER, now)


def _register(visit: Visit, typed: object) -> list[str]:
    """Its names, less the heading and the numbering, which shifts when a pupil is added."""
    text = typed if isinstance(typed, str) else ""
    lines = [unnumbered(line.strip()) for line in text.splitlines() if line.strip()]
    headings = {"name", "names", visit.say(Message("Name")).casefold()}
    return lines[1:] if lines and lines[0].rstrip(":").casefold() in headings else lines


def _checked(connection: Connection, visit: Visit, group: Group, line: str) -> str:
    try:
        name = checked_nickname(line, names.LONG_NAME)
        names.check_fit(connection, visit, group, name)
    except Refusal as refusal:
        shown = line[: names.LONG_NAME].encode(errors="replace").decode()
        raise Refusal(Message("{name}: {problem}", name=shown, problem=refusal.message)) from None
    return name


def _numbered(listed: list[str]) -> list[str]:
    """Two Sams on one register are two pupils."""
    numbered: list[str] = []
    for name in listed:
        numbered.append(distinct_nickname(name, numbered, names.LONG_NAME))
    return numbered


def _new_card() -> str:
    return new_code(CARD_LENGTH, SystemRandom())
