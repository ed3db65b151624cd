"""Starting the production server."""

import os
import signal
import socket
import sys

import uvicorn
from reflex_base.constants import Env
from reflex_base.environment import environment
from uvicorn.config import STARTUP_FAILURE

from wordle_app.server.build import front_end
from wordle_app.server.checks import check_services
from wordle_app.server.listener import allow_many_sockets, bind, listen
from wordle_app.server.logs import LOGGING
from wordle_app.server.supervisor import Supervisor
from wordle_app.settings import SettingError, pin_paths, settings


def serve(host: str, port: int, workers: int) -> None:
    """Check everything that can be wrong, then serve until SIGINT or SIGTERM."""
    # Unwinding, unlike the default, also ends a build that is under way.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if workers > 1 and not settings().redis_url:
        raise SettingError("--workers above 1 needs REFLEX_REDIS_URL, to share race rooms")
    with bind(host, port) as listener:
        check_services()
        build = front_end()
        pin_paths(os.environ)
        os.chdir(build)
        environment.REFLEX_ENV_MODE.set(Env.PROD)
        environment.REFLEX_SKIP_COMPILE.set(True)
        environment.REFLEX_BACKEND_ONLY.set(True)
        allow_many_sockets()
        config = _config(workers)
        if workers == 1:
            config.load()
        listen(listener, config.backlog)
        print(f"{settings().title} is at {_addresses(host, listener.getsockname()[1])}", flush=True)
        (_run_here if workers == 1 else _run_workers)(config, listener)


def _config(workers: int) -> uvicorn.Config:
    return uvicorn.Config(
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
        log_config=LOGGING,
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=30,  # on a busy machine, 5 s would kill workers as they start
    )


def _run_here(config: uvicorn.Config, listener: socket.socket) -> None:
    server = uvicorn.Server(config)
    # Having shut down cleanly, uvicorn raises the signal again for the handler before its own.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
    server.run([listener])


def _run_workers(config: uvicorn.Config, listener: socket.socket) -> None:
    supervisor = Supervisor(config, sockets=[listener])
    supervisor.run()
    if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
        sys.exit(STARTUP_FAILURE)


def _addresses(host: str, port: int) -> str:
    if host in ("0.0.0.0", "::"):
        local = f"http://localhost:{port}, and on port {port} of this computer's network address"
    else:
        local = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    return f"{settings().public_url} ({local})" if settings().public_url else local
