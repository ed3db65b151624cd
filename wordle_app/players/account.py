"""What a player can do with their history: see what it holds, download it, delete it."""

import json
from dataclasses import dataclass, field

from wordle_app.players.visit import Visit
from wordle_app.rules.records import Record
from wordle_app.store import (
    changes,
    devices,
    histories,
    imported_games,
    link_codes,
    players,
    records,
    recovery_keys,
)
from wordle_app.store.changes import Kind
from wordle_app.store.database import Database
from wordle_app.store.devices import Device
from wordle_app.store.owned.declaration import exported_time

FORMAT = 1


@dataclass(frozen=True)
class Overview:
    devices: list[Device] = field(default_factory=list)
    code: str = ""
    recoverable: bool = False
    records: dict[str, Record] = field(default_factory=dict)
    imported_games: int = 0


def overview(database: Database, visit: Visit, now: float) -> Overview:
    """Also names the visitor's device, since every device that is linked passes through here."""
    with database.reading() as connection:
        if not (player := players.find(connection, visit.device)):
            return Overview()
        found = Overview(
            devices.of_player(connection, player),
            link_codes.of_player(connection, player, now),
            recovery_keys.held_by(connection, player),
            records.of_player(connection, player),
            imported_games.count(connection, player),
        )
    if visit.agent and any(d.secret_hash == visit.device and not d.label for d in found.devices):
        with database.writing() as connection:
            devices.change(connection, visit.device, label=visit.agent)
    return found


def export(database: Database, visit: Visit, now: float) -> str:
    """The player's history as JSON."""
    with database.snapshot() as connection:
        owned = histories.export(connection, players.find(connection, visit.device), now)
    return json.dumps({"format": FORMAT, "exported": exported_time(now), **owned}, indent=1)


def erase(database: Database, visit: Visit, now: float) -> Kind:
    with database.writing() as connection:
        histories.take_turn(connection)
        if not (player := players.find(connection, visit.device)):
            return Kind.ERASED
        linked = [device.secret_hash for device in devices.of_player(connection, player)]
        histories.erase(connection, player)
        kind = Kind.ERASED_LINKED if len(linked) > 1 else Kind.ERASED
        changes.add(connection, linked, kind, now)
    return kind
