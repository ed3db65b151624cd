"""Guards on HTTP: who may open a socket, and the headers on every response."""

from urllib.parse import urlsplit

from reflex.utils.exec import is_prod_mode
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordle_app.server.sockets import Frames, proper_handshake
from wordle_app.settings import settings

_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
}
_HTTPS_HEADERS = {
    "Strict-Transport-Security": "max-age=31536000",
    "Cross-Origin-Opener-Policy": "same-origin",
}


class SiteGuard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        https = (settings().public_url or "").startswith("https:")
        self.headers = _HEADERS | (_HTTPS_HEADERS if https else {})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self.headers)
            await send(message)

        if scope["type"] == "websocket":
            if proper_handshake(scope) and own_origin(Headers(scope=scope)):
                frames = Frames(scope, receive, send, settings().limits.events_per_second)
                await self.app(scope, frames, send)
            else:
                await send({"type": "websocket.close", "code": 1008})
        elif scope["type"] == "http" and scope["path"].startswith("/_event"):
            refusal = PlainTextResponse("This address takes WebSocket connections only.", 400)
            await refusal(scope, receive, send_with_headers)
        else:
            await self.app(scope, receive, send_with_headers)


def own_origin(headers: Headers) -> bool:
    """Browsers always name the page that opens a socket. Other programs may leave it out."""
    origin, host = headers.get("origin"), headers.get("host", "")
    if origin is None or origin == settings().public_url:
        return True
    try:
        page, server = urlsplit(origin), urlsplit(f"//{host}")
    except ValueError:
        return False
    # In development, Reflex serves the page and the socket on two ports of one host.
    return origin in (f"http://{host}", f"https://{host}") or (
        not is_prod_mode() and page.hostname == server.hostname
    )
