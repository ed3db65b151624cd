"""The names of groups and of their members."""

from collections.abc import Iterable

from sqlalchemy import Connection

from wordle_app.messages import Message, Refusal
from wordle_app.modes import vocabulary
from wordle_app.players import safety
from wordle_app.players.visit import Visit
from wordle_app.rules.nicknames import MAX_LENGTH, checked_nickname, distinct_nickname
from wordle_app.store.groups import Group, Member
from wordle_app.words.unfit import is_unfit_text

LONG_NAME = 40
"""Of a group, or of a pupil as a school's register has it."""


def group_name(typed: object) -> str:
    advice = Message("Give the group a name of 1 to {most} characters.", most=LONG_NAME)
    return title(typed, LONG_NAME, advice)


def title(typed: object, most: int, advice: Message) -> str:
    """The name of a thing, held to the rules of a nickname but refused with `advice`."""
    try:
        return checked_nickname(typed, most)
    except Refusal:
        raise Refusal(advice) from None


def check_fit(connection: Connection, visit: Visit, group: Group, text: str) -> None:
    """Refuse unfit text in a class, even from somebody who has yet to join it."""
    language = vocabulary.language(group.language)
    if group.is_class and is_unfit_text(text, language):
        raise Refusal(safety.NOT_ALLOWED)
    safety.check_text(connection, visit, text, language)


def nickname(
    connection: Connection,
    visit: Visit,
    group: Group,
    typed: object,
    others: Iterable[Member],
    most: int = MAX_LENGTH,
) -> str:
    name = checked_nickname(typed, most)
    check_fit(connection, visit, group, name)
    return distinct_nickname(name, (other.name for other in others), most)


def shown(connection: Connection, visit: Visit, group: Group) -> str:
    """The group's name, unless it is unfit for this visitor."""
    masked = safety.masked_text(group.name, vocabulary.language(group.language))
    return (
        masked if masked != group.name and safety.applies(connection, visit.device) else group.name
    )
