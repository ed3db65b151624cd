"""The secret that a deployment makes once, with its database."""

import hmac

from sqlalchemy import Connection, select

from wordle_app.store.tables import deployment

_SECRET = select(deployment.c.value).where(deployment.c.name == "secret")


def keyed_hash(connection: Connection, text: str) -> str:
    """A hash of `text` that nobody can work out from the source code."""
    secret: str = connection.execute(_SECRET).scalar_one()
    return hmac.digest(secret.encode(), text.encode(), "sha256").hex()
