"""How other players began a daily."""

from dataclasses import dataclass

from wordle_app.modes.daily import day_of
from wordle_app.modes.turns import source_of
from wordle_app.rules import Game, Marks
from wordle_app.rules.scoring import score_tiles
from wordle_app.store import analyses
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt
from wordle_app.words.unfit import is_unfit_word

SHOWN = 5
LEAST_PLAYERS = 3
"""A word that fewer played might say who they are."""


@dataclass(frozen=True)
class Opener:
    word: str
    marks: Marks
    percent: int
    """Of the puzzle's players."""
    words_left: int
    own: bool


def commonest(database: Database, attempt: Attempt) -> list[Opener]:
    """With the player's own among them. Empty if no opener is common, or it is no single daily."""
    game = attempt.game
    if not isinstance(game, Game) or not day_of(attempt.puzzle) or attempt.imported:
        return []
    with database.reading() as connection:
        counts = analyses.openers(connection, attempt.puzzle)
        words = source_of(attempt.puzzle).words(connection, attempt)
    own, players = game.guesses[0], sum(counts.values())
    common = [word for word, count in counts.items() if count >= LEAST_PLAYERS]
    shown = [word for word in common if not is_unfit_word(word, words.language)][:SHOWN]
    answers = [each for each in words.answers(len(own)) if len(each) == len(own)]

    def opener(word: str) -> Opener:
        marks = score_tiles(word, game.answer)
        left = sum(score_tiles(word, each) == marks for each in answers)
        percent = max(1, round(100 * counts.get(word, 1) / players))
        return Opener(word, marks, percent, max(1, left), word == own)

    return [opener(word) for word in dict.fromkeys([*shown, own])] if shown else []
