"""The guesses that a list refused a player."""

from typing import Any

from sqlalchemy import Connection

from wordle_app.store import lists
from wordle_app.store.owned.declaration import Export, Owned, drop_clashes
from wordle_app.store.tables import misspellings


def _export(connection: Connection, player: int, _now: float) -> list[dict[str, Any]]:
    """Without the word, which the player may have yet to find."""
    return [{"typed": typed} for _, _, typed in lists.misspelled(connection, [player])]


_PLAYER = misspellings.c.player_id

OWNED = (
    Owned(
        _PLAYER,
        merge=drop_clashes(_PLAYER, misspellings.c.puzzle, misspellings.c.typed),
        erase=None,
        export=Export("misspellings", _export),
    ),
)
