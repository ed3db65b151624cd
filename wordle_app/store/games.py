"""Games and their guesses. A game is stored from its first guess on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, insert, select, update

from wordle_app.rules import Difficulty, PuzzleId, Status
from wordle_app.rules.boards import AnyGame, game_of
from wordle_app.store import tallies
from wordle_app.store.database import insert_if_new
from wordle_app.store.players import OF_DEVICE
from wordle_app.store.tables import games, guesses


@dataclass(frozen=True)
class Attempt:
    """One player's game of one puzzle."""

    puzzle: PuzzleId
    game: AnyGame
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
    imported: bool = False
    """It came from a file, so nothing vouches for it. It counts for its player alone."""

    @property
    def solved_in(self) -> int:
        return len(self.game.guesses) if self.game.status is Status.WON else tallies.LOST


class Behind(Exception):
    """The stored game is no longer the one that this change was meant for."""


_ATTEMPTS = (
    select(games, guesses.c.word, guesses.c.keystroke)
    .join(guesses)
    .order_by(games.c.id, guesses.c.turn)
)
_FIND = _ATTEMPTS.where(games.c.player_id == OF_DEVICE, games.c.puzzle == bindparam("key"))
_RECENT = (
    select(games.c.id, games.c.puzzle, games.c.answer, games.c.status)
    .where(games.c.player_id == OF_DEVICE, games.c.mode == bindparam("kind"))
    .where(games.c.language == bindparam("language"), ~games.c.imported)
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


def find(connection: Connection, device: str, puzzle: PuzzleId) -> Attempt | None:
    found = _attempts(connection.execute(_FIND, {"device": device, "key": str(puzzle)}))
    return found[0] if found else None


def by_id(connection: Connection, game: int) -> Attempt | None:
    return next(iter(_attempts(connection.execute(_ATTEMPTS.where(games.c.id == game)))), None)


def of_player(connection: Connection, player: int, *only: ColumnElement[bool]) -> list[Attempt]:
    """Oldest first."""
    return _attempts(connection.execute(_ATTEMPTS.where(games.c.player_id == player, *only)))


def of_puzzle(
    connection: Connection, puzzle: PuzzleId | str, most: int | None = None
) -> list[Attempt]:
    """The games of a puzzle, or its `most` latest."""
    ids = (
        select(games.c.id)
        .where(games.c.puzzle == str(puzzle), ~games.c.imported)
        .order_by(games.c.id.desc())
    )
    return _attempts(connection.execute(_ATTEMPTS.where(games.c.id.in_(ids.limit(most)))))


def of_players(connection: Connection, puzzle: PuzzleId, players: list[int]) -> list[Attempt]:
    theirs = _ATTEMPTS.where(games.c.player_id.in_(players), games.c.puzzle == str(puzzle))
    return _attempts(connection.execute(theirs))


def recent(
    connection: Connection, device: str, series: PuzzleId, most: int
) -> Sequence[Row[int, str, str, str]]:
    """The id, puzzle, answer and status of the player's latest games, newest first."""
    keys = {"device": device, "kind": series.kind, "language": series.language, "most": most}
    return connection.execute(_RECENT, keys).all()


def begin(
    connection: Connection, player: int, attempt: Attempt, word: str, keystroke: str, now: float
) -> Attempt:
    """Store a game with its first guess."""
    played = replace(_after(attempt, word, keystroke, now), player=player, started_at=now)
    game_id = _BEGIN(connection, **columns_of(played)).scalar()
    if game_id is None:
        raise Behind
    return _add_last_guess(connection, replace(played, id=game_id), now)


def add_guess(
    connection: Connection, device: str, attempt: Attempt, word: str, keystroke: str, now: float
) -> Attempt:
    played = _advance(connection, device, attempt, _after(attempt, word, keystroke, now))
    return _add_last_guess(connection, played, now)


def forfeit(connection: Connection, device: str, attempt: Attempt, now: float) -> Attempt:
    """Give up a practice game."""
    lost = replace(attempt, game=replace(attempt.game, forfeited=True), finished_at=now)
    return _advance(connection, device, attempt, lost)


def forfeit_all(connection: Connection, puzzle: str, now: float) -> None:
    """End the games of a race round whose time is up."""
    connection.execute(
        update(games)
        .where(games.c.puzzle == puzzle, games.c.status == Status.PLAYING)
        .values(status=Status.LOST, finished_at=now)
    )


def mark_hinted(connection: Connection, device: str, attempt: Attempt) -> None:
    connection.execute(_UNFINISHED, {**_identity(device, attempt), "hinted": True})


def uncount(connection: Connection, attempt: Attempt) -> None:
    """Take a game out of everybody's results, if its puzzle has any."""
    if attempt.game.over and attempt.counted and not attempt.imported:
        tallies.remove(connection, attempt.puzzle, attempt.solved_in)


def _identity(device: str, attempt: Attempt) -> dict[str, Any]:
    return {
        "game": attempt.id,
        "key": str(attempt.puzzle),
        "begun": attempt.started_at,
        "device": device,
    }


def _after(attempt: Attempt, word: str, keystroke: str, now: float) -> Attempt:
    game = attempt.game.play(word)
    return replace(
        attempt,
        game=game,
        keystrokes=(*attempt.keystrokes, keystroke),
        finished_at=now if game.over else None,
    )


def columns_of(attempt: Attempt) -> dict[str, Any]:
    """The row of a game that is being stored for the first time."""
    return {
        **_progress(attempt),
        "player_id": attempt.player,
        "mode": attempt.puzzle.kind,
        "puzzle": str(attempt.puzzle),
        "language": attempt.puzzle.language,
        "answer": attempt.game.answer,
        "max_guesses": attempt.game.max_guesses,
        "difficulty": attempt.game.difficulty,
        "hinted": attempt.hinted,
        "counted": attempt.counted,
        "started_at": attempt.started_at,
    }


def _progress(attempt: Attempt) -> dict[str, Any]:
    return {
        "status": attempt.game.status,
        "guess_count": len(attempt.game.guesses),
        "late": attempt.late,
        "finished_at": attempt.finished_at,
    }


def _advance(connection: Connection, device: str, before: Attempt, after: Attempt) -> Attempt:
    """Store `after`, and return it with any hint that another tab has taken."""
    values = {**_identity(device, before), "seen": len(before.game.guesses), **_progress(after)}
    hinted = connection.scalar(_ADVANCE, values)
    if hinted is None:
        raise Behind
    return replace(after, hinted=hinted)


def _add_last_guess(connection: Connection, attempt: Attempt, now: float) -> Attempt:
    connection.execute(
        _ADD_GUESS,
        {
            "game_id": attempt.id,
            "turn": len(attempt.game.guesses),
            "word": attempt.game.guesses[-1],
            "keystroke": attempt.keystrokes[-1],
            "made_at": now,
        },
    )
    return attempt


def _attempts(rows: Iterable[Row[Any]]) -> list[Attempt]:
    return [_attempt(list(turns)) for _, turns in groupby(rows, key=lambda row: row.id)]


def _attempt(turns: list[Row[Any]]) -> Attempt:
    row = turns[0]
    words = tuple(turn.word for turn in turns)
    forfeited = row.status == Status.LOST and len(words) < row.max_guesses
    return Attempt(
        puzzle=PuzzleId.stored(row.puzzle),
        game=game_of(
            row.answer.split(), row.max_guesses, Difficulty(row.difficulty), words, forfeited
        ),
        id=row.id,
        player=row.player_id,
        keystrokes=tuple(turn.keystroke for turn in turns),
        hinted=row.hinted,
        late=row.late,
        counted=row.counted,
        scores=None if row.skill is None else (row.skill, row.luck),
        started_at=row.started_at,
        finished_at=row.finished_at,
        imported=row.imported,
    )
