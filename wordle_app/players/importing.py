"""Bringing in a record or a history file: understanding it, saving it, and taking it out again."""

import json
import re
import time
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from wordle_app.messages import Message, Refusal
from wordle_app.players import history_file, limits, linking, record_input
from wordle_app.players.visit import Visit
from wordle_app.rules import PuzzleId
from wordle_app.rules.days import credible_today, parse_day
from wordle_app.rules.records import Record
from wordle_app.store import imported_games, players, records
from wordle_app.store.changes import Kind
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt
from wordle_app.store.imported_games import Fingerprint, fingerprint

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_GAMES = 60_000
"""That one player may have imported."""
MOST_NAMES = 200
GAMES_AT_ONCE = 50
"""In one transaction, which holds up everybody's guesses."""
PAUSE_SECONDS = 0.005
"""Between two of those, for the guesses that are waiting."""

TOO_BIG = Message("That is too big. The limit is {size} MB.", size=MOST_MEGABYTES)
_UNREADABLE = Message("No record found. Use share texts, saved statistics or a history file.")
_OPENING = 10_000
_JSON_START = re.compile(r'\A\s*["\[]\s*\{|\{\s*\\?"')


@dataclass(frozen=True)
class Import:
    """What was understood."""

    records: dict[str, Record] = field(default_factory=dict)
    """By language."""
    games: list[Attempt] = field(default_factory=list)
    """Those that the player hasn't got."""
    known: int = 0
    left_out: int = 0
    replaces: bool = False
    names: Sequence[str] = ()
    """A chat holds several people's results, and the player must say which are theirs."""


def understand(
    database: Database,
    visit: Visit,
    form: Mapping[str, Any],
    content: bytes,
    modes: Container[str],
    now: float,
) -> Import:
    """What an import would add for this player. It changes nothing."""
    found = read(visit, form, content, modes, now)
    with database.reading() as connection:
        player = players.find(connection, visit.device)
        earlier = records.of_player(connection, player) if player else {}
        held = imported_games.held_by(connection, player) if player and found.games else {}
        room = MOST_GAMES - (imported_games.count(connection, player) if player else 0)
    new = _placed(found.games, held)
    if len(new) > room:
        raise Refusal(Message("A player can import at most {most} games.", most=MOST_GAMES))
    # The same numbers again keep their date, or the days won here since would leave the streak.
    same = {
        language: old
        for language, old in earlier.items()
        if found.records.get(language) == replace(old, day=credible_today(visit.today, now))
    }
    return replace(
        found,
        records=found.records | same,
        games=new,
        known=len(found.games) - len(new),
        replaces=bool(earlier.keys() & found.records.keys()),
    )


def save(database: Database, visit: Visit, found: Import, now: float) -> None:
    """One that is cut short by the database is finished by importing it again."""
    with database.writing() as connection:
        if found.games:
            limits.count_import(connection, visit, len(found.games), now)
        player = limits.admit(connection, visit, now)
        for language, record in found.records.items():
            records.save(connection, player, language, record)
    for start in range(0, len(found.games), GAMES_AT_ONCE):
        time.sleep(PAUSE_SECONDS)
        with database.writing() as connection:
            if not (player := players.pin(connection, visit.device)):
                raise Refusal(Message("Your history has been deleted."))
            imported_games.add(connection, player, found.games[start : start + GAMES_AT_ONCE])
    _announce(database, visit, Kind.IMPORTED, now)


def remove(database: Database, visit: Visit, language: str, now: float) -> None:
    """The record in a language or, without one, the games that came from history files."""
    more = True
    while more:
        time.sleep(PAUSE_SECONDS)
        with database.writing() as connection:
            if not (player := players.pin(connection, visit.device)):
                return
            records.remove(connection, player, language)
            more = not language and imported_games.remove_some(connection, player, GAMES_AT_ONCE)
    _announce(database, visit, Kind.OTHER, now)


def _announce(database: Database, visit: Visit, kind: Kind, now: float) -> None:
    with database.writing() as connection:
        if player := players.find(connection, visit.device):
            linking.announce(connection, player, kind, now)


def read(
    visit: Visit, form: Mapping[str, Any], content: bytes, modes: Container[str], now: float
) -> Import:
    """Read `content`, or without any the numbers in `form`."""
    today = credible_today(visit.today, now)
    if len(content) > MOST_BYTES:
        raise Refusal(TOO_BIG)
    typed = [form.get(name) for name in record_input.FIELDS]
    if not content and any(typed):
        return Import({visit.language: record_input.from_numbers(typed, today)})
    if content.startswith(b"PK\x03\x04"):
        raise Refusal(Message("Unzip that file first, and choose the text inside."))
    text = content.decode(json.detect_encoding(content), "replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    stored = _json_in(text)
    if history_file.is_history(stored):
        history = history_file.read_history(stored, modes, now)
        if not history.games and not history.records:
            raise Refusal(Message("That file has no finished games."))
        return Import(history.records, history.games, left_out=history.left_out)
    record = record_input.from_stored(stored, today) or record_input.from_screen(text, today)
    if record:
        return Import({visit.language: record})
    return _from_chat(visit, text, form.get("name"), today)


def _from_chat(visit: Visit, text: str, name: object, today: date) -> Import:
    results = record_input.shared_results(text)
    if not results:
        cut_short = '"gamesPlayed' in text or '"guesses"' in text
        raise Refusal(Message("That is cut short or damaged.") if cut_short else _UNREADABLE)
    if len(results) == 1:
        [name] = results
    if not isinstance(name, str) or name not in results:
        keenest = sorted(results, key=lambda each: -len(results[each]))
        return Import(names=keenest[:MOST_NAMES])
    return Import({visit.language: record_input.from_results(results[name], today)})


def _json_in(text: str) -> Any:
    """The first value, even after a key's name or inside the quotes that a console adds."""
    if len(text) < _OPENING:  # a phone's notes or messages may have curled its quotes
        text = text.replace("“", '"').replace("”", '"')
    if not (start := _JSON_START.search(text[:_OPENING])):
        return None
    # Tiny values would take twenty times their size in memory. A history has far fewer.
    if text.count("{") + text.count("[") > 5 * MOST_GAMES or text.count(",") > 30 * MOST_GAMES:
        raise Refusal(TOO_BIG)
    # Each call of the hook lets other threads run.
    decoder = json.JSONDecoder(object_hook=lambda value: value)
    try:
        return decoder.raw_decode(text[start.start() :].lstrip())[0]
    except (ValueError, RecursionError):
        return None


def _placed(games: Sequence[Attempt], held: Mapping[PuzzleId, Fingerprint]) -> list[Attempt]:
    """The games that are new, each under a name that touches no game played here.

    Only a daily keeps its own name, which the streak and the archive go by. Any other would pass
    for a finished game of a live challenge or race, so it is set aside.
    """
    taken, seen, placed = set(held), set(held.values()), []
    for attempt in games:
        puzzle = attempt.puzzle
        if (mark := fingerprint(puzzle, attempt.started_at)) in seen:
            continue
        dated = parse_day(puzzle.subject) is not None
        if not dated or puzzle.aside or puzzle in taken:
            puzzle = replace(puzzle, aside=f"0{int(attempt.started_at)}")
            attempt = replace(attempt, puzzle=puzzle, counted=attempt.counted and not dated)
        seen.add(mark)
        taken.add(puzzle)
        placed.append(attempt)
    return placed
