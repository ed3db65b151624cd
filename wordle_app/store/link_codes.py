"""Single-use codes that join a second device to a player."""

from random import Random

from sqlalchemy import Connection, delete, insert, select

from wordle_app.rules.codes import new_code
from wordle_app.store.deployment import keyed_hash
from wordle_app.store.tables import link_codes

LENGTH = 8


def add(connection: Connection, player: int, expires_at: float) -> str:
    """A new code for the player, in place of any earlier one."""
    remove(connection, player)
    code = _code(connection, player, expires_at)
    connection.execute(
        insert(link_codes).values(
            code_hash=keyed_hash(connection, code), player_id=player, expires_at=expires_at
        )
    )
    return code


def of_player(connection: Connection, player: int, now: float) -> str:
    """The player's code while it works, else ""."""
    live = (link_codes.c.player_id == player, link_codes.c.expires_at > now)
    expires_at = connection.scalar(select(link_codes.c.expires_at).where(*live))
    code = _code(connection, player, expires_at) if expires_at else ""
    return code if code and owner(connection, code, now) == player else ""


def owner(connection: Connection, code: str, now: float) -> int | None:
    return connection.scalar(
        select(link_codes.c.player_id).where(
            link_codes.c.code_hash == keyed_hash(connection, code), link_codes.c.expires_at > now
        )
    )


def remove(connection: Connection, player: int) -> None:
    connection.execute(delete(link_codes).where(link_codes.c.player_id == player))


def remove_expired(connection: Connection, now: float) -> None:
    connection.execute(delete(link_codes).where(link_codes.c.expires_at <= now))


def _code(connection: Connection, player: int, expires_at: float) -> str:
    """Made from its row and the deployment's secret, so that a page can show it again."""
    return new_code(LENGTH, Random(keyed_hash(connection, f"link {player} {float(expires_at)}")))
