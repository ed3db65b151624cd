"""What a finished game comes to: its words, the player's record, and everybody's results."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from wordle_app.messages import Message
from wordle_app.messages.formats import formatted
from wordle_app.modes import daily, statistics, turns
from wordle_app.modes.deal import Deal
from wordle_app.modes.statistics import Statistics
from wordle_app.players.visit import Visit
from wordle_app.rules import Game, Language, Status
from wordle_app.rules.boards import boards_of
from wordle_app.rules.game import WORD_LENGTHS
from wordle_app.rules.share import Share
from wordle_app.rules.streaks import is_milestone
from wordle_app.rules.verdicts import among_others
from wordle_app.settings import settings
from wordle_app.store import challenges
from wordle_app.store.database import Database
from wordle_app.words import WordList, lexicon
from wordle_app.words.definitions import define, wiktionary_url
from wordle_app.words.meanings import bundled_meaning

FRESH_SECONDS = 12 * 3600
"""How long a game that reached a milestone goes on celebrating it."""


class Entry(NamedTuple):
    tiles: str
    spelling: str
    meaning: str
    link: str
    solved: bool


@dataclass(frozen=True)
class Result:
    entries: list[Entry]
    """One for each board."""
    record: Statistics | None
    milestone: bool
    crowd: dict[int, int]
    comparison: Message | None
    signature: str | None
    """None where there is nobody to sign for."""


def of_deal(database: Database, visit: Visit, deal: Deal, now: float) -> Result:
    attempt, source = deal.attempt, turns.source_of(deal.attempt.puzzle)
    puzzle, record, comparison, signature = attempt.puzzle, None, None, None
    if source.recorded:
        record = statistics.of_series(database, visit, puzzle.series, now)
    crowd = statistics.of_everyone(database, puzzle) if source.tallied else {}
    if source.tallied:
        own = Counter({attempt.solved_in: int(attempt.counted and not attempt.imported)})
        today = daily.day_of(puzzle) == visit.today
        comparison = among_others(Counter(crowd) - own, attempt.solved_in, today=today)
    if source.signed and attempt.counted and attempt.player:
        with database.reading() as connection:
            signature = challenges.signed_by(connection, attempt.player).get(puzzle.subject, "")
    extends_streak = attempt.game.status is Status.WON and not attempt.late
    fresh = now - (attempt.finished_at or 0) < FRESH_SECONDS
    return Result(
        entries=[_entry(board, deal.words) for board in boards_of(attempt.game)],
        record=record,
        milestone=bool(record and extends_streak and fresh and is_milestone(record.streak.current)),
        crowd=crowd,
        comparison=comparison,
        signature=signature,
    )


def share_of(deal: Deal, visit: Visit, site: str) -> Share:
    attempt, language = deal.attempt, deal.words.language
    puzzle, source = attempt.puzzle, turns.source_of(attempt.puzzle)
    heading = (
        settings().title,
        language.name if language.code != settings().languages[0] else "",
        f"\N{MULTIPLICATION SIGN}{puzzle.boards}" if puzzle.boards > 1 else "",
        visit.say(source.name) if deal.number is None else formatted(deal.number, visit.locale),
    )
    return Share(
        " ".join(filter(None, heading)),
        attempt.game,
        attempt.hinted,
        link=site + source.path(puzzle),
        direction=language.direction,
    )


def _entry(board: Game, words: WordList) -> Entry:
    tiles, language = board.answer, words.language
    listed = len(tiles) in WORD_LENGTHS
    spelling = lexicon(len(tiles), language).spelling(tiles) if listed else language.lower(tiles)
    if not (given := words.spellings.get(tiles, "")).isupper():
        spelling = given or spelling
    meaning = words.meanings.get(tiles) or _meaning(spelling, language)
    link = wiktionary_url(spelling, language.code)
    return Entry(tiles, spelling, meaning, link, board.status is Status.WON)


def _meaning(spelling: str, language: Language) -> str:
    """WordNet's are not all fit for a class, so they show only if the host has asked for them."""
    found, wordnet = bundled_meaning(spelling, language), settings().wordnet_dir
    if found is None and wordnet and language.code == "en":
        found = define(spelling, wordnet)
    return found.text if found else ""
