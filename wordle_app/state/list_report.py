"""How one word list has gone."""

import re
import time
from typing import Any, TypedDict

import reflex as rx

from wordle_app.groups import access, list_report, lists
from wordle_app.groups.list_report import Column, Report
from wordle_app.messages import Message, Refusal
from wordle_app.players.costly import TOO_MANY
from wordle_app.players.visit import Visit
from wordle_app.rules import Status
from wordle_app.services import database, hub
from wordle_app.state.actions import action
from wordle_app.state.costly import run_costly
from wordle_app.state.updates import update
from wordle_app.state.visitor import FAILURES, explain, visit_of
from wordle_app.store.groups import topic_of

WORDS_A_PAGE = 50
REFRESH_SECONDS = 5
REST = 20
"""A long report is read again only after this many times as long as it took."""


class Row(TypedDict):
    name: str
    solved: int
    marks: list[str]


class Finished(TypedDict):
    word: str
    mark: str
    meaning: str
    misspelled: str


class ListReportState(rx.State):
    path: rx.Field[str] = rx.field("")
    """The address that these vars are about."""
    problem: rx.Field[str] = rx.field("")
    name: rx.Field[str] = rx.field("")
    to_play: rx.Field[int] = rx.field(0)
    page: rx.Field[int] = rx.field(0)
    pages: rx.Field[int] = rx.field(1)
    words: rx.Field[list[tuple[str, bool]]] = rx.field(default_factory=list)
    """The table's columns: each word, and whether it has been removed."""
    rows: rx.Field[list[Row]] = rx.field(default_factory=list)
    # Each of these is words, with a line about each.
    hardest: rx.Field[list[tuple[str, str]]] = rx.field(default_factory=list)
    misspelled: rx.Field[list[tuple[str, str]]] = rx.field(default_factory=list)
    finished: rx.Field[list[Finished]] = rx.field(default_factory=list)
    """What a member sees in place of all that."""

    _fresh_until: float = 0.0

    @rx.event
    async def load(self, browser: Any = None, page: Any = None) -> None:
        """The page asks again and again, so that the report follows a lesson."""
        visit, began = visit_of(self, browser), time.time()
        if self.path != visit.route:
            self.reset()
        elif began < self._fresh_until and page is None:
            return
        try:
            report = await run_costly(self, list_report.read, visit)
        except FAILURES as failure:
            if not self.name or (isinstance(failure, Refusal) and failure.message != TOO_MANY):
                update(self, name="", problem=visit.say(explain(failure)))
        else:
            update(self, **_shown(report, visit, page if type(page) is int else self.page))
        update(self, path=visit.route)
        self._fresh_until = began + max(REFRESH_SECONDS, REST * (time.time() - began))

    @rx.event
    def leave(self) -> None:
        self.reset()

    @action
    async def download(self, visit: Visit) -> Any:
        report = await run_costly(self, list_report.read, visit)
        name = re.sub(r"\W+", "-", report.name).strip("-") or "report"
        data = list_report.as_csv(report, visit)
        return rx.download(data=data, filename=f"{name}.csv", mime_type="text/csv")

    @action
    async def race(self, visit: Visit) -> Any:
        code = await database().run(lists.race, visit, time.time())
        hub().changed(topic_of(access.addressed(visit)))
        return rx.redirect(f"/race/{code}")

    @action
    async def delete(self, visit: Visit) -> Any:
        group = await run_costly(self, lists.delete, visit)
        hub().changed(group.topic)
        return rx.redirect(group.path, replace=True)


def _shown(report: Report, visit: Visit, page: int) -> dict[str, Any]:
    pages = range(0, len(report.columns) or 1, WORDS_A_PAGE)
    page = min(max(page, 0), len(pages) - 1)
    columns = report.columns[pages[page] :][:WORDS_A_PAGE]
    shown = {
        "problem": "",
        "name": report.name,
        "to_play": report.to_play,
        "page": page,
        "pages": len(pages),
    }
    if not report.of_everybody:
        (player,) = report.names
        finished = [
            Finished(
                word=each.word,
                mark=each.mark(player),
                meaning=each.meaning,
                misspelled=", ".join(each.misspellings),
            )
            for each in columns
        ]
        return shown | {"finished": finished}
    return shown | {
        "words": [(each.word, each.removed) for each in columns],
        "rows": [
            Row(
                name=name,
                solved=report.count(player, Status.WON),
                marks=[each.mark(player) for each in columns],
            )
            for player, name in report.names.items()
        ],
        "hardest": [(each.word, visit.say(_difficulty(each))) for each in report.hardest],
        "misspelled": [(each.word, each.typed) for each in columns if each.misspellings],
    }


def _difficulty(column: Column) -> Message:
    return Message(
        "Average guesses: {average} · Not solved: {missed}",
        average=round(column.average, 1),
        missed=column.missed,
    )
