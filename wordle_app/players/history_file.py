"""Reading a history file back. Anybody may have edited it."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from typing import Any, TypeVar

from wordle_app.messages import Message, Refusal
from wordle_app.players import record_input
from wordle_app.players.account import FORMAT
from wordle_app.rules import Difficulty, PuzzleId, Status, days
from wordle_app.rules.boards import BOARD_COUNTS, SPARE_GUESSES, game_of
from wordle_app.rules.language import Language, capitals
from wordle_app.rules.records import Record
from wordle_app.store import tables
from wordle_app.store.games import Attempt
from wordle_app.words import languages

T = TypeVar("T")

_MOST_ROWS = max(BOARD_COUNTS) + SPARE_GUESSES
_LONGEST_WORD: int = getattr(tables.guesses.c.word.type, "length", 0)
_LONGEST_PUZZLE = 50
"""Leaves room for the suffix that sets a game aside."""


@dataclass(frozen=True)
class History:
    games: list[Attempt]
    records: dict[str, Record]
    left_out: int
    """Games that are unfinished, and so have no word, or that this server has no place for."""


def is_history(content: object) -> bool:
    return isinstance(content, dict) and "format" in content and "games" in content


def read_history(content: dict[str, Any], modes: Container[str], now: float) -> History:
    if type(content["format"]) is int and content["format"] > FORMAT:
        raise Refusal(Message("That file is from a newer version of the game."))
    games = _each(content["games"], lambda game: _attempt(game, now))
    records = _each(content.get("records", []), lambda record: _record(record, now))
    kept = [game for game in games if game and game.puzzle.mode in modes]
    return History(kept, dict(records), len(games) - len(kept))


def _each(entries: object, read: Callable[[Any], T]) -> list[T]:
    found: list[T] = []
    try:
        for entry in _typed(entries, list):
            found.append(read(entry))
    except (LookupError, TypeError, ValueError, OverflowError):
        damaged = Message("That file is damaged at entry {number}.", number=len(found) + 1)
        raise Refusal(damaged) from None
    return found


def _attempt(entry: dict[str, Any], now: float) -> Attempt | None:
    puzzle, status = PuzzleId.stored(entry["puzzle"]), Status(entry["status"])
    day = days.parse_day(puzzle.subject)
    if (
        status is Status.PLAYING
        or entry["answer"] is None
        or (day and day > days.latest_today(now))
    ):
        return None
    answers, guesses = (
        _typed(entry["answer"], str).split(" "),
        tuple(_typed(entry["guesses"], list)),
    )
    rows, difficulty = _typed(entry["max_guesses"], int), Difficulty(entry["difficulty"])
    game = game_of(answers, rows, difficulty, guesses, forfeited=status is Status.LOST)
    _require(len(str(puzzle.dealt_as)) <= _LONGEST_PUZZLE and len(puzzle.kind) <= 16)
    _require(len(answers) == puzzle.boards and 0 < len(answers[0]) <= _LONGEST_WORD)
    _require(0 < len(guesses) <= game.max_guesses <= _MOST_ROWS)
    _require(all(len(_typed(word, str)) == len(answers[0]) for word in (*answers, *guesses)))
    _require(_spelled("".join((*answers, *guesses)), puzzle.language))
    _require(game.status is status and not set(answers) <= set(guesses[:-1]))
    scores = None if entry["skill"] is None else (entry["skill"], entry["luck"])
    _require(all(_typed(score, int) in range(101) for score in scores or ()))
    return Attempt(
        puzzle,
        game,
        hinted=_typed(entry["hinted"], bool),
        late=_typed(entry["late"], bool),
        counted=_typed(entry["counted"], bool),
        scores=scores,
        started_at=_moment(entry["started"], now),
        finished_at=_moment(entry["finished"], now),
        imported=True,
    )


def _record(entry: dict[str, Any], now: float) -> tuple[str, Record]:
    language = PuzzleId.stored(f"{entry['language']}:daily/0").language
    bars, day = tuple(map(record_input.whole, entry["bars"])), date.fromisoformat(entry["day"])
    _require(len(bars) <= record_input.ROWS)
    _require(record_input.FIRST_DAY <= day <= days.latest_today(now))
    played, won, streak, best = (
        record_input.whole(entry[name]) for name in ("played", "won", "streak", "best")
    )
    return language, record_input.checked(Record(played, won, bars, streak, best, day))


def _spelled(tiles: str, code: str) -> bool:
    language = _bundled().get(code)
    return language.spells(tiles) if language else tiles.isalpha() and tiles == capitals(tiles)


@cache
def _bundled() -> dict[str, Language]:
    return {language.code: language for language in languages()}


def _moment(written: str, now: float) -> float:
    moment = datetime.fromisoformat(written)
    _require(moment.tzinfo is not None and 0 <= moment.timestamp() < now + 24 * 3600)
    return moment.timestamp()


def _typed(value: Any, kind: type[T]) -> T:
    _require(type(value) is kind)
    return value


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
