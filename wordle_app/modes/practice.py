"""Endless games on random words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from random import Random, SystemRandom

from wordle_app.messages import Refusal
from wordle_app.modes import vocabulary
from wordle_app.modes.deal import Deal
from wordle_app.players.visit import Visit
from wordle_app.rules import Game, Status
from wordle_app.store import games
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt, Behind, Mode

RECENT_GAMES = 200


def deal(database: Database, visit: Visit, on_screen: str, held: Attempt | None) -> Deal:
    """The game on screen, else the player's unfinished one, else a new one."""
    with database.reading() as connection:
        play = games.find(connection, visit.device, on_screen) if _ours(on_screen) else None
        if play:
            return Deal(play)
        recent = games.recent(connection, visit.device, Mode.PRACTICE, RECENT_GAMES)
        if recent and recent[0].status == Status.PLAYING:
            play = games.find(connection, visit.device, recent[0].puzzle)
    if play:
        return Deal(play)
    # Named after the game before it, so that two tabs dealing at once compete for one game.
    # That name can be taken, because SQLite reuses the ids of erased games.
    taken = {row.puzzle for row in recent}
    names = (f"{Mode.PRACTICE}/{number}" for number in count(recent[0].id if recent else 0))
    puzzle = next(name for name in names if name not in taken)
    unsaved = held if held and held.id is None and held.puzzle == puzzle else None
    if unsaved and unsaved.game.over and on_screen == puzzle:
        return Deal(unsaved)
    avoid = [row.answer for row in recent]
    if unsaved and unsaved.game.over:
        avoid.insert(0, unsaved.game.answer)
    words = vocabulary.answers(visit.practice_length)
    rows = visit.practice_guesses or visit.max_guesses
    if unsaved and not unsaved.game.over and unsaved.game.answer in words:
        return Deal(replace(unsaved, game=Game(unsaved.game.answer, rows, visit.difficulty)))
    game = Game(choose(words, avoid, SystemRandom()), rows, visit.difficulty)
    return Deal(Attempt(Mode.PRACTICE, puzzle, game))


def choose(words: Sequence[str], recent: Sequence[str], random: Random) -> str:
    """A word that isn't in `recent` (newest first), or failing that the longest unplayed."""
    avoid = set(recent)
    fresh = [word for word in words if word not in avoid]
    return random.choice(fresh) if fresh else max(words, key=recent.index)


def give_up(database: Database, visit: Visit, play: Attempt, now: float) -> Attempt:
    _check(play)
    if play.id is None:
        return replace(play, game=replace(play.game, forfeited=True))
    try:
        with database.writing() as connection:
            return games.forfeit(connection, visit.device, play, now)
    except Behind:
        return deal(database, visit, play.puzzle, None).play


def take_hint(database: Database, visit: Visit, play: Attempt) -> Attempt:
    """Mark the game as hinted, before any help is given."""
    _check(play)
    if play.id is not None and not play.hinted:
        with database.writing() as connection:
            games.mark_hinted(connection, visit.device, play)
    return replace(play, hinted=True)


def _check(play: Attempt) -> None:
    if play.mode is not Mode.PRACTICE or play.game.over:
        raise Refusal("That works only during a practice game")


def _ours(puzzle: str) -> bool:
    return puzzle.startswith(f"{Mode.PRACTICE}/")
