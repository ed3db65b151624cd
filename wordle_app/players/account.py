"""What a player can do with their history: join devices, download it, delete it."""

import json
from random import SystemRandom

from wordle_app.messages import Message, Refusal
from wordle_app.players import limits
from wordle_app.players.visit import Visit
from wordle_app.rules.codes import new_code, read_code
from wordle_app.store import histories, link_codes, players
from wordle_app.store.database import Database
from wordle_app.store.owned.declaration import exported_time

CODE_LENGTH = 8
CODE_MINUTES = 10


def make_link_code(database: Database, visit: Visit, now: float) -> str:
    code = new_code(CODE_LENGTH, SystemRandom())
    with database.writing() as connection:
        player = limits.admit(connection, visit, now)
        link_codes.add(connection, player, code, now + CODE_MINUTES * 60)
    return code


def link_device(database: Database, visit: Visit, typed: object, now: float) -> None:
    """Make the visitor and the code's owner one player."""
    with database.writing() as connection:
        histories.take_turn(connection)
        limits.check_code_tries(connection, visit, "link", now)
        if owner := link_codes.owner(connection, read_code(typed), now):
            player = limits.admit(connection, visit, now)
            if player == owner:
                raise Refusal(Message("That code is your own. Enter it on your other device."))
            histories.merge(connection, player, owner)
            link_codes.remove(connection, owner)
            return
        limits.count_wrong_code(connection, visit, "link", now)
    raise Refusal(Message("That code is wrong, used or expired."))


def export(database: Database, visit: Visit, now: float) -> str:
    """The player's history as JSON."""
    with database.snapshot() as connection:
        owned = histories.export(connection, players.find(connection, visit.device), now)
    return json.dumps({"format": 1, "exported": exported_time(now), **owned}, indent=1)


def erase(database: Database, visit: Visit) -> None:
    with database.writing() as connection:
        histories.take_turn(connection)
        if player := players.find(connection, visit.device):
            histories.erase(connection, player)
