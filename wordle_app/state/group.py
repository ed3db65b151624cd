"""One browser's view of a group. The hub pushes it."""

import asyncio
import time
from dataclasses import replace
from typing import Any, TypedDict

import reflex as rx

from wordle_app.groups import access, joining
from wordle_app.groups.view import Line, Look, Person, Phase, Rank, View, Winner
from wordle_app.groups.watcher import GroupWatcher, Onlooker
from wordle_app.messages import Refusal
from wordle_app.players.visit import Visit, address
from wordle_app.rules import days
from wordle_app.services import database, hub
from wordle_app.state.pushing import pusher, sender
from wordle_app.state.qr import qr_code
from wordle_app.state.updates import update
from wordle_app.state.visitor import site_url, visit_of
from wordle_app.state.ways import route_to
from wordle_app.store import groups
from wordle_app.store.database import StoreError

MOST_NEWER_LINES = 16


class Card(TypedDict):
    name: str
    code: str
    qr_code: str


class GroupState(rx.State):
    """For pages to read. A handler asks `groups.access` instead."""

    path: rx.Field[str] = rx.field("")
    """The address that these vars are about."""
    site: rx.Field[str] = rx.field("")
    """Its address in the group's language."""
    qr_code: rx.Field[str] = rx.field("")

    # The fields of `groups.view.View`.
    phase: rx.Field[str] = rx.field(Phase.LOADING.value)
    advice: rx.Field[str] = rx.field("")
    id: rx.Field[str] = rx.field("")
    name: rx.Field[str] = rx.field("")
    language: rx.Field[str] = rx.field("")
    direction: rx.Field[str] = rx.field("ltr")
    is_class: rx.Field[bool] = rx.field(False)
    league: rx.Field[bool] = rx.field(False)
    invitation: rx.Field[str] = rx.field("")
    revision: rx.Field[int] = rx.field(0)
    member: rx.Field[int] = rx.field(0)
    nickname: rx.Field[str] = rx.field("")
    role: rx.Field[str] = rx.field("")
    is_owner: rx.Field[bool] = rx.field(False)
    is_pupil: rx.Field[bool] = rx.field(False)
    sees_others: rx.Field[bool] = rx.field(False)
    tab: rx.Field[str] = rx.field("")
    boards: rx.Field[int] = rx.field(1)
    day: rx.Field[str] = rx.field("")
    play_path: rx.Field[str] = rx.field("")
    winners: rx.Field[list[Winner]] = rx.field(default_factory=list)
    scale: rx.Field[list[tuple[int, int]]] = rx.field(default_factory=list)
    people: rx.Field[list[Person]] = rx.field(default_factory=list)

    # Sent to the page, and never set here: see `_Screen`.
    order: rx.Field[list[int]] = rx.field(default_factory=list)
    lines: rx.Field[dict[int, Line]] = rx.field(default_factory=dict)
    newer: rx.Field[dict[int, Line]] = rx.field(default_factory=dict)
    """Those that have changed since `lines` was sent."""
    played: rx.Field[int] = rx.field(0)
    ranks: rx.Field[list[Rank]] = rx.field(default_factory=list)
    cards: rx.Field[list[Card]] = rx.field(default_factory=list)

    @rx.event
    async def watch(self, browser: Any = None, look: Any = None) -> Any:
        visit, tab = visit_of(self, browser), self.router.session.session_id
        visit = replace(visit, today=days.credible_today(visit.today, time.time()))
        if groups.ID.fullmatch(group_id := access.addressed(visit)):
            viewer = Onlooker(visit, _Screen(self, visit).show, Look.read(look, visit.today))
            hub().watch(tab, GroupWatcher, groups.topic_of(group_id), viewer)
            return None
        hub().unwatch(tab)
        try:
            arrival = await database().run(joining.look_up, visit, group_id, time.time())
        except Refusal as refusal:
            shown = {"phase": Phase.CLOSED.value, "advice": visit.say(refusal.message)}
        except StoreError:
            return None  # the page asks again
        else:
            if arrival.is_member:
                return rx.redirect(arrival.group.path, replace=True)
            shown = {"phase": Phase.INVITED.value, "name": arrival.name}
        self._show({"path": visit.route, **shown})
        return None

    @rx.event
    def unwatch(self) -> None:
        hub().unwatch(self.router.session.session_id, GroupWatcher)
        self.reset()

    def _show(self, values: dict[str, Any]) -> None:
        if self.path != values["path"]:
            self.reset()  # another page, or the state expired: either needs every var anew
        update(self, **values)


class _Screen:
    """Shows views to one tab.

    A guess changes one line on as many as 200 pages. So the tables go straight to the socket,
    without loading and saving each tab's State, and only as far as they have changed.
    """

    def __init__(self, state: GroupState, visit: Visit) -> None:
        self._set, self._send = pusher(state, GroupState._show), sender(state)
        self._visit, self._origin = visit, site_url(state)
        self._vars: dict[str, Any] = {}
        self._tables: dict[str, Any] = {"lines": {}}

    async def show(self, view: View) -> None:
        site = self._origin + address(view.language, "").rstrip("/")
        link = f"{site}/g/{view.invitation}"
        values = {**vars(view), "path": self._visit.route, "site": site}
        values["play_path"] = route_to(view.play_path, self._visit)
        values["qr_code"] = view.invitation and qr_code(link)
        tables = {name: values.pop(name) for name in ("order", "lines", "played", "ranks")}
        sent = self._tables["lines"]
        tables["newer"] = {
            id_: line for id_, line in view.lines.items() if line is not sent.get(id_)
        }
        if sent.keys() == view.lines.keys() and len(tables["newer"]) <= MOST_NEWER_LINES:
            tables["lines"] = sent
        else:
            tables["newer"] = {}
        if view.tab == "cards":
            tables["cards"] = await asyncio.to_thread(_cards, view.people, site)
        if values != self._vars:
            await self._set(values)
            self._vars, self._tables = values, {}  # it may have been reset
        await self._send({name: v for name, v in tables.items() if v != self._tables.get(name)})
        self._tables = tables


def _cards(people: list[Person], site: str) -> list[Card]:
    return [
        # In the fragment, a code reaches no server's log.
        Card(name=each["name"], code=code, qr_code=qr_code(f"{site}/groups#card={code}"))
        for each in people
        if (code := each["card"]) and each["role"] != groups.Role.REMOVED
    ]
