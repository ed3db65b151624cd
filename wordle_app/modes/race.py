"""A racer's own board in the room's current round."""

from dataclasses import replace

from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.modes import vocabulary
from wordle_app.modes.deal import Deal, NoPuzzle, Screen
from wordle_app.modes.source import Source
from wordle_app.players.visit import Visit
from wordle_app.rules import Game, PuzzleId
from wordle_app.rules.codes import read_code
from wordle_app.store import games, players, rooms
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt
from wordle_app.store.rooms import Room, Round, Standing


class Race(Source):
    mode = "race"
    sections = ("race",)
    name = Message("Race")

    def deal(self, database: Database, visit: Visit, screen: Screen, now: float) -> Deal:
        with database.reading() as connection:
            room = rooms.find(connection, read_code(visit.subject))
            round_ = _own_round(connection, visit, room)
            if room is None or round_ is None:
                advice = Message("You can play from the next one.")
                raise NoPuzzle(Message("You aren't in this round"), advice)
            puzzle = PuzzleId.stored(round_.puzzle)
            attempt = games.find(connection, visit.device, puzzle)
        options = room.options
        game = Game(round_.answer, options.max_guesses, options.difficulty)
        attempt = attempt or Attempt(puzzle, game)
        if round_.over(now) and not attempt.game.over:
            attempt = replace(attempt, game=replace(attempt.game, forfeited=True))
        return Deal(
            attempt,
            vocabulary.dealt_in(puzzle.language),
            Message("Round {number} of {total}", number=round_.number, total=options.round_count),
            withheld=not round_.over(now),
            audience=room.code,
        )

    def vet(
        self, connection: Connection, visit: Visit, attempt: Attempt, word: str, now: float
    ) -> Attempt:
        # The lock keeps the round open until the guess is stored.
        room = rooms.find(connection, read_code(visit.subject), lock=True)
        round_ = _own_round(connection, visit, room)
        if round_ is None or round_.puzzle != str(attempt.puzzle) or round_.over(now):
            raise Refusal(Message("This round is over"))
        if now < round_.starts_at:
            raise Refusal(Message("The round hasn't started yet"))
        return attempt

    def withholds(self, connection: Connection, attempt: Attempt, now: float) -> bool:
        running = rooms.running_puzzles(connection, attempt.player or 0, now)
        return str(attempt.puzzle.dealt_as) in running


def _own_round(connection: Connection, visit: Visit, room: Room | None) -> Round | None:
    if room is None or room.round is None:
        return None
    seat = room.seat_of(players.find(connection, visit.device))
    racing = seat and seat.standing is Standing.SEATED and room.round.includes(seat)
    return room.round if racing else None
