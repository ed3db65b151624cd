"""The server's listening socket."""

import contextlib
import ipaddress
import os
import re
import socket

from wordle_app.settings import SettingError

_LABEL = re.compile(r"[\w-]{1,63}", re.ASCII)


def bind(host: str, port: int) -> socket.socket:
    """Take the port. Nobody can connect until `listen`."""
    family, listener = _family(host), None
    try:
        listener = socket.socket(family, proto=socket.IPPROTO_TCP)
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
    except OSError as error:
        if listener:
            listener.close()
        raise _refused(host, port, error) from None
    return listener


def listen(listener: socket.socket, backlog: int) -> None:
    try:
        listener.listen(backlog)
    except OSError as error:  # another server bound the port too, and listened first
        host, port, *_ = listener.getsockname()
        raise _refused(host, port, error) from None


def allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files would cap the number of players."""
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _family(host: str) -> socket.AddressFamily:
    with contextlib.suppress(ValueError):
        ipaddress.IPv6Address(host)
        return socket.AF_INET6
    # An empty host, as from an unset shell variable, would let the whole network in.
    if not all(_LABEL.fullmatch(label) for label in host.split(".")):
        raise SettingError(f"--host must be an IP address or a name, with no port, not {host!r}")
    return socket.AF_INET


def _refused(host: str, port: int, error: OSError) -> SettingError:
    advice = "Choose another with --host or --port"
    return SettingError(f"Can't listen on {host} port {port}: {error.strerror}. {advice}")
