"""Practice with no connection: the words that a browser takes, and the games it brings back."""

import re
from typing import Any

from wordle_app.messages import Refusal
from wordle_app.modes import vocabulary
from wordle_app.modes.practice import OFFLINE, Practice
from wordle_app.players import limits
from wordle_app.players.visit import Visit
from wordle_app.rules import Game, PuzzleId
from wordle_app.rules.game import GUESS_LIMITS
from wordle_app.rules.sent import difficulty_in, matching, number_in
from wordle_app.settings import settings
from wordle_app.store import games
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt, Behind
from wordle_app.words import lexicon
from wordle_app.words.lexicons import answer_lengths
from wordle_app.words.unfit import is_unfit_word

_ID = re.compile(r"[0-9a-f]{16}")


def words(code: str) -> dict[int, dict[str, str]]:
    """The language's own lists by length, each run together. A host's answers are never sent."""
    language, lists = vocabulary.language(code), {}
    for length in answer_lengths(language):
        found = lexicon(length, language)
        guesses = found.guesses
        if settings().family_safe:
            guesses = [word for word in guesses if not is_unfit_word(word, language)]
        lists[length] = {"answers": "".join(found.answers), "guesses": "".join(guesses)}
    return lists


def store(database: Database, visit: Visit, sent: dict[str, Any], now: float) -> None:
    """Store a game as practice, once. One that the rules couldn't have produced is dropped."""
    if (finished := _replayed(sent)) is None:
        return
    puzzle, game = finished
    attempt = Attempt(puzzle, Game(game.answer, game.max_guesses, game.difficulty))
    try:
        with database.writing() as connection:
            player = limits.admit(connection, visit, now)
            attempt = games.begin(connection, player, attempt, game.guesses[0], OFFLINE, now)
            for word in game.guesses[1:]:
                attempt = games.add_guess(connection, visit.device, attempt, word, OFFLINE, now)
            if not attempt.game.over:
                games.forfeit(connection, visit.device, attempt, now)
    except Behind:
        pass  # it was sent before, and the reply was lost


def _replayed(sent: dict[str, Any]) -> tuple[PuzzleId, Game] | None:
    """The game after its guesses. If it isn't over by then, the player gave up."""
    name, rows = matching(sent.get("id"), _ID), number_in(str(sent.get("rows")), GUESS_LIMITS)
    code, answer, guesses = map(sent.get, ("language", "answer", "guesses"))
    if not (name and rows and type(answer) is str and type(guesses) is list and guesses):
        return None
    if type(code) is not str or code not in settings().languages:
        return None
    language = vocabulary.language(code)
    if len(answer) not in answer_lengths(language):
        return None
    accepted = lexicon(len(answer), language)
    if answer not in accepted.answers:
        return None
    game = Game(answer, rows, difficulty_in(sent.get("difficulty")))
    for word in guesses:
        if word not in accepted or not language.spells(word) or word in game.guesses:
            return None
        try:
            game = game.play(word)
        except Refusal:
            return None
    return PuzzleId(Practice.mode, f"{OFFLINE}-{name}", code), game
