"""A word that one player sets for friends."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.modes import daily, vocabulary
from wordle_app.modes.deal import Deal, NoPuzzle, Screen, Way
from wordle_app.modes.source import Source
from wordle_app.players import limits, safety
from wordle_app.players.visit import Visit, address
from wordle_app.rules import PuzzleId
from wordle_app.rules.boards import AnyGame, checked_words, game_of
from wordle_app.settings import settings
from wordle_app.store import challenges, games, players, tallies
from wordle_app.store.challenges import Challenge
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt
from wordle_app.words import WordList
from wordle_app.words.unfit import is_unfit_word

CHALLENGES_SHOWN = 20
GAMES_SHOWN = 30
NOT_A_WORD = Message("The answer isn't a dictionary word. It may be a name.")


class Challenges(Source):
    mode = "challenge"
    sections = ("c",)
    name = Message("Challenge")
    tallied = True

    def deal(self, database: Database, visit: Visit, screen: Screen, now: float) -> Deal:
        with database.reading() as connection:
            challenge = challenges.find(connection, visit.subject)
            if challenge is None:
                advice = Message(
                    "Check that the whole link was copied, or ask your friend to send it again."
                )
                raise NoPuzzle(Message("Challenge not found"), advice)
            if _is_unfit(challenge) and safety.applies(connection, visit.device):
                raise NoPuzzle(Message("Challenge not found"), safety.NOT_ALLOWED)
            puzzle = _puzzle_of(challenge)
            attempt = games.find(connection, visit.device, puzzle)
            onward = _onward(connection, visit, challenge, now)
        game = game_of(challenge.word.split(), visit.max_guesses, visit.difficulty)
        return Deal(
            attempt or Attempt(puzzle, game),
            vocabulary.dealt_in(challenge.language),
            caption=Message("A friend's challenge"),
            note=None if in_dictionary(challenge) else NOT_A_WORD,
            onward=onward,
        )

    def words(self, connection: Connection, attempt: Attempt) -> WordList:
        """A friend picks from the whole language, not from the host's list."""
        return vocabulary.dictionary_of(attempt.puzzle.language)

    def path(self, puzzle: PuzzleId) -> str:
        return address(puzzle.language, f"/c/{puzzle.subject}")


@dataclass(frozen=True)
class Outcome:
    """How a challenge has been played."""

    challenge: Challenge
    finished: int
    solved: int
    latest: list[AnyGame]
    masked: bool = False
    """Whoever is looking must be shown no unfit word."""

    def shown(self, guess: str) -> str:
        language = vocabulary.language(self.challenge.language)
        return safety.masked_word(guess, language) if self.masked else guess

    @property
    def summary(self) -> Message:
        if not self.finished:
            return Message("Nobody has finished yet")
        return Message("{solved} of {total} solved it", solved=self.solved, total=self.finished)


def path_of(challenge: Challenge) -> str:
    return address(challenge.language, f"/c/{challenge.id}")


def in_dictionary(challenge: Challenge) -> bool:
    return all(map(vocabulary.dealt_in(challenge.language).accepts, challenge.word.split()))


def create(
    database: Database, visit: Visit | None, word: object, now: float, language: str = ""
) -> Challenge:
    """Store a challenge of one word or several.

    One made on the command line has no `visit`, and no limit.
    """
    language = language or (visit.language if visit else settings().languages[0])
    answer = " ".join(checked_words(word, vocabulary.language(language)))
    with database.writing() as connection:
        for each in answer.split():
            safety.check_word(connection, visit, each, vocabulary.language(language))
        maker = None
        if visit:
            limits.spend(
                connection, visit, "challenges", settings().limits.challenges_per_hour, now
            )
            maker = limits.admit(connection, visit, now)
        return challenges.add(connection, answer, language, maker, now)


def outcomes(database: Database, visit: Visit) -> list[Outcome]:
    """The visitor's own challenges, newest first."""
    with database.reading() as connection:
        maker = players.find(connection, visit.device)
        made = challenges.made_by(connection, maker, CHALLENGES_SHOWN) if maker else []
        masked = safety.applies(connection, visit.device)
        return [replace(_outcome(connection, challenge), masked=masked) for challenge in made]


def outcome(database: Database, challenge_id: str) -> Outcome:
    """Any challenge's, for whoever runs the server."""
    with database.reading() as connection:
        if challenge := challenges.find(connection, challenge_id):
            return _outcome(connection, challenge)
    raise Refusal(Message("Challenge not found"))


def _onward(connection: Connection, visit: Visit, challenge: Challenge, now: float) -> Way:
    series = PuzzleId(daily.Daily.mode, language=challenge.language)
    mine = daily.standing_of(connection, visit, series, now)
    if mine.due:
        return replace(daily.way_to(series, mine.due[0], mine), leads=False, early=False)
    return Way(Message("Make a challenge"), address(challenge.language, "/create"))


def _outcome(connection: Connection, challenge: Challenge) -> Outcome:
    counts = tallies.read(connection, _puzzle_of(challenge))
    finished = sum(counts.values())
    latest = games.of_puzzle(connection, _puzzle_of(challenge), GAMES_SHOWN)
    solved = finished - counts.get(tallies.LOST, 0)
    return Outcome(challenge, finished, solved, [attempt.game for attempt in latest])


def _is_unfit(challenge: Challenge) -> bool:
    language = vocabulary.language(challenge.language)
    return any(is_unfit_word(word, language) for word in challenge.word.split())


def _puzzle_of(challenge: Challenge) -> PuzzleId:
    return PuzzleId(Challenges.mode, challenge.id, challenge.language, len(challenge.word.split()))
