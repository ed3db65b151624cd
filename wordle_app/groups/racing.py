"""Races that are started from a group."""

from wordle_app.groups import access
from wordle_app.modes import vocabulary
from wordle_app.players.visit import Visit
from wordle_app.race.making import Plan, make_room
from wordle_app.store import groups, rooms
from wordle_app.store.database import Database
from wordle_app.store.rooms import Options
from wordle_app.words import WordList

OFFERED_SECONDS = 30 * 60
"""For how long after anything last happened in it a room is offered to the members."""


def start(database: Database, visit: Visit, words: WordList | None, now: float) -> str:
    """Make a room with a seat for every member, and return its code. A teacher only runs it."""
    with database.reading() as connection:
        group, member = access.member(connection, visit)
        if group.is_class:
            access.owner(connection, visit)
        guests = [(each.player, each.name) for each in groups.members_of(connection, group)]
    words = words or vocabulary.dealt_in(group.language)
    plan = Plan(
        words,
        member.name,
        Options(length=0) if words.own else Options(),
        guests,
        racing=not group.is_class,
        family_safe=group.is_class,
        origin=group.topic,
    )
    return make_room(database, visit, plan, now)


def current(database: Database, visit: Visit, now: float) -> str:
    """The code of the group's room, unless its match is over."""
    with database.reading() as connection:
        group, _ = access.member(connection, visit)
        code = rooms.latest_of(connection, group.topic, now - OFFERED_SECONDS)
        room = code and rooms.find(connection, code)
        return room.code if room and not room.finished else ""
