"""A racer's own board in the room's current round."""

import json
import re
from dataclasses import replace

from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.modes import vocabulary
from wordle_app.modes.deal import Deal, NoPuzzle, Screen
from wordle_app.modes.source import Source
from wordle_app.players import safety
from wordle_app.players.visit import Visit
from wordle_app.rules import Game, PuzzleId
from wordle_app.rules.codes import read_code
from wordle_app.store import games, rooms
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt
from wordle_app.store.rooms import Room, Round
from wordle_app.words import WordList
from wordle_app.words.unfit import is_unfit_word

CODE_LENGTH = 6
_LINK = re.compile(r"/race/(\w+)", re.ASCII | re.IGNORECASE)


class Race(Source):
    mode = "race"
    sections = ("race",)
    name = Message("Race")

    def deal(self, database: Database, visit: Visit, screen: Screen, now: float) -> Deal:
        with database.reading() as connection:
            room = rooms.find(connection, code_in(visit.path))
            round_ = room and _own_round(connection, visit, room.resumed(now))
            if room is None or round_ is None:
                raise NoPuzzle(Message("You aren't in this round"), Message("You are watching."))
            puzzle = PuzzleId.stored(round_.puzzle)
            attempt = games.find(connection, visit.device, puzzle)
            words = words_of(connection, room)
        options = room.options
        game = Game(round_.answer, options.max_guesses, options.difficulty)
        attempt = attempt or Attempt(puzzle, game)
        if round_.over(now) and not attempt.game.over:
            attempt = replace(attempt, game=replace(attempt.game, forfeited=True))
        caption = round_name(room, round_)
        return Deal(attempt, words, caption, withheld=not round_.over(now), audience=room.code)

    def vet(
        self, connection: Connection, visit: Visit, attempt: Attempt, word: str, now: float
    ) -> Attempt:
        # The lock keeps the round open until the guess is stored.
        room = rooms.find(connection, code_in(visit.path), lock=True)
        round_ = room and _own_round(connection, visit, room.resumed(now))
        if not room or not round_ or round_.puzzle != str(attempt.puzzle) or round_.over(now):
            raise Refusal(Message("This round is over"))
        if now < round_.starts_at:
            raise Refusal(Message("The round hasn't started yet"))
        language = vocabulary.language(room.language)
        if room.family_safe and word != round_.answer and is_unfit_word(word, language):
            raise Refusal(safety.NOT_ALLOWED)
        return attempt

    def withholds(self, connection: Connection, attempt: Attempt, now: float) -> bool:
        running = rooms.running_puzzles(connection, attempt.player or 0, now)
        return str(attempt.puzzle.dealt_as) in running

    def words(self, connection: Connection, attempt: Attempt) -> WordList:
        own = rooms.own_words(connection, str(attempt.puzzle.dealt_as))
        return _word_list(attempt.puzzle.language, own)


def code_in(text: object) -> str:
    """The room's code in its link, its path or the code as typed. Empty if there is none."""
    link = _LINK.search(text) if isinstance(text, str) else None
    code = read_code(link[1] if link else text)
    return code if len(code) == CODE_LENGTH else ""


def round_name(room: Room, round_: Round) -> Message:
    total = room.options.round_count
    return Message("Round {number} of {total}", number=round_.number, total=total)


def written(words: WordList) -> str | None:
    """A room's copy, so that editing a list changes no race. The server's own needs none."""
    if words == vocabulary.dealt_in(words.language.code):
        return None
    return json.dumps({"own": words.own, "any_letters": words.any_letters})


def words_of(connection: Connection, room: Room) -> WordList:
    return _word_list(room.language, rooms.own_words(connection, room))


def _word_list(language: str, own: dict[str, list[str] | bool]) -> WordList:
    if not isinstance(answers := own.get("own"), list):
        return vocabulary.dealt_in(language)
    any_letters = bool(own["any_letters"])
    return WordList(vocabulary.language(language), tuple(answers), any_letters=any_letters)


def _own_round(connection: Connection, visit: Visit, room: Room) -> Round | None:
    seat, round_ = room.seat_of(visit.device), room.round
    entered = seat and seat.seated and round_ and rooms.has_entered(connection, round_, seat.id)
    return round_ if entered else None
