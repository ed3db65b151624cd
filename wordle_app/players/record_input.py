"""Reading a record of the original game: its statistics screen, stored JSON or share texts."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import chain
from typing import Any

from wordle_app.messages import Message, Refusal
from wordle_app.rules.days import ONE_DAY
from wordle_app.rules.records import Record

FIRST_DAY = date(2021, 6, 19)
"""Of the original's No. 0."""
ROWS = 6
MOST_GAMES = 20_000
FIELDS = ("played", "percent", "streak", "best", *(f"bar-{row}" for row in range(1, ROWS + 1)))
"""The numbers on its statistics screen, in order."""

_TOO_MANY_WINS = Message("That is more wins than the games played and the win % allow.")
_GROUPED = r"\d{1,3}(?:[,.'\u2019 \xa0\u202f\u2009\u066c]\d{3}){1,2}"
_WHOLE = re.compile(rf"\s*%?\s*({_GROUPED}|\d{{1,9}})\s*%?\s*")
_ON_SCREEN = re.compile(r"\d{1,3}[,.]\d{3}(?![\d,.])|\d+")
_RESULT = rf"Wordle[^\w\n]{{1,4}}(?P<number>{_GROUPED}|\d{{1,5}})[^\w\n]{{1,8}}(?P<score>[1-6X])/6"
# A chat's export begins each message with its date, its time and a name.
_SPEAKER = (
    r"^\[?(?:\d[\d/., -]{4,16})?\d?\d[:.]\d\d(?:[:.]\d\d)?(?:\W?[ap]\.?\W?m\.?)?"
    r"(?:, [\d/.-]{6,10})?(?:\]| -)? (?!Wordle \d)(?P<name>[^:\n]{1,60}):"
    r"|^(?P<above>[^\n\[]{1,60}), \[\d[^\]\n]{6,30}\]:?$"
)
_CHAT = re.compile(f"{_SPEAKER}|{_RESULT}", re.MULTILINE | re.IGNORECASE)
_PIECE = re.compile(r".{1,20000}[^\n]{0,1000}", re.DOTALL)
_INVISIBLE = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


def checked(record: Record) -> Record:
    """The record, or a refusal that says which of its numbers disagree."""
    if not 0 < record.played <= MOST_GAMES:
        raise Refusal(Message("Played must be from 1 to {most}.", most=MOST_GAMES))
    if record.won > record.played or sum(record.bars) > record.won:
        raise Refusal(_TOO_MANY_WINS)
    if max(record.best, record.streak) > record.won:
        raise Refusal(Message("A streak can't be longer than the number of wins."))
    if record.streak > record.best:
        raise Refusal(Message("The current streak can't be longer than the best."))
    return record


def whole(value: Any) -> int:
    """A count as JSON holds it or as somebody types it: 1234, "1,234", "98%"."""
    if type(value) in (int, float) and 0 <= value < 10**9 and not value % 1:
        return int(value)
    found = _WHOLE.fullmatch(value) if isinstance(value, str) and len(value) < 20 else None
    if not found:
        quoted = "".join(filter(str.isprintable, str(value)[:20]))
        raise Refusal(Message("{text} isn't a whole number.", text=f"“{quoted}”"))
    return int(re.sub(r"\D", "", found[1]))


def from_numbers(typed: Sequence[object], today: date) -> Record:
    """`typed` is in the order of `FIELDS`. Any but the first may be blank."""
    played, percent, streak, best, *bars = (whole(each) if each else None for each in typed)
    played, streak, counts = played or 0, streak or 0, tuple(bar or 0 for bar in bars)
    won = sum(counts)
    if (percent or 0) > 100:
        raise Refusal(_TOO_MANY_WINS)
    if played and percent is None and not won:
        raise Refusal(Message("Give the win % or the six bars too."))
    # The bars are exact and the percentage is rounded. Its old versions lost some bars' counts.
    if percent is not None and abs(100 * won - percent * played) >= played:
        won = round(played * percent / 100)
        if 100 * max(streak, best or 0) < (percent + 1) * played:
            won = max(won, streak, best or 0)
    return checked(Record(played, won, counts, streak, streak if best is None else best, today))


def from_screen(text: str, today: date) -> Record | None:
    """The text of the statistics screen, if that is what this is."""
    numbers = _ON_SCREEN.findall(text) if len(text) < 1000 and "/" not in text else []
    if len(numbers) == len(FIELDS) + ROWS:
        # Each bar has its label, and they come in pairs or as a column.
        bars, labels = numbers[4:], [str(row) for row in range(1, ROWS + 1)]
        paired = bars[1::2] if bars[::2] == labels else []
        numbers[4:] = paired or (bars[ROWS:] if bars[:ROWS] == labels else [])
    elif len(numbers) == len(FIELDS) - ROWS and "%" in text:
        numbers += [""] * ROWS
    return from_numbers(numbers, today) if len(numbers) == len(FIELDS) else None


def from_stored(stored: object, today: date) -> Record | None:
    """The longest record anywhere in what the original, or a clone, keeps in a browser."""
    found = list(_statistics(stored, depth=12))
    if not found:
        return None
    stats = max(found, key=lambda each: whole(each["gamesPlayed"]))
    guesses = stats.get("guesses")
    guesses = guesses if isinstance(guesses, dict) else {}
    bars = tuple(whole(guesses.get(str(row)) or 0) for row in range(1, ROWS + 1))
    streak, best = (whole(stats.get(name) or 0) for name in ("currentStreak", "maxStreak"))
    won = max(whole(stats.get("gamesWon") or 0), sum(bars))
    record = checked(
        Record(whole(stats["gamesPlayed"]), won, bars, streak, max(best, streak), today)
    )
    last_win = stats.get("lastWonDayOffset")
    ended = type(last_win) is int and 0 < last_win < (today - FIRST_DAY).days - 1
    return replace(record, streak=0) if ended else record


def shared_results(text: str) -> dict[str, dict[int, int]]:
    """For each name in a chat, or for "", the guesses that each number took, with 0 for a loss."""
    results: dict[str, dict[int, int]] = defaultdict(dict)
    name = ""
    # A search holds up every other thread, so a long chat is taken a piece at a time.
    pieces = (_INVISIBLE.sub("", piece[0]) for piece in _PIECE.finditer(text))
    for found in chain.from_iterable(map(_CHAT.finditer, pieces)):
        if not found["number"]:
            name = " ".join((found["name"] or found["above"]).split())
            continue
        number, score = whole(found["number"]), found["score"].upper()
        turns = 0 if score == "X" else int(score)
        # Under a name, a second result is one that they passed on.
        if results[name].setdefault(number, turns) != turns and not name:
            raise Refusal(Message("No. {number} has two results. Paste only yours.", number=number))
    return dict(results)


def from_results(results: Mapping[int, int], today: date) -> Record:
    latest, todays = max(results), (today - FIRST_DAY).days
    if latest > todays + 1:
        raise Refusal(Message("No. {number} hasn't been published yet.", number=latest))
    runs: dict[int, int] = {}
    for number in sorted(results):
        runs[number] = runs.get(number - 1, 0) + 1 if results[number] else 0
    counts = Counter(results.values())
    bars = tuple(counts[row] for row in range(1, ROWS + 1))
    alive = FIRST_DAY + latest * ONE_DAY >= today - ONE_DAY
    return Record(len(results), sum(bars), bars, runs[latest] * alive, max(runs.values()), today)


def _statistics(value: Any, depth: int) -> Iterator[dict[str, Any]]:
    if isinstance(value, str) and "gamesPlayed" in value and len(value) < 1_000_000:
        try:
            value = [json.loads(value)]  # a browser's storage holds JSON as text
        except (ValueError, RecursionError):
            return
    if isinstance(value, dict) and "gamesPlayed" in value:
        yield value
    elif depth and isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _statistics(part, depth - 1)
