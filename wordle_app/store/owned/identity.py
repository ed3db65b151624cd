"""What proves who a player is. None of it is exported, so a history file is safe to pass on."""

from sqlalchemy import Connection

from wordle_app.store import link_codes, tables
from wordle_app.store.owned.declaration import Owned


def _spend_code(connection: Connection, source: int, _target: int) -> None:
    link_codes.remove(connection, source)


OWNED = (
    Owned(tables.devices.c.player_id, merge=None, erase=None, export=None, keeps_player=False),
    Owned(tables.link_codes.c.player_id, merge=_spend_code, erase=None, export=None),
    Owned(tables.recovery_keys.c.player_id, merge=None, erase=None, export=None),
)
