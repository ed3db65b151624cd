"""Keeping a group's open pages up to date."""

import time
from dataclasses import dataclass, replace
from typing import NamedTuple

from wordle_app.groups import access
from wordle_app.groups.presenter import Presenter, Titles
from wordle_app.groups.view import Look, View
from wordle_app.live.feed import Viewer
from wordle_app.live.hub import Hub, Watcher
from wordle_app.settings import settings
from wordle_app.store import groups
from wordle_app.store.database import Database

HEARTBEAT_SECONDS = 10
"""Catches what nobody announces, such as a member who deletes their data."""


@dataclass(frozen=True)
class Onlooker(Viewer):
    look: Look


class Reading(NamedTuple):
    views: list[View]
    """One for each onlooker."""
    players: set[int]
    titles: Titles


class GroupWatcher(Watcher[Onlooker]):
    def __init__(self, hub: Hub, topic: str) -> None:
        super().__init__(hub, topic)
        self._titles: Titles = {}

    async def step(self) -> float:
        if feeds := dict(self.feeds):
            onlookers, revision = [feed.viewer for feed in feeds.values()], self.changes
            group_id = self.topic.partition("/")[2]
            reading = await self.hub.database.run(read, group_id, onlookers, self._titles)
            self._titles = reading.titles
            if self.follow(set(map(groups.topic_of_player, reading.players))):
                self.wake.set()  # a newcomer may have guessed since the read, unheard
            for (tab, feed), view in zip(feeds.items(), reading.views, strict=True):
                if self.feeds.get(tab) is feed:
                    feed.offer(replace(view, revision=revision))
        return time.time() + HEARTBEAT_SECONDS


def read(database: Database, group_id: str, onlookers: list[Onlooker], titles: Titles) -> Reading:
    """Membership is checked each time, so somebody who is removed is sent nothing more."""
    with database.snapshot() as connection:
        group = groups.find(connection, group_id)
        if group is None:
            return Reading(list(map(_closed, onlookers)), set(), {})
        presenter = Presenter(connection, group, titles)
        members = {member.player: member for member in presenter.members}
        known = groups.identify(connection, [each.visit.device for each in onlookers])

        def view(onlooker: Onlooker) -> View:
            player, in_a_class = known.get(onlooker.visit.device, (0, False))
            if player not in members:
                return _closed(onlooker)
            masked = in_a_class or settings().family_safe
            return presenter.view(onlooker.visit, members[player], onlooker.look, masked=masked)

        return Reading(list(map(view, onlookers)), set(members), presenter.titles)


def _closed(onlooker: Onlooker) -> View:
    return View(advice=onlooker.visit.say(access.NOT_A_MEMBER))
