import asyncio
import time

import pytest

from tests.race.party import Party
from wordle_app.live import hub
from wordle_app.live.hub import Hub
from wordle_app.race import hosting, referee, watcher
from wordle_app.race.watcher import RoomViewer, RoomWatcher
from wordle_app.store.database import StoreError


class Screen:
    """Collects what the hub shows to one tab."""

    def __init__(self):
        self.views = asyncio.Queue()
        self.ready = asyncio.Event()
        self.ready.set()
        self.silent_for = 0

    async def silence(self):
        return self.silent_for

    async def show(self, view):
        self.views.put_nowait(view)
        await self.ready.wait()

    async def next(self):
        # Shorter than a heartbeat, so only a push can satisfy it.
        return await asyncio.wait_for(self.views.get(), 30)


@pytest.fixture(autouse=True)
def rare_heartbeats(monkeypatch):
    monkeypatch.setattr(watcher, "HEARTBEAT_SECONDS", 60)
    monkeypatch.setattr(watcher, "PRESENCE_SECONDS", 120)


@pytest.fixture
def party(database):
    return Party(database, "Ann", "Bo", now=time.time(), seconds="30")


@pytest.fixture
async def rooms(database):
    opened = Hub(database, None)
    yield opened
    await opened.close()


@pytest.fixture
def watch(rooms, party):
    def watch(name, screen=None):
        screen = screen or Screen()
        viewer = RoomViewer(party[name].visit, screen.show, screen.silence)
        rooms.watch(name, RoomWatcher, party.code, viewer)
        return screen

    return watch


async def test_a_change_is_pushed_to_each_member_as_their_own_view(rooms, party, watch):
    screens = watch("Ann"), watch("Bo")
    assert [(await screen.next()).is_host for screen in screens] == [True, False]
    party.join("Cy")
    rooms.changed(party.code)
    assert [len((await screen.next()).people) for screen in screens] == [3, 3]


async def test_a_change_is_read_once_and_sent_only_where_it_shows(rooms, party, watch, monkeypatch):
    ann, bo, outsider = watch("Ann"), watch("Bo"), watch("Di")
    await asyncio.gather(ann.next(), bo.next(), outsider.next())
    party.join("Cy")
    reads, review = [], referee.review
    monkeypatch.setattr(referee, "review", lambda *a, **k: reads.append(a) or review(*a, **k))
    rooms.changed(party.code)
    await asyncio.gather(ann.next(), bo.next())
    assert (len(reads), outsider.views.qsize()) == (1, 0)


@pytest.mark.parametrize(("elapsed", "phase"), [(3, "playing"), (33, "results")])
async def test_the_clock_moves_the_room_on_with_nobody_asking(party, watch, elapsed, phase):
    party.now = time.time() - elapsed + 0.3
    party["Ann"].call(hosting.start)
    ann = watch("Ann")
    while (view := await ann.next()).phase != phase:
        assert view.clock_ends_at == party.now + elapsed
    assert time.time() >= party.now + elapsed


async def test_a_slow_member_holds_up_nobody_and_then_gets_only_the_newest(rooms, party, watch):
    ann, bo = watch("Ann"), watch("Bo")
    bo.ready.clear()
    await asyncio.gather(ann.next(), bo.next())
    for name in ("Cy", "Di"):
        party.join(name)
        rooms.changed(party.code)
        assert (await ann.next()).people[-1]["name"] == name
    bo.ready.set()
    assert len((await bo.next()).people) == 4


async def test_a_tab_that_watches_again_gets_its_views_in_order(watch):
    before = watch("Bo")
    before.ready.clear()
    await before.next()
    after, ann = watch("Bo"), watch("Ann")
    await ann.next()
    assert after.views.empty()
    before.ready.set()
    assert (await after.next()).phase == "lobby"


async def test_a_failed_delivery_is_logged_and_tried_again(rooms, party, watch, caplog):
    bo = Screen()
    bo.ready = None
    watch("Bo", bo)
    await bo.next()
    bo.ready = asyncio.Event()
    rooms.changed(party.code)
    assert (await bo.next()).phase == "lobby"
    assert caplog.messages == ["An update couldn't be shown to a player"]


async def test_a_room_carries_on_after_the_database_fails(watch, monkeypatch):
    review = referee.review

    def fail_once(*_, **__):
        monkeypatch.setattr(referee, "review", review)
        raise StoreError("down")

    monkeypatch.setattr(hub, "RETRY_SECONDS", 0)
    monkeypatch.setattr(referee, "review", fail_once)
    assert (await watch("Ann").next()).phase == "lobby"


async def test_nothing_runs_for_a_room_once_its_last_tab_has_gone(rooms, party, watch, monkeypatch):
    monkeypatch.setattr(referee, "RELOAD_SECONDS", 0)
    idle = asyncio.all_tasks()
    await watch("Ann").next()
    rooms.unwatch("Ann")
    await asyncio.wait_for(asyncio.gather(*asyncio.all_tasks() - idle), 30)
    assert party.review().room.watched_at is None
    assert (await watch("Ann").next()).phase == "lobby"


async def test_a_room_that_is_gone_says_so(rooms, party):
    screen = Screen()
    rooms.watch(
        "tab", RoomWatcher, "BBBBBB", RoomViewer(party["Bo"].visit, screen.show, screen.silence)
    )
    assert (await screen.next()).heading == "Room not found"


@pytest.mark.parametrize("how", ["closes", "goes silent"])
async def test_a_guest_stands_in_for_a_host_whose_socket(how, rooms, watch, monkeypatch):
    monkeypatch.setattr(referee, "RELOAD_SECONDS", 0)
    ann, bo = watch("Ann"), watch("Bo")
    await asyncio.gather(ann.next(), bo.next())
    if how == "closes":
        rooms.unwatch("Ann")
    else:
        ann.silent_for = 60
        watch("Di")  # brings the next heartbeat forward
    view = await bo.next()
    assert (view.is_host, view.people[0]["tags"]) == (True, ["away"])
    watch("Ann")
    assert not (await bo.next()).is_host


async def test_a_tab_follows_its_device_through_a_link(rooms, party, watch):
    bo = watch("Bo")
    seat = (await bo.next()).seat
    party["Bo"].link_to(party["Bo's laptop"])
    party.join("Cy")
    rooms.changed(party.code)
    assert (await bo.next()).seat == seat
