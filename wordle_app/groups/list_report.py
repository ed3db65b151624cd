"""How a list has gone: names against words."""

import csv
import io
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from wordle_app.groups import access
from wordle_app.groups.lists import addressed
from wordle_app.messages import Message
from wordle_app.messages.formats import formatted
from wordle_app.modes import vocabulary
from wordle_app.modes.lists import fit
from wordle_app.players import safety
from wordle_app.players.visit import Visit
from wordle_app.rules import Status
from wordle_app.store import groups, lists
from wordle_app.store.database import Database
from wordle_app.store.groups import Member
from wordle_app.store.lists import Played

HARDEST = 5
MARKS = {Status.LOST: "X", Status.PLAYING: "…"}


@dataclass(frozen=True)
class Column:
    word: str
    meaning: str
    removed: bool
    """It was played, and has since been taken off the list."""
    games: Mapping[int, Played]
    """By player."""
    misspellings: Mapping[str, list[str]]
    """Who typed each."""

    @property
    def missed(self) -> int:
        return sum(game.status is Status.LOST for game in self.games.values())

    @property
    def average(self) -> float:
        """The guesses that it took, a miss counting as one more than it had. 0 if none is over."""
        over = [game for game in self.games.values() if game.status is not Status.PLAYING]
        return fmean([game.guess_count + (game.status is Status.LOST) for game in over] or [0])

    @property
    def typed(self) -> str:
        return "; ".join(f"{text} ({', '.join(who)})" for text, who in self.misspellings.items())

    def mark(self, player: int) -> str:
        game = self.games.get(player)
        return MARKS.get(game.status, str(game.guess_count)) if game else ""


class Report(NamedTuple):
    name: str
    names: Mapping[int, str]
    """By player."""
    columns: list[Column]
    to_play: int
    """The words that the visitor has yet to finish."""
    of_everybody: bool

    def count(self, player: int, *statuses: Status) -> int:
        games = (column.games.get(player) for column in self.columns)
        return sum(game.status in statuses for game in games if game)

    @property
    def hardest(self) -> list[Column]:
        played = (column for column in self.columns if column.average > 1)
        return sorted(played, key=lambda column: -column.average)[:HARDEST]


def read(database: Database, visit: Visit) -> Report:
    """Owners see everybody. Others see themselves, and only the words that they have finished."""
    with database.reading() as connection:
        group, member = access.member(connection, visit)
        listing = addressed(connection, visit, group)
        everybody = groups.members_of(connection, group) if member.role.owns else [member]
        members = [each for each in everybody if not (group.is_class and each.role.owns)]
        played = lists.played(connection, listing, [each.player for each in everybody])
        typed = lists.misspelled(connection, [each.player for each in members], listing)
        current, retired = (lists.words_of(connection, listing, retired=r) for r in (False, True))
        masked = safety.applies(connection, visit.device)
    language = vocabulary.language(group.language)

    def shown(text: str) -> str:
        return safety.masked_text(text, language) if masked else text

    names = {each.player: shown(each.name) for each in sorted(members, key=_alphabetically)}
    games: dict[str, dict[int, Played]] = defaultdict(dict)
    for game in played:
        if game.player in names:
            games[game.tiles].setdefault(game.player, game)
    misspellings: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for player, tiles, text in typed:
        misspellings[tiles].setdefault(text, []).append(names[player])
    listed = {word.tiles: word for word in fit(current, language, masked).values()}
    removed = {w.tiles: w for w in retired.values() if w.tiles in games and w.tiles not in listed}
    finished = {g.tiles for g in played if g.player == member.player and g.status != Status.PLAYING}
    columns = [
        Column(shown(w.spelling), shown(w.meaning), key in removed, games[key], misspellings[key])
        for key, w in (listed | removed).items()
        if member.role.owns or key in finished
    ]
    to_play = len(listed.keys() - finished)
    return Report(shown(listing.name), names, columns, to_play, member.role.owns)


def as_csv(report: Report, visit: Visit) -> bytes:
    """As a spreadsheet in the visitor's language expects it."""
    columns, say = report.columns, visit.say
    averages = (formatted(round(c.average, 1), visit.locale) if c.average else "" for c in columns)
    rows = [
        [say(Message("Name")), say(Message("Solved")), *(column.word for column in columns)],
        *(
            [name, str(report.count(player, Status.WON)), *(each.mark(player) for each in columns)]
            for player, name in report.names.items()
        ),
        [say(Message("Average guesses")), "", *averages],
        [say(Message("Misspellings")), "", *(column.typed for column in columns)],
    ]
    file, delimiter = io.StringIO(), ";" if "," in formatted(0.5, visit.locale) else ","
    writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    writer.writerows(map(_as_text, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def _as_text(cell: str) -> str:
    """A spreadsheet would run what begins like a formula, in full-width characters too."""
    return f"'{cell}" if unicodedata.normalize("NFKC", cell).startswith((*"=+-@",)) else cell


def _alphabetically(member: Member) -> str:
    return unicodedata.normalize("NFKD", member.name.casefold())
