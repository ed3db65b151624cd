"""Games and their guesses. A game is stored from its first guess on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, Row, bindparam, insert, select, update

from wordle_app.rules import Difficulty, Game, Status
from wordle_app.store import tallies
from wordle_app.store.database import insert_if_new
from wordle_app.store.players import OF_DEVICE
from wordle_app.store.tables import LANGUAGE, games, guesses


class Mode(StrEnum):
    DAILY = "daily"
    PRACTICE = "practice"
    CHALLENGE = "challenge"
    RACE = "race"


TALLIED = (Mode.DAILY, Mode.CHALLENGE)


@dataclass(frozen=True)
class Attempt:
    """One player's game of one puzzle."""

    mode: Mode
    puzzle: str
    """Names the puzzle, and says nothing of its word: "daily/2026-01-01"."""
    game: Game
    id: int | None = None
    """None until the first guess is stored."""
    player: int | None = None
    keystrokes: tuple[str, ...] = ()
    """Names the Enter that made each guess, so that a resent one isn't played again."""
    hinted: bool = False
    late: bool = False
    counted: bool = True
    scores: tuple[int, int] | None = None
    started_at: float = 0.0
    finished_at: float | None = None

    @property
    def dealt_as(self) -> str:
        """The puzzle's name, without the "/<id>" that a merge gives to a game it sets aside."""
        return "/".join(self.puzzle.split("/")[:2])

    @property
    def solved_in(self) -> int:
        return len(self.game.guesses) if self.game.status is Status.WON else tallies.LOST


class Behind(Exception):
    """The stored game is no longer the one that this change was meant for."""


_PLAYS = (
    select(games, guesses.c.word, guesses.c.keystroke)
    .join(guesses)
    .where(games.c.language == LANGUAGE)
    .order_by(games.c.id, guesses.c.turn)
)
_FIND = _PLAYS.where(games.c.player_id == OF_DEVICE, games.c.puzzle == bindparam("key"))
_RECENT = (
    select(games.c.id, games.c.puzzle, games.c.answer, games.c.status)
    .where(games.c.player_id == OF_DEVICE, games.c.mode == bindparam("mode"))
    .order_by(games.c.id.desc())
    .limit(bindparam("most"))
)
# SQLite reuses the id of an erased game, so the id alone doesn't say that it is the same one.
_OWN = update(games).where(
    games.c.id == bindparam("game"),
    games.c.puzzle == bindparam("key"),
    games.c.started_at == bindparam("begun"),
    games.c.player_id == OF_DEVICE,
)
_UNFINISHED = _OWN.where(games.c.status == Status.PLAYING)
# Of two tabs that change a game at once, this matches for the first alone.
_ADVANCE = _UNFINISHED.where(games.c.guess_count == bindparam("seen")).returning(games.c.hinted)
_BEGIN = insert_if_new(games, games.c.id)
_ADD_GUESS = insert(guesses)


def find(connection: Connection, device: str, puzzle: str) -> Attempt | None:
    found = _plays(connection.execute(_FIND, {"device": device, "key": puzzle}))
    return found[0] if found else None


def of_player(connection: Connection, player: int) -> list[Attempt]:
    """Oldest first."""
    return _plays(connection.execute(_PLAYS.where(games.c.player_id == player)))


def of_puzzle(connection: Connection, puzzle: str, most: int | None = None) -> list[Attempt]:
    """The games of a puzzle, or its `most` latest."""
    ids = select(games.c.id).where(games.c.puzzle == puzzle).order_by(games.c.id.desc())
    return _plays(connection.execute(_PLAYS.where(games.c.id.in_(ids.limit(most)))))


def recent(
    connection: Connection, device: str, mode: Mode, most: int
) -> Sequence[Row[int, str, str, str]]:
    """The id, puzzle, answer and status of the player's latest games, newest first."""
    return connection.execute(_RECENT, {"device": device, "mode": mode, "most": most}).all()


def begin(
    connection: Connection, player: int, play: Attempt, word: str, keystroke: str, now: float
) -> Attempt:
    """Store a game with its first guess."""
    played = replace(_after(play, word, keystroke, now), player=player, started_at=now)
    game_id = _BEGIN(
        connection,
        **_progress(played),
        player_id=player,
        mode=play.mode,
        puzzle=play.puzzle,
        language=LANGUAGE,
        answer=play.game.answer,
        max_guesses=play.game.max_guesses,
        difficulty=play.game.difficulty,
        hinted=play.hinted,
        counted=True,
        started_at=now,
    ).scalar()
    if game_id is None:
        raise Behind
    return _add_last_guess(connection, replace(played, id=game_id), now)


def add_guess(
    connection: Connection, device: str, play: Attempt, word: str, keystroke: str, now: float
) -> Attempt:
    played = _advance(connection, device, play, _after(play, word, keystroke, now))
    return _add_last_guess(connection, played, now)


def forfeit(connection: Connection, device: str, play: Attempt, now: float) -> Attempt:
    """Give up a practice game."""
    lost = replace(play, game=replace(play.game, forfeited=True), finished_at=now)
    return _advance(connection, device, play, lost)


def forfeit_all(connection: Connection, puzzle: str, now: float) -> None:
    """End the games of a race round whose time is up."""
    connection.execute(
        update(games)
        .where(games.c.puzzle == puzzle, games.c.status == Status.PLAYING)
        .values(status=Status.LOST, finished_at=now)
    )


def mark_hinted(connection: Connection, device: str, play: Attempt) -> None:
    connection.execute(_UNFINISHED, {**_identity(device, play), "hinted": True})


def save_scores(connection: Connection, device: str, play: Attempt, skill: int, luck: int) -> None:
    connection.execute(_OWN, {**_identity(device, play), "skill": skill, "luck": luck})


def count(connection: Connection, play: Attempt, change: int = 1) -> None:
    """Add a finished game to everybody's results, or with -1 take it out."""
    if play.game.over and play.counted and play.mode in TALLIED:
        tallies.add(connection, play.puzzle, play.solved_in, change)


def _identity(device: str, play: Attempt) -> dict[str, Any]:
    return {"game": play.id, "key": play.puzzle, "begun": play.started_at, "device": device}


def _after(play: Attempt, word: str, keystroke: str, now: float) -> Attempt:
    game = play.game.play(word)
    return replace(
        play,
        game=game,
        keystrokes=(*play.keystrokes, keystroke),
        finished_at=now if game.over else None,
    )


def _progress(play: Attempt) -> dict[str, Any]:
    return {
        "status": play.game.status,
        "guess_count": len(play.game.guesses),
        "late": play.late,
        "finished_at": play.finished_at,
    }


def _advance(connection: Connection, device: str, before: Attempt, after: Attempt) -> Attempt:
    """Store `after`, and return it with any hint that another tab has taken."""
    values = {**_identity(device, before), "seen": len(before.game.guesses), **_progress(after)}
    hinted = connection.scalar(_ADVANCE, values)
    if hinted is None:
        raise Behind
    return replace(after, hinted=hinted)


def _add_last_guess(connection: Connection, play: Attempt, now: float) -> Attempt:
    connection.execute(
        _ADD_GUESS,
        {
            "game_id": play.id,
            "turn": len(play.game.guesses),
            "word": play.game.guesses[-1],
            "keystroke": play.keystrokes[-1],
            "made_at": now,
        },
    )
    count(connection, play)
    return play


def _plays(rows: Iterable[Row[Any]]) -> list[Attempt]:
    return [_play(list(turns)) for _, turns in groupby(rows, key=lambda row: row.id)]


def _play(turns: list[Row[Any]]) -> Attempt:
    row = turns[0]
    words = tuple(turn.word for turn in turns)
    forfeited = row.status == Status.LOST and len(words) < row.max_guesses
    return Attempt(
        mode=Mode(row.mode),
        puzzle=row.puzzle,
        game=Game(row.answer, row.max_guesses, Difficulty(row.difficulty), words, forfeited),
        id=row.id,
        player=row.player_id,
        keystrokes=tuple(turn.keystroke for turn in turns),
        hinted=row.hinted,
        late=row.late,
        counted=row.counted,
        scores=None if row.skill is None else (row.skill, row.luck),
        started_at=row.started_at,
        finished_at=row.finished_at,
    )
