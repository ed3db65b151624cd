"""PostgreSQL, PgBouncer, Redis and nginx servers of the tests' own, on free loopback ports."""

import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import psutil
import psycopg
import redis

from tests.support.server import ROOT, free_port, wait_until


class Daemon:
    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="wordle-test-"))
        self.run_options: dict[str, Any] = {"cwd": self.folder, "stdout": subprocess.DEVNULL}

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        self.process = subprocess.Popen(
            self.command(), stderr=subprocess.STDOUT, **self.run_options
        )
        wait_until(self.answers, type(self).__name__)

    def stop(self) -> None:
        self.process.send_signal(self.stop_signal)
        self.process.wait(30)

    def command(self) -> list[str]:
        raise NotImplementedError

    def answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Postgres(Daemon):
    stop_signal = signal.SIGINT  # its fast shutdown, which doesn't wait for clients

    def __init__(self, *, durable: bool = False) -> None:
        super().__init__()
        self.fsync = f"--fsync={'on' if durable else 'off'}"
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        self.programs = Path(debian[-1] if debian else shutil.which("initdb") or "initdb").parent
        if os.geteuid() == 0:  # it refuses to run as root
            shutil.chown(self.folder, "nobody")
            self.run_options["user"] = "nobody"
        options = ("-D", "data", "-U", "wordle", "-A", "trust", "-E", "UTF8", "--no-sync")
        subprocess.run([self.programs / "initdb", *options], check=True, **self.run_options)

    def command(self) -> list[str]:
        options = ("-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", self.fsync)
        return [str(self.programs / "postgres"), *options]

    def answers(self) -> bool:
        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self) -> str:
        """The URL of a new, empty database."""
        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}".encode())
        return self._url(name)

    @contextmanager
    def hung(self) -> Iterator[None]:
        """Its processes stop, and their sockets stay open."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        stopped = [parent]
        try:
            for child in parent.children():
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
                    stopped.append(child)
            yield
        finally:
            for process in reversed(stopped):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def _url(self, name: str) -> str:
        return f"postgresql://wordle@127.0.0.1:{self.port}/{name}"


class PgBouncer(Daemon):
    """In transaction mode, with fewer connections to PostgreSQL than a worker has to it."""

    def __init__(self, postgres: Postgres) -> None:
        super().__init__()
        self.postgres = postgres
        if os.geteuid() == 0:
            shutil.chown(self.folder, "nobody")
            self.run_options["user"] = "nobody"

    def new_database(self) -> str:
        return self.postgres.new_database().replace(f":{self.postgres.port}/", f":{self.port}/")

    def command(self) -> list[str]:
        (self.folder / "users").write_text('"wordle" ""')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = trust\nauth_file = users\n"
            "pool_mode = transaction\ndefault_pool_size = 3\n"
        )
        return [shutil.which("pgbouncer") or "/usr/sbin/pgbouncer", "pgbouncer.ini"]


class Redis(Daemon):
    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}"

    def command(self) -> list[str]:
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self) -> bool:
        try:
            with redis.Redis.from_url(self.url) as client:
                return bool(client.ping())
        except redis.RedisError:
            return False


class Nginx(Daemon):
    """`deploy/nginx.conf` with loopback ports and a self-signed certificate. Set `upstreams`."""

    def __init__(self) -> None:
        super().__init__()
        self.http_port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.upstreams: list[int] = []
        self.certificate = self.folder / "fullchain.pem"
        self.folder.chmod(0o711)  # started by root, its workers run as nobody
        key = ("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes")
        names = ("-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1")
        files = ("-keyout", "privkey.pem", "-out", self.certificate)
        command = ["openssl", "req", "-x509", *key, *names, *files]
        subprocess.run(command, check=True, cwd=self.folder, capture_output=True)

    @property
    def log(self) -> str:
        return (self.folder / "error.log").read_text()

    def command(self) -> list[str]:
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        config = (ROOT / "deploy/nginx.conf").read_text()
        [server] = re.findall(r"server app:3000.*;", config)
        for shipped, local in {
            "listen 80;": f"listen 127.0.0.1:{self.http_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            server: "".join(server.replace("app:3000", f"127.0.0.1:{n}") for n in self.upstreams),
            "/etc/nginx/certs": str(self.folder),
            "error_log stderr": "error_log error.log",
            "http {": "http {" + "".join(f"{kind}_temp_path {kind};" for kind in kinds),
        }.items():
            assert shipped in config, shipped
            config = config.replace(shipped, local)
        (self.folder / "nginx.conf").write_text(config)
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        return [program, "-p", str(self.folder), "-c", "nginx.conf", "-g", "daemon off; pid pid;"]
