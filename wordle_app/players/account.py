"""What a player can do with their history: join devices, download it, delete it."""

import json
from datetime import UTC, datetime
from random import SystemRandom
from typing import Any

from wordle_app.messages import Refusal
from wordle_app.modes.challenge import path_of
from wordle_app.players import limits
from wordle_app.players.visit import Visit
from wordle_app.rules.codes import new_code, read_code
from wordle_app.store import challenges, games, histories, link_codes, players, rooms
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt
from wordle_app.store.tables import LANGUAGE

CODE_LENGTH = 8
CODE_MINUTES = 10


def make_link_code(database: Database, visit: Visit, now: float) -> str:
    code = new_code(CODE_LENGTH, SystemRandom())
    with database.writing() as connection:
        player = limits.admit(connection, visit, now)
        link_codes.add(connection, player, code, now + CODE_MINUTES * 60)
    return code


def link_device(database: Database, visit: Visit, typed: object, now: float) -> None:
    """Make the visitor and the code's owner one player."""
    with database.writing() as connection:
        histories.take_turn(connection)
        limits.check_code_tries(connection, visit, "link", now)
        if owner := link_codes.owner(connection, read_code(typed), now):
            player = limits.admit(connection, visit, now)
            if player == owner:
                raise Refusal("That code is your own. Enter it on your other device.")
            histories.merge(connection, player, owner)
            link_codes.remove(connection, owner)
            return
        limits.count_wrong_code(connection, visit, "link", now)
    raise Refusal("That code is wrong, used or expired.")


def export(database: Database, visit: Visit, now: float) -> str:
    """The player's history as JSON."""
    history: dict[str, Any] = {"format": 1, "exported": _time(now), "games": [], "challenges": []}
    with database.reading() as connection:
        if player := players.find(connection, visit.device):
            plays = games.of_player(connection, player)
            racing = rooms.running_puzzles(connection, player, now)
            history["games"] = [
                _exported(play, secret=not play.game.over or play.dealt_as in racing)
                for play in plays
            ]
            history["challenges"] = [
                {"path": path_of(challenge), "word": challenge.word}
                for challenge in challenges.made_by(connection, player)
            ]
    return json.dumps(history, indent=1)


def erase(database: Database, visit: Visit) -> None:
    with database.writing() as connection:
        histories.take_turn(connection)
        if player := players.find(connection, visit.device):
            histories.erase(connection, player)


def _exported(play: Attempt, *, secret: bool) -> dict[str, Any]:
    game = play.game
    skill, luck = play.scores or (None, None)
    return {
        "mode": play.mode,
        "puzzle": play.puzzle,
        "language": LANGUAGE,
        "status": game.status,
        "answer": None if secret else game.answer,
        "guesses": game.guesses,
        "max_guesses": game.max_guesses,
        "difficulty": game.difficulty,
        "hinted": play.hinted,
        "late": play.late,
        "counted": play.counted,
        "skill": skill,
        "luck": luck,
        "started": _time(play.started_at),
        "finished": play.finished_at and _time(play.finished_at),
    }


def _time(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
