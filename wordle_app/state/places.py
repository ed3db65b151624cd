"""Where a finished daily puts the player in their groups."""

import time
from contextlib import suppress
from typing import Any, TypedDict

import reflex as rx

from wordle_app.groups import standings
from wordle_app.groups.standings import Place
from wordle_app.messages import Message, Ordinal
from wordle_app.rules import PuzzleId
from wordle_app.services import database
from wordle_app.state.visitor import visit_of
from wordle_app.store.database import StoreError


class Row(TypedDict):
    path: str
    name: str
    places: list[str]


class PlacesState(rx.State):
    puzzle: rx.Field[str] = rx.field("")
    rows: rx.Field[list[Row]] = rx.field(default_factory=list)

    @rx.event
    async def load(self, browser: Any = None, puzzle: Any = None) -> None:
        visit, played = visit_of(self, browser), PuzzleId.read(puzzle)
        with suppress(StoreError):  # the result does without
            self.rows = [
                Row(path=each.path, name=each.name, places=list(map(visit.say, _worded(each))))
                for each in await database().run(standings.places_of, visit, played, time.time())
            ]
            self.puzzle = str(played)


def _worded(place: Place) -> list[Message]:
    today = Message("{place} today", place=Ordinal(place.today))
    this_week = Message("{place} this week", place=Ordinal(place.this_week))
    return [said for said, number in ((today, place.today), (this_week, place.this_week)) if number]
