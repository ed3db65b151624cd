"""What a page posts instead of sending it on its socket: the cookie's renewal, and files."""

import asyncio
import json
import time
from collections.abc import Callable
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import urlsplit

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from wordle_app.groups import access, drafts, lists
from wordle_app.messages import Refusal
from wordle_app.modes.source import BY_MODE
from wordle_app.players import importing, linking
from wordle_app.players.visit import SECRET, Visit, device_of, read_visit
from wordle_app.rules.sent import matching
from wordle_app.server.guards import own_origin
from wordle_app.services import costly_requests, database, followers, hub
from wordle_app.settings import settings
from wordle_app.state.import_preview import preview_of
from wordle_app.state.visitor import FAILURES, explain
from wordle_app.store.database import Database, StoreError
from wordle_app.store.groups import topic_of
from wordle_app.words.file_text import MAX_BYTES

PATH = "/_player"
COOKIE = "wordle_secret"
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers keep one."""
HEAD_BYTES = 4096
UPLOAD_SECONDS = 300

_Work = Callable[[Database, Visit, dict[str, Any], IO[bytes]], Any]


def player_routes(app: ASGIApp) -> ASGIApp:
    """Each body is a line of JSON, and then any file. That needs no preflight."""
    handlers = {PATH: _remember, f"{PATH}/import": _import, f"{PATH}/list": _list}

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        handler = handlers.get(scope["path"]) if scope.get("method") == "POST" else None
        if handler is None:
            await app(scope, receive, send)
            return
        request = Request(scope, receive)
        response = Response(status_code=403)
        if own_origin(request.headers):
            try:
                response = await handler(request)
            except (_Malformed, ClientDisconnect, TimeoutError):
                response = Response(status_code=400)
            if origin := request.headers.get("origin"):
                response.headers["Access-Control-Allow-Origin"] = origin
                response.headers["Access-Control-Allow-Credentials"] = "true"
        response.headers["Cache-Control"] = "no-store"
        await response(scope, receive, send)

    return route


class _Malformed(Exception):
    """No page sends such a request."""


async def _remember(request: Request) -> Response:
    """The cookie copies the browser's secret, unless that is a stopgap for one that was wiped."""
    with await _body(request, HEAD_BYTES) as body:
        sent = _head(body)
    if not (secret := matching(sent.get("secret"), SECRET)):
        raise _Malformed
    remembered = matching(request.cookies.get(COOKIE), SECRET)
    if sent.get("stopgap") is True and remembered not in ("", secret):
        try:
            await database().run(linking.rejoin, device_of(secret), device_of(remembered))
            secret = remembered
        except Refusal:
            pass  # the cookie is of somebody who had signed in here, and is never merged
        except StoreError:
            return Response(status_code=503)  # both secrets stay, for the next visit to try again
    response = JSONResponse({"secret": secret})
    response.headers["Set-Cookie"] = f"{COOKIE}={secret}; {_cookie_attributes(request)}"
    return response


def _cookie_attributes(request: Request) -> str:
    # Its path keeps it off the socket, whose headers Reflex hands to the page.
    attributes = f"Max-Age={COOKIE_SECONDS}; Path={PATH}; HttpOnly"
    page = urlsplit(request.headers.get("origin", ""))
    if page.scheme != "https":
        return f"{attributes}; SameSite=Lax"
    if request.headers.get("sec-fetch-site") == "cross-site":
        return f"{attributes}; Secure; SameSite=None; Partitioned"
    return f"{attributes}; Secure; SameSite=Lax"


async def _import(request: Request) -> Response:
    _, reply = await _upload(request, importing.MOST_BYTES, _take)
    if not (reply["failed"] or reply["preview"]):
        await followers().check(database())
    return JSONResponse(reply)


async def _list(request: Request) -> Response:
    visit, reply = await _upload(request, MAX_BYTES, _edit)
    if not (reply["failed"] or reply["preview"]):
        hub().changed(topic_of(access.addressed(visit)))
    return JSONResponse(reply)


async def _upload(request: Request, most: int, work: _Work) -> tuple[Visit, dict[str, Any]]:
    """Answers as an action does. `work` gives a preview, or saves. Nothing is kept in between."""
    with await _body(request, HEAD_BYTES + most) as body:
        sent = _head(body)
        browser = sent.get("browser")
        if not isinstance(browser, dict) or not matching(browser.get("secret"), SECRET):
            raise _Malformed
        visit = read_visit(browser, tab="", address=_address(request), now=time.time())
        try:
            async with costly_requests().turn(visit.device):
                preview = await database().run_costly(work, visit, sent, body)
        except FAILURES as failure:
            return visit, {"failed": True, "text": visit.say(explain(failure))}
    return visit, {"failed": False, "text": "", "preview": preview}


def _edit(opened: Database, visit: Visit, sent: dict[str, Any], body: IO[bytes]) -> Any:
    if sent.get("save") is True:
        lists.publish(opened, visit, sent, _parsed(body.read()), time.time())
        return None
    if sent.get("open") is True:
        return drafts.of_list(opened, visit)
    return drafts.of_file(opened, visit, sent, body.read())


def _take(opened: Database, visit: Visit, sent: dict[str, Any], body: IO[bytes]) -> Any:
    found = importing.understand(opened, visit, sent, body.read(), BY_MODE, time.time())
    if found.names or sent.get("save") is not True:
        return preview_of(found, visit)
    importing.save(opened, visit, found, time.time())
    return None


async def _body(request: Request, most: int) -> IO[bytes]:
    """It stops a little past `most` bytes. A large one waits for its turn on disk."""
    body = SpooledTemporaryFile(2**16)  # noqa: SIM115
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            async for chunk in request.stream():
                body.write(chunk)
                if body.tell() > most:
                    break
    except BaseException:
        body.close()
        raise
    body.seek(0)
    return body


def _head(body: IO[bytes]) -> dict[str, Any]:
    if not isinstance(sent := _parsed(body.readline(HEAD_BYTES)), dict):
        raise _Malformed
    return sent


def _parsed(text: bytes) -> object:
    try:
        sent = json.loads(text)
        json.dumps(sent, ensure_ascii=False).encode()  # half a surrogate pair couldn't be quoted
    except (ValueError, RecursionError):
        raise _Malformed from None
    return sent


def _address(request: Request) -> str:
    """Each trusted proxy adds the address that it was reached from."""
    chain = ",".join(request.headers.getlist("x-forwarded-for")).replace(",", " ").split()
    if 0 < (hops := settings().proxy_hops) <= len(chain):
        return chain[-hops]
    return request.client.host if request.client else ""
