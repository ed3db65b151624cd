"""Joining a device to a player, and parting them."""

import re
import secrets

from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.players import limits
from wordle_app.players.visit import Visit, address, device_of
from wordle_app.rules.codes import read_code
from wordle_app.store import changes, devices, histories, link_codes, players, recovery_keys
from wordle_app.store.changes import Kind
from wordle_app.store.database import Database

CODE_MINUTES = 10

_KEY = re.compile(r"#key=([0-9a-z]*)", re.ASCII | re.IGNORECASE)


def make_link_code(database: Database, visit: Visit, now: float) -> str:
    with database.writing() as connection:
        player = limits.admit(connection, visit, now)
        return link_codes.add(connection, player, now + CODE_MINUTES * 60)


def make_recovery_link(database: Database, visit: Visit, now: float) -> str:
    """Its path. The key is in the fragment, which reaches no server's log."""
    with database.writing() as connection:
        key = recovery_keys.replace(connection, limits.admit(connection, visit, now))
        devices.change(connection, visit.device, label=visit.agent)
    return f"{address(visit.language, '/data')}#key={key}"


def offer_recovery(database: Database, visit: Visit) -> bool:
    """True once for each player who has no recovery link."""
    with database.reading() as connection:
        player = players.find(connection, visit.device)
        if not player or not recovery_keys.offer_is_due(connection, player):
            return False
    with database.writing() as connection:
        recovery_keys.mark_offered(connection, player)
    return True


def link_device(database: Database, visit: Visit, typed: object, now: float) -> None:
    """Make the visitor one player with the owner of a code or a recovery link."""
    key = _KEY.search(typed) if isinstance(typed, str) else None
    with database.writing() as connection:
        histories.take_turn(connection)
        limits.check_code_tries(connection, visit, "link", now)
        if key:
            owner = recovery_keys.owner(connection, key[1].lower())
        else:
            owner = link_codes.owner(connection, read_code(typed), now)
        if owner:
            player = limits.admit(connection, visit, now)
            if player == owner:
                if key:
                    raise Refusal(Message("This device already has that history."))
                raise Refusal(Message("That code is your own. Enter it on your other device."))
            histories.merge(connection, player, owner)
            link_codes.remove(connection, owner)
            devices.change(connection, visit.device, label=visit.agent, linked_at=now)
            announce(connection, owner, Kind.LINKED, now)
            return
        limits.count_wrong_code(connection, visit, "link", now)
    if key:
        raise Refusal(Message("That link is cut short, or has been replaced."))
    raise Refusal(Message("That code is wrong, used or expired."))


def unlink(database: Database, visit: Visit, tag: object, now: float) -> None:
    """The device with that `changes.tag_of` starts afresh. The others keep the history."""
    with database.writing() as connection:
        histories.take_turn(connection)
        player = players.find(connection, visit.device)
        linked = [d.secret_hash for d in devices.of_player(connection, player)] if player else []
        device = next((each for each in linked if changes.tag_of(each) == tag), None)
        if not player or device is None or len(linked) < 2:
            raise Refusal(Message("That device is no longer linked."))
        devices.remove(connection, device)
        link_codes.remove(connection, player)  # the device may have seen it
        announce(connection, player, Kind.OTHER, now)
        changes.add(connection, [device], Kind.UNLINKED, now)


def sign_in(database: Database, visit: Visit, player: int, now: float) -> str:
    """A fresh secret that is `player`. Nothing is merged, and an earlier sign-in ends."""
    secret = secrets.token_hex(32)
    with database.writing() as connection:
        if not players.hold(connection, player):
            raise Refusal(Message("Something went wrong. Try again."))
        if devices.is_borrowed(connection, visit.device):
            devices.remove(connection, visit.device)
        devices.borrow(connection, device_of(secret), player, now)
    return secret


def sign_out(database: Database, visit: Visit) -> None:
    """The visitor's secret stops working. Their player stays."""
    with database.writing() as connection:
        devices.remove(connection, visit.device)


def rejoin(database: Database, stopgap: str, remembered: str) -> None:
    """Bring along what a browser played under a new secret before its cookie gave the old one."""
    with database.reading() as connection:
        if not players.find(connection, stopgap):
            return
    with database.writing() as connection:
        histories.take_turn(connection)
        player, owner = players.find(connection, stopgap), players.find(connection, remembered)
        if devices.is_borrowed(connection, remembered):
            raise Refusal(Message("Something went wrong. Try again."))
        if player and owner:
            if player != owner:
                histories.merge(connection, player, owner)
            devices.remove(connection, stopgap)
        elif player:
            devices.change(connection, stopgap, secret_hash=remembered)


def announce(connection: Connection, player: int, kind: Kind, now: float) -> None:
    """Have the open tabs of all the player's devices catch up."""
    linked = (device.secret_hash for device in devices.of_player(connection, player))
    changes.add(connection, linked, kind, now)
