"""Trying what the settings name, so that a mistake is one line before the server starts."""

from functools import cache

from redis import Redis, RedisError

from wordle_app.modes import vocabulary
from wordle_app.services import database
from wordle_app.settings import SettingError, settings

REDIS_SECONDS = 3


@cache
def check_services() -> None:
    """Raises SettingError. It leaves no connection open, since the caller may go on to fork."""
    vocabulary.dealt_in(vocabulary.offered()[0].code)
    database().close()
    database.cache_clear()
    if url := settings().redis_url:
        _check_redis(url)


def _check_redis(url: str) -> None:
    try:
        with Redis.from_url(
            url, socket_connect_timeout=REDIS_SECONDS, socket_timeout=REDIS_SECONDS
        ) as redis:
            redis.ping()
    except RedisError as error:
        cause = str(error).partition("\n")[0]
        raise SettingError(f"REFLEX_REDIS_URL: Redis can't be reached: {cause}") from None
    except (TypeError, ValueError):
        raise SettingError("REFLEX_REDIS_URL has an option that Redis doesn't take") from None
