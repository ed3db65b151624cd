"""All that a player owns. Linking, export, deletion and clean-up go by this list.

A test checks it against the foreign keys to `players`.
"""

from wordle_app.store.owned import challenge, group, identity, imported, lists, play, race

OWNED = (
    *identity.OWNED,
    *play.OWNED,
    *imported.OWNED,
    *challenge.OWNED,
    *race.OWNED,
    *group.OWNED,
    *lists.OWNED,
)
