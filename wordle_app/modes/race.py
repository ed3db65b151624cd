"""A racer's own board in the room's current round."""

from dataclasses import replace

from sqlalchemy import Connection

from wordle_app.messages import Refusal
from wordle_app.modes.deal import Deal, NoPuzzle
from wordle_app.players.visit import Visit
from wordle_app.rules import Game
from wordle_app.rules.codes import read_code
from wordle_app.store import games, players, rooms
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt, Mode
from wordle_app.store.rooms import Room, Round, Standing


def deal(database: Database, visit: Visit, now: float) -> Deal:
    with database.reading() as connection:
        room = rooms.find(connection, read_code(visit.subject))
        round_ = _own_round(connection, visit, room)
        if room is None or round_ is None:
            raise NoPuzzle("You aren't in this round", "You can play from the next one.")
        play = games.find(connection, visit.device, round_.puzzle)
    options = room.options
    game = Game(round_.answer, options.max_guesses, options.difficulty)
    play = play or Attempt(Mode.RACE, round_.puzzle, game)
    if round_.over(now) and not play.game.over:
        play = replace(play, game=replace(play.game, forfeited=True))
    caption = f"Round {round_.number} of {options.round_count}"
    return Deal(play, caption=caption, withheld=not round_.over(now))


def check_turn(connection: Connection, visit: Visit, play: Attempt, now: float) -> None:
    """Refuse a guess outside its round. The lock keeps the round open until the guess is stored."""
    round_ = _own_round(
        connection, visit, rooms.find(connection, read_code(visit.subject), lock=True)
    )
    if round_ is None or round_.puzzle != play.puzzle or round_.over(now):
        raise Refusal("This round is over")
    if now < round_.starts_at:
        raise Refusal("The round hasn't started yet")


def _own_round(connection: Connection, visit: Visit, room: Room | None) -> Round | None:
    if room is None or room.round is None:
        return None
    seat = room.seat_of(players.find(connection, visit.device))
    racing = seat and seat.standing is Standing.SEATED and room.round.includes(seat)
    return room.round if racing else None
