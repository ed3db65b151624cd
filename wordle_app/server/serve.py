"""Starting the production server."""

import contextlib
import os
import signal
import socket
from typing import Any

import uvicorn
from redis import Redis, RedisError
from reflex_base.constants import Env
from reflex_base.environment import environment
from uvicorn.supervisors import Multiprocess

from wordle_app.modes import vocabulary
from wordle_app.server.build import front_end
from wordle_app.services import database
from wordle_app.settings import SettingError, pin_paths, settings

_LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "loggers": {
        name: {"handlers": ["stderr"], "level": "WARNING", "propagate": False}
        for name in ("wordle_app", "uvicorn")
    },
}


def serve(host: str, port: int, workers: int) -> None:
    """Check everything that can be wrong, then serve until SIGINT or SIGTERM."""
    if workers > 1 and not settings().redis_url:
        raise SettingError("--workers above 1 needs REFLEX_REDIS_URL, to share race rooms")
    vocabulary.host_words()
    listener = _bind(host, port)
    database()
    _check_redis()
    build = front_end()
    pin_paths(os.environ)
    os.chdir(build)
    environment.REFLEX_ENV_MODE.set(Env.PROD)
    environment.REFLEX_SKIP_COMPILE.set(True)
    environment.REFLEX_BACKEND_ONLY.set(True)
    _allow_many_sockets()
    config = uvicorn.Config(
        "wordle_app.server.worker:create",
        factory=True,
        workers=workers,
        ws="websockets-sansio",
        ws_max_size=settings().limits.message_bytes,
        ws_per_message_deflate=False,
        ws_ping_interval=None,  # Socket.IO has its own
        proxy_headers=False,
        server_header=False,
        access_log=False,  # addresses hold tab tokens and challenge links
        log_config=_LOGGING,
        timeout_graceful_shutdown=5,
    )
    if workers == 1:
        config.load()
    try:
        listener.listen(config.backlog)
    except OSError as error:
        raise SettingError(f"Can't listen on {host} port {port}: {error.strerror}") from None
    print(f"{settings().title} is at {_addresses(host, listener.getsockname()[1])}", flush=True)
    if workers > 1:
        Multiprocess(config, sockets=[listener]).run()
        return
    # Having shut down cleanly, uvicorn raises the signal again.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: None)
    uvicorn.Server(config).run([listener])


def _bind(host: str, port: int) -> socket.socket:
    listener = socket.socket(
        socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP
    )
    if os.name == "posix":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        advice = "Choose another with --host or --port"
        raise SettingError(
            f"Can't listen on {host} port {port}: {error.strerror}. {advice}"
        ) from None
    return listener


def _check_redis() -> None:
    if url := settings().redis_url:
        try:
            with Redis.from_url(url, socket_connect_timeout=3, socket_timeout=3) as redis:
                redis.ping()
        except (RedisError, ValueError) as error:
            raise SettingError(f"REFLEX_REDIS_URL: Redis can't be reached: {error}") from None


def _allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files would cap the number of players."""
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _addresses(host: str, port: int) -> str:
    if host in ("0.0.0.0", "::"):
        local = f"http://localhost:{port}, and on port {port} of this computer's network address"
    else:
        local = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    return f"{settings().public_url} ({local})" if settings().public_url else local
