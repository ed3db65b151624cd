"""What an import was understood to hold, in words."""

from typing import TypedDict

from wordle_app.messages import Message
from wordle_app.players.importing import Import
from wordle_app.players.visit import Visit


class Preview(TypedDict):
    names: list[str]
    numbers: list[int]
    """A record's, in the order of `record_input.FIELDS`."""
    lines: list[str]


def preview_of(found: Import, visit: Visit) -> Preview:
    record = found.records.get(visit.language) or next(iter(found.records.values()), None)
    numbers, lines = [], []
    if record:
        percent = round(100 * record.won / record.played)
        numbers = [record.played, percent, record.streak, record.best, *record.bars]
    if count := len(found.games):
        lines.append(Message("{count} game to add.", "{count} games to add.", count=count))
    if count := found.known:
        lines.append(
            Message("{count} game is here already.", "{count} games are here already.", count=count)
        )
    if count := found.left_out:
        lines.append(
            Message(
                "{count} unfinished game is left out.",
                "{count} unfinished games are left out.",
                count=count,
            )
        )
    if found.replaces:
        lines.append(Message("This replaces the record that you imported before."))
    elif record and record.streak and not found.games:
        lines.append(Message("Your streak goes on from today."))
    return Preview(names=list(found.names), numbers=numbers, lines=list(map(visit.say, lines)))
