"""How much one address may do in an hour."""

import ipaddress

from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.players.visit import Visit
from wordle_app.settings import settings
from wordle_app.store import allowances, players
from wordle_app.store.database import do_last

WRONG_CODES_PER_DEVICE = 10
"""Stops one mistyping pupil from using up the tries of a whole school."""


IMPORTED_GAMES_PER_HOUR = 200_000

_TOO_MANY = {
    "players": Message("Too many new players from your network. Try again in an hour."),
    "challenges": Message("Too many new challenges from your network. Try again in an hour."),
    "rooms": Message("Too many new rooms from your network. Try again in an hour."),
    "groups": Message("Too many new groups from your network. Try again in an hour."),
    "lists": Message("Too many new lists from your network. Try again in an hour."),
}


def spend(connection: Connection, visit: Visit, what: str, most: int, now: float) -> None:
    if allowances.spend(connection, f"{what} {_network(visit.address)}", now) > most:
        raise Refusal(_TOO_MANY[what])


def admit(connection: Connection, visit: Visit, now: float) -> int:
    """The visitor's player, made now if this is the first thing they store."""
    if player := players.pin(connection, visit.device):
        return player
    most = settings().limits.players_per_hour
    do_last(connection, lambda: spend(connection, visit, "players", most, now))
    return players.create(connection, visit.device, now)


def count_import(connection: Connection, visit: Visit, games: int, now: float) -> None:
    bucket = f"imports {_network(visit.address)}"
    if allowances.spend(connection, bucket, now, games) > IMPORTED_GAMES_PER_HOUR:
        raise Refusal(Message("Too many imports from your network. Try again in an hour."))


def check_code_tries(connection: Connection, visit: Visit, kind: str, now: float) -> None:
    """Past the limit a right code is refused too, or the refusals would still give it away."""
    for bucket, most in _code_buckets(visit, kind).items():
        if allowances.used(connection, bucket, now) >= most:
            raise Refusal(Message("Too many wrong codes. Try again in an hour."))


def count_wrong_code(connection: Connection, visit: Visit, kind: str, now: float) -> None:
    for bucket in _code_buckets(visit, kind):
        allowances.spend(connection, bucket, now)


def _code_buckets(visit: Visit, kind: str) -> dict[str, int]:
    return {
        f"{kind} codes {_network(visit.address)}": settings().limits.wrong_codes_per_hour,
        f"{kind} codes {visit.device}": WRONG_CODES_PER_DEVICE,
    }


def _network(address: str) -> str:
    """An IPv6 customer has a whole /64 to pick addresses from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
