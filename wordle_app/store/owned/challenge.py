"""The challenges that a player made or signed. An erased maker's links go on working, nameless."""

from typing import Any

from sqlalchemy import Connection

from wordle_app.store import challenges, tables
from wordle_app.store.owned.declaration import Export, Owned, drop_clashes


def _export(connection: Connection, player: int, _now: float) -> list[dict[str, Any]]:
    made = challenges.made_by(connection, player)
    return [
        {
            "path": f"/c/{each.id}",
            "word": each.word,
            "language": each.language,
            "name": each.maker_name,
            "clue": each.clue,
        }
        for each in made
    ]


def _export_names(connection: Connection, player: int, _now: float) -> list[dict[str, Any]]:
    signed = challenges.signed_by(connection, player)
    return [{"path": f"/c/{challenge}", "name": name} for challenge, name in signed.items()]


_SIGNER = tables.signatures.c.player_id

OWNED = (
    Owned(
        tables.challenges.c.maker_id,
        merge=None,
        erase=challenges.forget_maker,
        export=Export("challenges", _export),
    ),
    Owned(
        _SIGNER,
        merge=drop_clashes(_SIGNER, tables.signatures.c.challenge_id),
        erase=None,
        export=Export("signatures", _export_names),
    ),
)
