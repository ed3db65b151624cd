import asyncio

import pytest

from tests.modes.browser import DAY, Browser
from wordle_app.coach.service import Coach
from wordle_app.modes import coaching, openers


@pytest.fixture
def coach():
    started = Coach()
    yield started
    started.close()


async def test_every_daily_is_scored_unasked_once_the_server_is_quiet(
    ann, database, coach, monkeypatch, host_list
):
    host_list("otter", "heron", "zebra")
    for _ in range(3):
        ann.open().win(2)
        ann.now += DAY
    ann.open().miss().open("/practice").win()
    calm, asked = asyncio.Event(), asyncio.Event()

    async def quiet():
        asked.set()
        await calm.wait()

    monkeypatch.setattr(coaching, "quiet", quiet)
    monkeypatch.setattr(coaching, "WINDOW", 2)
    scoring = asyncio.create_task(coaching.score_dailies(database, coach, everything=True))
    await asked.wait()
    assert (ann.statistics().skills, coach.pid) == ([], None)
    calm.set()
    await scoring
    assert (len(ann.statistics().skills), ann.statistics("practice").skills) == (3, [])


def test_openers_leave_out_rare_and_unfit_words(database, host_list):
    host_list("otter", "outer")
    played = ["CRANE"] * 4 + ["WHORE"] * 3 + ["TOWER"] * 3 + ["ADIEU"] * 2 + ["MOIST"]
    *_, me = (Browser(database, str(n)).open().guess(word) for n, word in enumerate(played))
    shown = openers.commonest(database, me.win().play)
    assert [(each.word, each.percent, each.own) for each in shown] == [
        ("CRANE", 31, False),
        ("TOWER", 23, False),
        ("MOIST", 8, True),
    ]
    assert shown[0].words_left == 2
    assert openers.commonest(database, me.open("/daily/2026-01-01").win().play) == []
