"""A word that one player sets for friends."""

from dataclasses import dataclass

from sqlalchemy import Connection

from wordle_app.messages import Refusal
from wordle_app.modes import vocabulary
from wordle_app.modes.deal import Deal, NoPuzzle
from wordle_app.players import limits
from wordle_app.players.visit import Visit
from wordle_app.rules import Game, checked_word
from wordle_app.settings import settings
from wordle_app.store import challenges, games, players, tallies
from wordle_app.store.challenges import Challenge
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt, Mode

CHALLENGES_SHOWN = 20
GAMES_SHOWN = 30
NOT_A_WORD = "The answer isn't a dictionary word. It may be a name."


@dataclass(frozen=True)
class Outcome:
    """How a challenge has been played."""

    challenge: Challenge
    finished: int
    solved: int
    latest: list[Game]

    @property
    def summary(self) -> str:
        if not self.finished:
            return "Nobody has finished yet"
        return f"{self.solved:,} of {self.finished:,} solved it"


def path_of(challenge: Challenge) -> str:
    return f"/c/{challenge.id}"


def create(database: Database, visit: Visit | None, word: object, now: float) -> Challenge:
    """Store a challenge. One made on the command line has no `visit`, and no limit."""
    try:
        answer = checked_word(word)
    except ValueError as error:
        raise Refusal(str(error)) from None
    with database.writing() as connection:
        maker = None
        if visit:
            limits.spend(
                connection, visit, "challenges", settings().limits.challenges_per_hour, now
            )
            maker = limits.admit(connection, visit, now)
        return challenges.add(connection, answer, maker, now)


def deal(database: Database, visit: Visit) -> Deal:
    with database.reading() as connection:
        challenge = challenges.find(connection, visit.subject)
        if challenge is None:
            advice = "Check that the whole link was copied, or ask your friend to send it again."
            raise NoPuzzle("Challenge not found", advice)
        puzzle = _puzzle_of(challenge)
        play = games.find(connection, visit.device, puzzle)
    game = Game(challenge.word, visit.max_guesses, visit.difficulty)
    note = "" if vocabulary.is_word(challenge.word) else NOT_A_WORD
    return Deal(
        play or Attempt(Mode.CHALLENGE, puzzle, game), caption="A friend's challenge", note=note
    )


def outcomes(database: Database, visit: Visit) -> list[Outcome]:
    """The visitor's own challenges, newest first."""
    with database.reading() as connection:
        maker = players.find(connection, visit.device)
        made = challenges.made_by(connection, maker, CHALLENGES_SHOWN) if maker else []
        return [_outcome(connection, challenge) for challenge in made]


def outcome(database: Database, challenge_id: str) -> Outcome:
    """Any challenge's, for whoever runs the server."""
    with database.reading() as connection:
        if challenge := challenges.find(connection, challenge_id):
            return _outcome(connection, challenge)
    raise Refusal("There is no such challenge")


def _outcome(connection: Connection, challenge: Challenge) -> Outcome:
    counts = tallies.read(connection, _puzzle_of(challenge))
    finished = sum(counts.values())
    latest = games.of_puzzle(connection, _puzzle_of(challenge), GAMES_SHOWN)
    solved = finished - counts.get(tallies.LOST, 0)
    return Outcome(challenge, finished, solved, [play.game for play in latest])


def _puzzle_of(challenge: Challenge) -> str:
    return f"{Mode.CHALLENGE}/{challenge.id}"
