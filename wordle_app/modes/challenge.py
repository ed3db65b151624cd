"""A word that one player sets for friends."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

import regex
from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.modes import daily, vocabulary
from wordle_app.modes.deal import Deal, NoPuzzle, Screen, Way
from wordle_app.modes.source import Source
from wordle_app.players import limits, safety
from wordle_app.players.visit import Visit, address
from wordle_app.rules import Language, PuzzleId
from wordle_app.rules.boards import AnyGame, checked_words, game_of
from wordle_app.rules.nicknames import checked_nickname
from wordle_app.settings import settings
from wordle_app.store import challenges, games, players, results
from wordle_app.store.challenges import Challenge
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt
from wordle_app.words import WordList
from wordle_app.words.unfit import is_unfit_text, is_unfit_word

CHALLENGES_SHOWN = 20
GAMES_SHOWN = 30
CLUE_LENGTH = 100
NOT_A_WORD = Message("The answer isn't a dictionary word. It may be a name.")
NOT_ALL_WORDS = Message("Not every answer is a dictionary word. Some may be names.")


class Challenges(Source):
    mode = "challenge"
    sections = ("c",)
    name = Message("Challenge")
    tallied = True
    signed = True

    def deal(self, database: Database, visit: Visit, screen: Screen, now: float) -> Deal:
        with database.reading() as connection:
            challenge = challenges.find(connection, _id_in(visit.subject))
            if challenge is None:
                advice = Message(
                    "Check that the whole link was copied, or ask your friend to send it again."
                )
                raise NoPuzzle(Message("Challenge not found"), advice)
            masked = _is_unfit(challenge) and safety.applies(connection, visit.device)
            if masked and _has_unfit_word(challenge):
                raise NoPuzzle(Message("Challenge not found"), safety.NOT_ALLOWED)
            puzzle = _puzzle_of(challenge)
            attempt = games.find(connection, visit.device, puzzle)
            onward = _onward(connection, visit, challenge, now)
            own = (challenge.maker or 0) == players.find(connection, visit.device)
        name, clue = (
            safety.masked_text(text, _language_of(challenge)) if masked else text
            for text in (challenge.maker_name, challenge.clue)
        )
        if own:
            caption = Message("Your own challenge")
        elif name:
            caption = Message("A challenge from {name}", name=name)
        else:
            caption = Message("A friend's challenge")
        game = game_of(challenge.word.split(), visit.max_guesses, visit.difficulty)
        warning = NOT_ALL_WORDS if " " in challenge.word else NOT_A_WORD
        return Deal(
            attempt or Attempt(puzzle, game, counted=not own),
            vocabulary.dealt_in(challenge.language),
            caption=caption,
            note=None if in_dictionary(challenge) else warning,
            clue=clue,
            onward=onward,
            audience=topic_of(challenge.maker) if challenge.maker else "",
        )

    def words(self, connection: Connection, attempt: Attempt) -> WordList:
        """A friend picks from the whole language, not from the host's list."""
        return vocabulary.dictionary_of(attempt.puzzle.language)

    def path(self, puzzle: PuzzleId) -> str:
        return address(puzzle.language, f"/c/{puzzle.subject}")


class Friend(NamedTuple):
    name: str
    """Empty unless they have signed."""
    game: AnyGame


@dataclass(frozen=True)
class Outcome:
    """How a challenge has been played by all but its maker."""

    challenge: Challenge
    finished: int
    solved: int
    latest: list[Friend]
    masked: bool = False
    """Whoever is looking must be shown no unfit word."""

    def shown(self, guess: str) -> str:
        return safety.masked_word(guess, _language_of(self.challenge)) if self.masked else guess

    def named(self, friend: Friend) -> str:
        language = _language_of(self.challenge)
        return safety.masked_text(friend.name, language) if self.masked else friend.name

    @property
    def summary(self) -> Message:
        if not self.finished:
            return Message("Nobody has finished yet")
        return Message("{solved} of {total} solved it", solved=self.solved, total=self.finished)


class Listing(NamedTuple):
    """One page of a player's challenges, newest first."""

    outcomes: list[Outcome]
    more: bool
    maker: int | None


def topic_of(maker: int) -> str:
    return f"challenges/{maker}"


def path_of(challenge: Challenge) -> str:
    return address(challenge.language, f"/c/{challenge.id}")


def in_dictionary(challenge: Challenge) -> bool:
    return all(map(vocabulary.dealt_in(challenge.language).accepts, challenge.word.split()))


def create(
    database: Database,
    visit: Visit | None,
    word: object,
    now: float,
    language: str = "",
    *,
    name: object = "",
    clue: object = "",
) -> Challenge:
    """Store a challenge of one word or several.

    One made on the command line has no `visit`, and no limit.
    """
    code = language or (visit.language if visit else settings().languages[0])
    spoken = vocabulary.language(code)
    words = checked_words(word, spoken)
    maker_name, clue = checked_nickname(name) if _given(name) else "", _checked_clue(clue)
    if any(spoken.normalise(part) in words for part in regex.findall(r"[\p{L}\p{M}]+", clue)):
        raise Refusal(Message("The clue gives the word away"))
    with database.writing() as connection:
        for each in words:
            safety.check_word(connection, visit, each, spoken)
        maker = None
        if visit:
            for text in (maker_name, clue):
                safety.check_text(connection, visit, text, spoken)
            most = settings().limits.challenges_per_hour
            limits.spend(connection, visit, "challenges", most, now)
            maker = limits.admit(connection, visit, now)
        return challenges.add(connection, " ".join(words), code, maker, now, maker_name, clue)


def sign(database: Database, visit: Visit, puzzle: PuzzleId | None, name: object) -> Challenge:
    """Put a name to the visitor's game of a challenge. An empty one takes it off."""
    name = checked_nickname(name) if _given(name) else ""
    with database.writing() as connection:
        player = players.pin(connection, visit.device)
        challenge = challenges.find(connection, puzzle.subject) if puzzle else None
        if not (
            player and challenge and games.find(connection, visit.device, _puzzle_of(challenge))
        ):
            raise Refusal(Message("Finish the game first."))
        safety.check_text(connection, visit, name, _language_of(challenge))
        challenges.sign(connection, challenge.id, player, name)
    return challenge


def listing(database: Database, visit: Visit, page: int = 0) -> Listing:
    with database.reading() as connection:
        if (maker := players.find(connection, visit.device)) is None:
            return Listing([], more=False, maker=None)
        made = challenges.made_by(connection, maker, CHALLENGES_SHOWN + 1, page * CHALLENGES_SHOWN)
        masked = safety.applies(connection, visit.device)
        found = [_outcome(connection, each, masked) for each in made[:CHALLENGES_SHOWN]]
    return Listing(found, len(made) > CHALLENGES_SHOWN, maker)


def outcome(database: Database, challenge_id: str) -> Outcome:
    """Any challenge's, for whoever runs the server."""
    with database.reading() as connection:
        if challenge := challenges.find(connection, _id_in(challenge_id)):
            return _outcome(connection, challenge, masked=False)
    raise Refusal(Message("Challenge not found"))


def _id_in(subject: str) -> str:
    """A chat may have taken the sentence's punctuation into the link."""
    found = re.match(r"[0-9a-f]{16}(?![0-9a-z])", subject.lower())
    return found[0] if found else subject


def _given(text: object) -> bool:
    return isinstance(text, str) and bool(text.strip())


def _checked_clue(typed: object) -> str:
    try:
        return checked_nickname(typed, CLUE_LENGTH) if _given(typed) else ""
    except Refusal:
        raise Refusal(
            Message("Write a clue of up to {most} characters", most=CLUE_LENGTH)
        ) from None


def _onward(connection: Connection, visit: Visit, challenge: Challenge, now: float) -> Way:
    series = PuzzleId(daily.Daily.mode, language=challenge.language)
    mine = daily.standing_of(connection, visit, series, now)
    if mine.due:
        return replace(daily.way_to(series, mine.due[0], mine), leads=False, early=False)
    return Way(Message("Make a challenge"), address(challenge.language, "/create"))


def _outcome(connection: Connection, challenge: Challenge, masked: bool) -> Outcome:
    puzzle, maker = _puzzle_of(challenge), challenge.maker
    finished, solved = results.of_others(connection, puzzle, maker)
    latest = games.of_puzzle(connection, puzzle, GAMES_SHOWN)
    theirs = {each.player: each.game for each in latest if each.player and each.player != maker}
    names = challenges.names(connection, challenge.id, list(theirs)) if theirs else {}
    friends = [Friend(names.get(player, ""), game) for player, game in theirs.items()]
    return Outcome(challenge, finished, solved, friends, masked)


def _is_unfit(challenge: Challenge) -> bool:
    texts, language = (challenge.maker_name, challenge.clue), _language_of(challenge)
    return _has_unfit_word(challenge) or any(is_unfit_text(text, language) for text in texts)


def _has_unfit_word(challenge: Challenge) -> bool:
    return any(is_unfit_word(word, _language_of(challenge)) for word in challenge.word.split())


def _language_of(challenge: Challenge) -> Language:
    return vocabulary.language(challenge.language)


def _puzzle_of(challenge: Challenge) -> PuzzleId:
    return PuzzleId(Challenges.mode, challenge.id, challenge.language, len(challenge.word.split()))
