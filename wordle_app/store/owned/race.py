"""A player's seats. They last for hours, and a race's games are exported with the others."""

from wordle_app.store.owned.declaration import Owned, drop_clashes
from wordle_app.store.tables import seats

OWNED = (
    Owned(
        seats.c.player_id,
        merge=drop_clashes(seats.c.player_id, seats.c.room_id),
        erase=None,
        export=None,
    ),
)
