"""Logging that holds no word and no secret."""

import logging
import traceback
from typing import Any

logger = logging.getLogger(__name__)


class DiscreetFormatter(logging.Formatter):
    """Says where an exception was raised, but not its message, which may quote anything."""

    def formatException(self, ei: Any) -> str:
        return _where(ei[1])


LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"()": DiscreetFormatter, "fmt": "%(asctime)s %(levelname)s %(message)s"}
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # It warns of each malformed request, so a port scanner could fill the disk.
    "loggers": {"uvicorn": {"level": "ERROR"}},
}


def log_handler_error(exception: Exception) -> None:
    logger.error("An event failed\n%s", _where(exception))


def log_browser_error(exception: Exception) -> None:
    """A browser's error report is untrusted text, so it stays out of the log."""


def _where(exception: BaseException | None) -> str:
    frames = "".join(traceback.format_tb(exception.__traceback__ if exception else None))
    return f"Traceback (most recent call last):\n{frames}{type(exception).__name__}"
