"""Publishing a group's word lists, and what can be done with one."""

from dataclasses import replace
from typing import TypedDict

from sqlalchemy import Connection

from wordle_app.groups import access, names, racing
from wordle_app.groups.joining import Form
from wordle_app.messages import Message, Refusal
from wordle_app.modes import vocabulary
from wordle_app.modes.lists import GONE, fit, new_puzzle
from wordle_app.players import limits, safety
from wordle_app.players.visit import Visit
from wordle_app.rules import Language
from wordle_app.rules.game import GUESS_LIMITS
from wordle_app.rules.nicknames import plain
from wordle_app.rules.sent import matching, number_in
from wordle_app.store import groups, lists
from wordle_app.store.database import Database
from wordle_app.store.groups import Group
from wordle_app.store.lists import Listing, Word
from wordle_app.words import WordList
from wordle_app.words.file_entries import Entry, entry_of
from wordle_app.words.unfit import is_unfit_text, is_unfit_word

MOST_WORDS = 500
LISTS_A_GROUP = 200
EDITS_AN_HOUR = 300
"""From one address."""
NAME_LENGTH = 60
SPELLING_LENGTH = 64
TEXT_LENGTH = 200
"""Of a meaning or a clue."""


class Progress(TypedDict):
    id: str
    name: str
    done: int
    total: int


def overview(database: Database, visit: Visit) -> list[Progress]:
    """The group's lists, newest first, and how far the visitor is with each."""
    with database.reading() as connection:
        group, member = access.member(connection, visit)
        found = lists.of_group(connection, group.id)
        counts = lists.progress(connection, group.id, member.player)
        masked = safety.applies(connection, visit.device)
    language = vocabulary.language(group.language)
    return [
        Progress(
            id=each.id,
            name=safety.masked_text(each.name, language) if masked else each.name,
            done=counts[each.id][0],
            total=counts[each.id][1],
        )
        for each in found
    ]


def publish(database: Database, visit: Visit, form: Form, words: object, now: float) -> Group:
    """Make or change a list. The page names a new one, so sending it twice makes only one.

    Each of `words` is a spelling, a meaning and a clue.
    """
    list_id, rows = matching(form.get("id"), groups.ID), number_in(form.get("rows"), GUESS_LIMITS)
    if not (list_id and rows):
        raise Refusal(Message("Something went wrong. Try again."))
    advice = Message("Give the list a name of 1 to {most} characters.", most=NAME_LENGTH)
    name = names.title(form.get("name"), NAME_LENGTH, advice)
    with database.reading() as connection:
        group, _ = access.owner(connection, visit)
        names.check_fit(connection, visit, group, name)
        masked = safety.applies(connection, visit.device)
    checked = _checked(words, vocabulary.language(group.language), masked, form)
    with database.writing() as connection:
        access.owner(connection, visit, lock=True)
        old = lists.find(connection, list_id)
        if old.group_id != group.id if old else form.get("published") is True:
            raise Refusal(GONE)
        if old is None and len(lists.of_group(connection, group.id)) >= LISTS_A_GROUP:
            raise Refusal(Message("A group holds at most {most} lists.", most=LISTS_A_GROUP))
        limits.spend(connection, visit, "lists", EDITS_AN_HOUR, now)
        listing = Listing(list_id, group.id, name, rows, old.created_at if old else now)
        stored = {word: puzzle for puzzle, word in lists.words_of(connection, listing).items()}
        puzzles = {stored.get(word) or new_puzzle(list_id, group): word for word in checked}
        lists.save(connection, listing, puzzles)
    return group


def delete(database: Database, visit: Visit) -> Group:
    """Its games stay in their players' histories."""
    with database.writing() as connection:
        group, _ = access.owner(connection, visit, lock=True)
        lists.remove(connection, addressed(connection, visit, group))
    return group


def race(database: Database, visit: Visit, now: float) -> str:
    """Only an owner may, since a race shows words that others have yet to reach."""
    with database.reading() as connection:
        group, _ = access.owner(connection, visit)
        found = lists.words_of(connection, addressed(connection, visit, group))
    language = vocabulary.language(group.language)
    if not (words := fit(found, language, group.is_class).values()):
        raise Refusal(safety.NOT_ALLOWED)
    meanings = {word.tiles: word.meaning for word in words}
    any_letters = any(word.any_letters for word in words)
    return racing.start(
        database, visit, WordList(language, (*meanings,), meanings, any_letters), now
    )


def addressed(connection: Connection, visit: Visit, group: Group) -> Listing:
    """The list that ends the visitor's address."""
    listing = lists.find(connection, visit.subject.rpartition("/")[2])
    if listing is None or listing.group_id != group.id:
        raise Refusal(GONE)
    return listing


def objection(entry: Entry, language: Language, masked: bool) -> Message | None:
    """Why a word can't be published. It completes a sentence that starts with the word."""
    texts = (entry.meaning, entry.clue)
    if entry.problem:
        return entry.problem
    if max(map(len, texts)) > TEXT_LENGTH:
        # Translators: follows a word of a list
        return Message("has a meaning or clue of over {most} characters", most=TEXT_LENGTH)
    if masked and (
        is_unfit_word(entry.word, language) or any(is_unfit_text(text, language) for text in texts)
    ):
        # Translators: follows a word of a list
        return Message("has something that isn't allowed here")
    return None


def about(word: str, remark: Message) -> Message:
    # Translators: a word of a list, then a remark such as "may be a heading"
    return Message("“{word}” {remark}.", word=word, remark=remark)


def _checked(sent: object, language: Language, masked: bool, form: Form) -> list[Word]:
    rows = sent if isinstance(sent, list) else []
    if not 0 < len(rows) <= MOST_WORDS:
        raise Refusal(Message("Tick between 1 and {most} words.", most=MOST_WORDS))
    words: dict[str, Word] = {}
    for row in rows:
        spelling, meaning, clue = map(plain, [*row, "", "", ""][:3] if type(row) is list else "   ")
        entry = entry_of(0, spelling[:SPELLING_LENGTH], language)
        entry = replace(entry, meaning=meaning, clue=clue)
        if problem := objection(entry, language, masked):
            raise Refusal(about(entry.text, problem))
        word = Word(entry.word, entry.spelling, meaning, clue, not form.get("dictionary"))
        words.setdefault(word.tiles, word)
    return list(words.values())
