"""The names of groups and of their members."""

from collections.abc import Iterable

from sqlalchemy import Connection

from wordle_app.messages import Refusal
from wordle_app.modes import vocabulary
from wordle_app.players import safety
from wordle_app.players.visit import Visit
from wordle_app.rules.nicknames import checked_nickname, distinct_nickname
from wordle_app.store.groups import Group, Member
from wordle_app.words.unfit import is_unfit_text


def check_fit(connection: Connection, visit: Visit, group: Group, text: str) -> None:
    """Refuse unfit text in a class, even from somebody who has yet to join it."""
    language = vocabulary.language(group.language)
    if group.is_class and is_unfit_text(text, language):
        raise Refusal(safety.NOT_ALLOWED)
    safety.check_text(connection, visit, text, language)


def nickname(
    connection: Connection, visit: Visit, group: Group, typed: object, others: Iterable[Member]
) -> str:
    name = checked_nickname(typed)
    check_fit(connection, visit, group, name)
    return distinct_nickname(name, (other.name for other in others))
