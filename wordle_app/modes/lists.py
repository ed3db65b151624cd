"""A group's word list, which each member works through in an order of their own."""

import hashlib
import secrets
from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.modes import vocabulary
from wordle_app.modes.deal import Deal, NoPuzzle, Screen, Way
from wordle_app.modes.source import Source
from wordle_app.players import safety
from wordle_app.players.visit import Visit, address
from wordle_app.rules import Language, PuzzleId, Status
from wordle_app.rules.boards import game_of
from wordle_app.store import games, groups, lists, players
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt
from wordle_app.store.groups import Group, Member, Role
from wordle_app.store.lists import Listing, Played, Word
from wordle_app.words import WordList
from wordle_app.words.unfit import is_unfit_word

NOT_FOUND = Message("List not found")
GONE = Message("This list was deleted, or belongs to a group that you aren't in.")


class Lists(Source):
    mode = "list"
    sections = ("l",)
    name = Message("Word list")
    keeps_misspellings = True

    def deal(self, database: Database, visit: Visit, screen: Screen, now: float) -> Deal:
        """The game on screen, else an unfinished one, else the next word, else the last played."""
        with database.reading() as connection:
            try:
                listing, group, member = opened(connection, visit, visit.subject)
            except Refusal as refusal:
                raise NoPuzzle(NOT_FOUND, refusal.message) from None
            language = vocabulary.language(group.language)
            masked = safety.applies(connection, visit.device)
            words = fit(lists.words_of(connection, listing), language, masked)
            played = lists.played(connection, listing, [member.player])
            to_come = _to_come(words, played, member)
            unfinished = [each.puzzle for each in played if each.status is Status.PLAYING]
            shown = [each.puzzle for each in played if each.puzzle == str(screen.puzzle)]
            choices = shown or unfinished or to_come or [each.puzzle for each in played[-1:]]
            if not choices:
                raise NoPuzzle(NOT_FOUND, safety.NOT_ALLOWED)
            puzzle, word = PuzzleId.stored(choices[0]), lists.word_of(connection, choices[0])
            attempt = games.find(connection, visit.device, puzzle)
        name, clue, meaning = (
            safety.masked_text(text, language) if masked else text
            for text in (listing.name, word.clue, word.meaning)
        )
        listed = {word.tiles, *(each.tiles for each in words.values())}
        order = [*dict.fromkeys(each.tiles for each in played if each.tiles in listed), word.tiles]
        results = address(group.language, f"{group.path}/lists/{listing.id}")
        more = {*unfinished, *to_come} - {str(puzzle)}
        return Deal(
            attempt
            or Attempt(puzzle, game_of([word.tiles], listing.max_guesses, visit.difficulty)),
            WordList(
                language,
                tuple(sorted(each for each in listed if len(each) == len(word.tiles))),
                {word.tiles: meaning},
                word.any_letters,
                {word.tiles: word.spelling},
            ),
            # Translators: a list's name, then which of its words this is
            caption=Message(
                "{name} · {number} of {total}",
                name=name,
                number=order.index(word.tiles) + 1,
                total=len(listed),
            ),
            clue=clue,
            onward=Way(Message("Next word"), leads=True)
            if more
            else Way(Message("See your results"), results, leads=True),
            back=Way(Message("Back to the group"), address(group.language, group.path)),
        )

    def vet(
        self, connection: Connection, visit: Visit, attempt: Attempt, word: str, now: float
    ) -> Attempt:
        opened(connection, visit, _list_of(attempt.puzzle))
        return attempt

    def misspelled(self, connection: Connection, visit: Visit, attempt: Attempt, word: str) -> None:
        _, group, member = opened(connection, visit, _list_of(attempt.puzzle))
        if not is_unfit_word(word, vocabulary.language(group.language)):
            lists.note_misspelling(connection, member.player, str(attempt.puzzle), word)

    def words(self, connection: Connection, attempt: Attempt) -> WordList:
        """Not the list, or the coach would name the words that are yet to come."""
        return vocabulary.dictionary_of(attempt.puzzle.language)

    def path(self, puzzle: PuzzleId) -> str:
        return address(puzzle.language, f"/l/{_list_of(puzzle)}")


def opened(connection: Connection, visit: Visit, list_id: str) -> tuple[Listing, Group, Member]:
    """Raises a Refusal unless the visitor is in the list's group."""
    listing, player = lists.find(connection, list_id), players.find(connection, visit.device)
    group = listing and groups.find(connection, listing.group_id)
    member = group and groups.member_of(connection, group, player)
    if not (listing and group and member) or member.role is Role.REMOVED:
        raise Refusal(GONE)
    return listing, group, member


def fit(words: Mapping[str, Word], language: Language, masked: bool) -> dict[str, Word]:
    """A pupil can be in a group that is no class, whose lists may hold anything."""
    return {k: w for k, w in words.items() if not (masked and is_unfit_word(w.tiles, language))}


def new_puzzle(list_id: str, group: Group) -> str:
    return str(PuzzleId(Lists.mode, f"{list_id}-{secrets.token_hex(8)}", group.language))


def _list_of(puzzle: PuzzleId) -> str:
    return puzzle.subject.partition("-")[0]


def _to_come(words: Mapping[str, Word], played: Sequence[Played], member: Member) -> list[str]:
    """Each word's turn is its own affair, so adding another leaves the order as it was."""

    def turn(puzzle: str) -> bytes:
        return hashlib.sha256(
            f"{member.group_id} {member.id} {words[puzzle].tiles}".encode()
        ).digest()

    begun = {each.tiles for each in played}
    return sorted((puzzle for puzzle, word in words.items() if word.tiles not in begun), key=turn)
