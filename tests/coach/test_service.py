import asyncio
import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

import wordle_app
from wordle_app import services
from wordle_app.coach import Hint, analyse
from wordle_app.coach.service import Coach, CoachBusy, CoachError
from wordle_app.race.seating import CAPACITY
from wordle_app.rules import Game

WORDS = ("ABLE", "BOLD", "CALM", "DEEP", "EASY")


@pytest.fixture
def coach():
    coach = Coach(max_waiting=2, cache_size=2)
    yield coach
    coach.close()


def ask(coach, word):
    """A quick request whose reply shows which request it answers."""
    return asyncio.ensure_future(coach.hint(Game(word), (word,)))


async def pause(coach):
    """Start the worker and stop it, so that requests wait until it is resumed."""
    await ask(coach, "WARM")
    worker = psutil.Process(coach.pid)
    worker.suspend()
    return worker


async def let_tasks_start():
    await asyncio.get_running_loop().run_in_executor(None, int)


async def test_answers_from_one_lazy_low_priority_single_threaded_process(coach):
    assert coach.pid is None
    game = Game("CALM", guesses=("ABLE", "CALM"))
    assert await coach.analyse(game, WORDS) == analyse(game, WORDS)
    worker = psutil.Process(coach.pid)
    assert await ask(coach, "DEEP") == Hint(1, "DEEP")
    assert coach.pid == worker.pid
    assert worker.nice() == min(19, psutil.Process().nice() + 10)
    assert worker.num_threads() == 1


async def test_a_bad_game_is_an_error_but_spares_the_worker(coach):
    with pytest.raises(ValueError, match="at least one guess"):
        await coach.analyse(Game("CALM"))
    pid = coach.pid
    with pytest.raises(CoachError, match="couldn't work that out"):
        await coach.analyse(None)
    assert await ask(coach, "DEEP") == Hint(1, "DEEP")
    assert coach.pid == pid


async def test_a_full_queue_refuses_at_once_but_serves_the_cache(coach):
    worker = await pause(coach)
    waiting = [ask(coach, word) for word in WORDS[:3]]
    with pytest.raises(CoachBusy):
        await ask(coach, "DEEP")
    assert await ask(coach, "WARM") == Hint(1, "WARM")
    worker.resume()
    assert [hint.guess for hint in await asyncio.gather(*waiting)] == list(WORDS[:3])
    assert await ask(coach, "DEEP") == Hint(1, "DEEP")


async def test_the_sites_coach_lets_a_whole_race_ask_at_once():
    games = [Game("WARM", max_guesses=6 + racer) for racer in range(CAPACITY)]  # none is cached
    with closing(services.coach.__wrapped__()) as coach:
        worker = await pause(coach)
        waiting = [asyncio.ensure_future(coach.hint(game, ("WARM",))) for game in games]
        await let_tasks_start()
        worker.resume()
        assert await asyncio.gather(*waiting) == [Hint(1, "WARM")] * CAPACITY


async def test_the_cache_is_bounded(coach):
    first = await ask(coach, "ABLE")
    assert await ask(coach, "ABLE") is first
    await asyncio.gather(ask(coach, "BOLD"), ask(coach, "CALM"))
    again = await ask(coach, "ABLE")
    assert again == first
    assert again is not first


async def test_cancelled_callers_do_not_mix_up_replies(coach):
    worker = await pause(coach)
    running, queued, kept = (ask(coach, word) for word in WORDS[:3])
    await let_tasks_start()
    running.cancel()
    queued.cancel()
    await let_tasks_start()
    newcomer = ask(coach, "DEEP")
    worker.resume()
    assert (await kept, await newcomer) == (Hint(1, "CALM"), Hint(1, "DEEP"))


async def test_a_worker_that_hangs_is_killed_and_replaced(coach):
    worker = await pause(coach)
    patience, coach._timeout = coach._timeout, 0.01
    with pytest.raises(CoachError, match="stopped before"):
        await ask(coach, "ABLE")
    assert not worker.is_running()
    coach._timeout = patience
    assert await ask(coach, "ABLE") == Hint(1, "ABLE")


async def test_a_worker_that_died_while_idle_is_replaced_unnoticed(coach):
    worker = await pause(coach)
    worker.kill()
    os.waitid(os.P_PID, worker.pid, os.WEXITED | os.WNOWAIT)
    assert await ask(coach, "ABLE") == Hint(1, "ABLE")
    assert coach.pid != worker.pid


async def test_close_ends_the_worker_and_fails_the_waiting(coach):
    worker = await pause(coach)
    waiting = [ask(coach, word) for word in WORDS[:2]]
    await let_tasks_start()
    coach.close()
    assert not worker.is_running()
    errors = await asyncio.gather(*waiting, ask(coach, "DEEP"), return_exceptions=True)
    assert [type(error) for error in errors] == [CoachError] * 3


def test_works_uninstalled_and_exits_when_its_parent_is_killed(tmp_path):
    code = f"""
import asyncio, os, signal, sys
sys.path.insert(0, {str(Path(wordle_app.__file__).parents[1])!r})
from wordle_app.coach.service import Coach
from wordle_app.rules import Game
coach = Coach()
print(asyncio.run(coach.hint(Game("CALM"), ("CALM",))).guess, flush=True)
os.kill(os.getpid(), signal.SIGKILL)
"""
    # The worker shares its parent's stderr, so this returns only once both have exited.
    parent = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    assert (parent.returncode, parent.stdout, parent.stderr) == (-signal.SIGKILL, "CALM\n", "")
