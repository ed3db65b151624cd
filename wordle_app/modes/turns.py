"""The steps that every hosted mode shares: find the page's game, and record what is played.

Importing a mode here registers it.
"""

from dataclasses import replace

from wordle_app.messages import Message, Refusal
from wordle_app.modes import challenge, daily, lists, practice, race, vocabulary  # noqa: F401
from wordle_app.modes.deal import Deal, NoPuzzle, Screen
from wordle_app.modes.source import BY_MODE, BY_SECTION, Source
from wordle_app.players import limits, safety
from wordle_app.players.visit import Visit
from wordle_app.rules import PuzzleId
from wordle_app.store import games, tallies
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt, Behind
from wordle_app.words import WordList


def source_of(puzzle: PuzzleId) -> Source:
    return BY_MODE[puzzle.mode]


def open_game(database: Database, visit: Visit, screen: Screen, now: float) -> Deal:
    """The game at the visit's address."""
    source = BY_SECTION.get(visit.section)
    if source is None:
        raise NoPuzzle(Message("Page not found"), Message("Check the address."))
    deal = source.deal(database, visit, screen, now)
    deal.words.load(len(deal.attempt.game.answer.partition(" ")[0]))  # here, off the event loop
    return deal


def record_guess(
    database: Database, visit: Visit, attempt: Attempt, word: str, keystroke: str, now: float
) -> Attempt:
    """Commit the guess. Raises `Behind` if the stored game has moved on."""
    if objection := attempt.game.objection(word):
        raise Refusal(objection)
    source = source_of(attempt.puzzle)
    with database.writing() as connection:
        if word not in attempt.game.answer.split():
            safety.check_word(connection, visit, word, vocabulary.language(attempt.puzzle.language))
        attempt = source.vet(connection, visit, attempt, word, now)
        if attempt.id is None:
            player = limits.admit(connection, visit, now)
            attempt = games.begin(connection, player, attempt, word, keystroke, now)
        else:
            attempt = games.add_guess(connection, visit.device, attempt, word, keystroke, now)
        if source.tallied and attempt.counted and attempt.game.over:
            tallies.add(connection, attempt.puzzle, attempt.solved_in)
    return attempt


def record_misspelling(database: Database, visit: Visit, attempt: Attempt, word: str) -> None:
    with database.writing() as connection:
        source_of(attempt.puzzle).misspelled(connection, visit, attempt, word)


def give_up(database: Database, visit: Visit, attempt: Attempt, now: float) -> Attempt:
    _check_casual(attempt)
    if attempt.id is None:
        return replace(attempt, game=replace(attempt.game, forfeited=True))
    try:
        with database.writing() as connection:
            return games.forfeit(connection, visit.device, attempt, now)
    except Behind:
        return open_game(database, visit, Screen(attempt.puzzle), now).attempt


def take_hint(database: Database, visit: Visit, attempt: Attempt) -> Attempt:
    """Mark the game as hinted, before any help is given."""
    _check_casual(attempt)
    if attempt.id is not None and not attempt.hinted:
        with database.writing() as connection:
            games.mark_hinted(connection, visit.device, attempt)
    return replace(attempt, hinted=True)


def finished_game(database: Database, visit: Visit, puzzle: PuzzleId | None, now: float) -> Attempt:
    """The visitor's own stored game, provided that its word is no secret any more."""
    with database.reading() as connection:
        attempt = games.find(connection, visit.device, puzzle) if puzzle else None
        if attempt is None or not attempt.game.over:
            raise Refusal(Message("Finish the game first."))
        if source_of(attempt.puzzle).withholds(connection, attempt, now):
            raise Refusal(Message("Wait for the round to end."))
        return attempt


def words_of(database: Database, attempt: Attempt) -> WordList:
    if attempt.imported:  # a file may name any puzzle, and so any private list
        return vocabulary.dealt_in(attempt.puzzle.language)
    with database.reading() as connection:
        return source_of(attempt.puzzle).words(connection, attempt)


def _check_casual(attempt: Attempt) -> None:
    if not source_of(attempt.puzzle).casual or attempt.game.over:
        raise Refusal(Message("That works only during a practice game"))
