"""Skill and luck for stored games, whether or not anybody has asked."""

import asyncio
import contextlib
import time
from itertools import count

from wordle_app.coach import Report
from wordle_app.coach.reasons import with_pick
from wordle_app.coach.service import Coach, CoachError
from wordle_app.messages import Message, Refusal
from wordle_app.modes import turns
from wordle_app.modes.daily import Daily
from wordle_app.modes.deal import Deal
from wordle_app.rules.boards import AnyGame, Boards, boards_of
from wordle_app.rules.game import WORD_LENGTHS
from wordle_app.store import analyses, games
from wordle_app.store.database import Database, StoreError
from wordle_app.store.games import Attempt

BUSY = Message("The coach is busy. Try again in a moment")
PAUSE_SECONDS = 15
WINDOW = 5_000
"""The ids that one query looks through."""
PAUSES_A_SWEEP = 40
"""How often the search goes beyond the latest games, back to the first."""
BUSY_CPU = 0.25
"""The share of a core, used by this process, above which scoring waits."""
BREATH_SECONDS = 0.25


def check_known(game: AnyGame) -> None:
    if len(boards_of(game)[0].answer) not in WORD_LENGTHS:
        raise Refusal(Message("The coach knows only words of 4 to 8 letters."))


async def report_on(database: Database, coach: Coach, attempt: Attempt) -> Report:
    """Of a finished game, which keeps the scores."""
    check_known(attempt.game)
    words = await database.run(turns.words_of, attempt)
    try:
        report = await coach.analyse(attempt.game, words)
    except CoachError:
        raise Refusal(BUSY) from None
    except ValueError:  # such as an imported game of a language that has no such words
        raise Refusal(Message("The coach can't analyse this game.")) from None
    if attempt.scores != (report.skill, report.luck):
        await database.run(save_scores, attempt, report.skill, report.luck)
    return report


async def hint_on(coach: Coach, deal: Deal, *, with_word: bool) -> list[Message]:
    """The number of words left, and either a good guess or how to get one."""
    game = deal.attempt.game
    try:
        hint = await coach.hint(game, deal.words)
    except CoachError:
        raise Refusal(BUSY) from None
    left = Message("{count} word left.", "{count} words left.", count=hint.words_left)
    if isinstance(game, Boards):
        left = Message(
            "{count} word left on board {number}.",
            "{count} words left on board {number}.",
            count=hint.words_left,
            number=hint.board,
        )
    if not hint.guess:
        return [left]
    if not with_word:
        return [left, Message("Tap Hint again for a word.")]
    return [left, *with_pick(Message("Try {guess}.", guess=hint.guess), possible=hint.possible)]


def save_scores(database: Database, attempt: Attempt, skill: int, luck: int) -> None:
    with database.writing() as connection:
        analyses.save_scores(connection, attempt, skill, luck)


async def keep_scoring(database: Database, coach: Coach) -> None:
    for pauses in count():
        with contextlib.suppress(StoreError):
            await score_dailies(database, coach, everything=pauses % PAUSES_A_SWEEP == 0)
        await asyncio.sleep(PAUSE_SECONDS)


async def score_dailies(database: Database, coach: Coach, *, everything: bool) -> None:
    """Those that have no scores, newest first. It gives way to players at every step."""
    top = await database.run(_last_id)
    for end in range(top, 0, -WINDOW)[: None if everything else 1]:
        await quiet()
        for game in await database.run(_unscored, range(end - WINDOW + 1, end + 1)):
            await quiet()
            await coach.idle()
            if (attempt := await database.run(_attempt, game)) and not attempt.scores:
                with contextlib.suppress(Refusal):
                    await report_on(database, coach, attempt)


async def quiet() -> None:
    """Wait for a moment in which this process has little else to do."""
    while True:
        used = time.process_time()
        await asyncio.sleep(BREATH_SECONDS)
        if time.process_time() - used <= BUSY_CPU * BREATH_SECONDS:
            return


def _last_id(database: Database) -> int:
    with database.reading() as connection:
        return analyses.last_id(connection)


def _unscored(database: Database, ids: range) -> list[int]:
    with database.reading() as connection:
        return list(analyses.unscored(connection, Daily.mode, ids))


def _attempt(database: Database, game: int) -> Attempt | None:
    with database.reading() as connection:
        attempt = games.by_id(connection, game)
    return attempt if attempt and attempt.game.over else None
