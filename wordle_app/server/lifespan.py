"""A worker's services, from start-up to shutdown, and the route that reports on them."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator

from sqlalchemy import select
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from wordle_app.modes import coaching, upkeep, vocabulary
from wordle_app.services import coach, database, followers, hub
from wordle_app.settings import settings
from wordle_app.store.database import Database, StoreError
from wordle_app.store.tables import deployment

HEALTH_PATHS = ("/health", "/_health")


@contextlib.asynccontextmanager
async def run_services() -> AsyncIterator[None]:
    database()
    vocabulary.dealt_in(settings().languages[0]).answers()
    loops = (hub().relay.run(), followers().run(database()), _keep_tidy())
    loops += (coaching.keep_scoring(database(), coach()),)
    tasks = list(map(asyncio.create_task, loops))
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, hub().close(), return_exceptions=True)
        coach().close()
        database().close()


def health(app: ASGIApp) -> ASGIApp:
    """Answers 200 while the database does. Games go on without Redis, so that is only reported."""

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] not in HEALTH_PATHS:
            await app(scope, receive, send)
            return
        report = {"database": True}
        try:
            await database().run(_probe)
        except StoreError:
            report["database"] = False
        if settings().redis_url:
            report["redis"] = hub().relay.connected
        status = 200 if report["database"] else 503
        await JSONResponse(report, status, {"Cache-Control": "no-store"})(scope, receive, send)

    return route


def _probe(opened: Database) -> None:
    with opened.reading() as connection:
        connection.execute(select(deployment.c.name)).all()


async def _keep_tidy() -> None:
    while True:
        with contextlib.suppress(StoreError):
            await database().run_costly(upkeep.tidy, time.time())
        await asyncio.sleep(upkeep.INTERVAL_SECONDS)
