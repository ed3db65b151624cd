"""Endless games on random words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from random import Random, SystemRandom

from wordle_app.messages import Message
from wordle_app.modes import day_words, vocabulary
from wordle_app.modes.deal import Deal, Screen, Way
from wordle_app.modes.source import Source
from wordle_app.players.visit import Visit
from wordle_app.rules import PuzzleId, Status
from wordle_app.rules.boards import game_of
from wordle_app.rules.days import credible_today
from wordle_app.store import games
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt

RECENT_GAMES = 200
QUICK_DRAWS = 8
OFFLINE = "offline"
"""Begins the subject of a game that was played with no connection."""
PLAY_AGAIN = Way(Message("Play again"), leads=True)


class Practice(Source):
    mode = "practice"
    sections = ("practice",)
    name = Message("Practice")
    casual = True
    recorded = True

    def deal(self, database: Database, visit: Visit, screen: Screen, now: float) -> Deal:
        """The game on screen, else the player's unfinished one, else a new one."""
        series = visit.series(self.mode)
        words = vocabulary.for_series(series)
        shown = screen.puzzle
        if shown is None and screen.held and not screen.wants_new_game:
            shown = screen.held.puzzle  # a reload keeps a finished game up, until Play again
        if shown and shown.series != series:
            shown = None
        answers = words.answers(visit.practice_length)
        if series.boards > 1:
            # So many words at once would too often give today's away.
            daily = day_words.single_word(
                database, series.language, credible_today(visit.today, now)
            )
            answers = [word for word in words.answers() if word != daily]
        attempt = _attempt(database, visit, series, replace(screen, puzzle=shown), answers)
        return Deal(attempt, words, lengths=words.lengths, onward=PLAY_AGAIN)


def choose(words: Sequence[str], recent: Sequence[str], random: Random) -> str:
    """A word that isn't in `recent` (newest first), or failing that the longest unplayed."""
    avoid = set(recent)
    # Few of a long list are recent, so a draw or two saves going through it.
    for _ in range(QUICK_DRAWS):
        if (word := random.choice(words)) not in avoid:
            return word
    fresh = [word for word in words if word not in avoid]
    return random.choice(fresh) if fresh else max(words, key=recent.index)


def _attempt(
    database: Database, visit: Visit, series: PuzzleId, screen: Screen, answers: Sequence[str]
) -> Attempt:
    with database.reading() as connection:
        if screen.puzzle and (stored := games.find(connection, visit.device, screen.puzzle)):
            return stored
        recent = games.recent(connection, visit.device, series, RECENT_GAMES)
        latest = next((row for row in recent if OFFLINE not in row.puzzle), None)
        if latest and latest.status == Status.PLAYING:
            unfinished = PuzzleId.stored(latest.puzzle)
            if stored := games.find(connection, visit.device, unfinished):
                return stored
    # Named after the game before it, so that two tabs dealing at once compete for one game.
    # That name can be taken, because SQLite reuses the ids of erased games.
    taken = {row.puzzle for row in recent}
    names = map(series.about, count(recent[0].id if recent else 0))
    puzzle = next(name for name in names if str(name) not in taken)
    avoid = [word for row in recent for word in row.answer.split()]
    rows = visit.practice_guesses or visit.max_guesses
    if (held := screen.held) and held.id is None and held.puzzle == puzzle:
        unsaved = held.game.answer.split()
        if held.game.over and screen.puzzle == puzzle:
            return held
        if not held.game.over and unsaved[0] in answers:
            return replace(held, game=game_of(unsaved, rows, visit.difficulty))
        avoid = unsaved + avoid
    chosen: list[str] = []
    for _ in range(series.boards):
        chosen.append(choose(answers, chosen + avoid, SystemRandom()))
    return Attempt(puzzle, game_of(chosen, rows, visit.difficulty))
