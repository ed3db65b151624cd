"""Working out what each member may see. All that is sent of a group passes through here."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from sqlalchemy import Connection

from wordle_app.groups import access, standings
from wordle_app.groups.standings import Title
from wordle_app.groups.view import Line, Look, Person, Phase, Rank, View, Winner
from wordle_app.modes import vocabulary
from wordle_app.modes.daily import Daily
from wordle_app.players import safety
from wordle_app.players.visit import Visit, address
from wordle_app.rules import Game, Language, PuzzleId, Status
from wordle_app.rules.standings import Span, points, scoring_guesses
from wordle_app.store import games, groups, scores
from wordle_app.store.games import Attempt
from wordle_app.store.groups import Group, Member, Membership

Titles = dict[object, list[Title]]


class Presenter:
    """For one moment of a group. Members who may see the same things share the work."""

    def __init__(self, connection: Connection, group: Group, earlier_titles: Titles) -> None:
        self.members = groups.members_of(connection, group)
        self.titles: Titles = {}
        """Past winners cost a year of games to find, so each moment hands them to the next."""
        self._earlier_titles = earlier_titles
        self._connection = connection
        self._group = group
        self._language = vocabulary.language(group.language)
        self._attempts = cache(self._read_attempts)
        self._shared: Callable[..., dict[str, Any]] = cache(lambda table, *key: table(self, *key))

    def view(self, visit: Visit, member: Member, look: Look, *, masked: bool) -> View:
        """With `masked`, unfit words are hidden."""
        group, owns = self._group, member.role.owns
        sees_others = access.sees_others(Membership(group, member))
        only = None if sees_others else member
        if look.tab in ("members", "cards"):
            table = self._shared(Presenter._people, look, masked, only, owns)
        elif look.tab in tuple(Span) and sees_others:
            table = self._shared(Presenter._standings, look, masked)
        elif look.tab:
            table = self._day(visit, member, replace(look, tab="day"), masked, only)
        else:
            table = {}
        return View(
            phase=Phase.INSIDE.value,
            id=group.id,
            name=self._text(group.name, masked),
            language=group.language,
            direction=self._language.direction,
            is_class=group.is_class,
            league=group.league,
            invitation=group.invitation if owns or not group.is_class else "",
            member=member.id,
            nickname=self._text(member.name, masked),
            role=member.role.value,
            is_owner=owns,
            is_pupil=member.card is not None,
            sees_others=sees_others,
            boards=look.boards,
            **table,
        )

    def _day(
        self, visit: Visit, member: Member, look: Look, masked: bool, only: Member | None
    ) -> dict[str, Any]:
        own = self._attempts(look).get(member.player)
        over = own is not None and own.game.over
        # A history file can be forged, so an imported game proves nothing.
        letters = own is not None and over and not own.imported
        to_play = not over and look.day >= visit.today
        return {
            **self._shared(Presenter._lines, look, masked, only, letters),
            "play_path": address(self._group.language, "/", look.boards) if to_play else "",
        }

    def _lines(
        self, look: Look, masked: bool, only: Member | None, letters: bool
    ) -> dict[str, Any]:
        attempts, masked_in = self._attempts(look), self._language if masked else None
        members = sorted(
            [only] if only else self.members, key=lambda m: _rank(attempts.get(m.player))
        )
        lines = {
            each.id: _line(each.name, attempts.get(each.player), masked_in, letters)
            for each in members
        }
        played = sum(line["status"] in (Status.WON, Status.LOST) for line in lines.values())
        return {
            "tab": "day",
            "day": str(look.day),
            "order": list(lines),
            "lines": lines,
            "played": played,
        }

    def _standings(self, look: Look, masked: bool) -> dict[str, Any]:
        span, series = Span(look.tab), self._series(look)
        table = standings.standings(self._connection, self.members, series, span.around(look.day))
        key = look, tuple(self.members)
        titles = self.titles.get(key, self._earlier_titles.get(key))
        if titles is None:
            titles = standings.past_titles(self._connection, self.members, series, span, look.day)
        self.titles[key] = titles
        names = {member.id: self._text(member.name, masked) for member in self.members}
        return {
            "tab": look.tab,
            "ranks": [
                Rank(
                    id=s.member.id,
                    name=names[s.member.id],
                    place=s.place,
                    points=s.points,
                    played=s.played,
                )
                for s in table
            ],
            "winners": [
                Winner(
                    first=str(title.period.first),
                    last=str(title.period.last),
                    names=[names[winner] for winner in title.winners],
                    points=title.points,
                )
                for title in titles
            ],
            "scale": [(n, points(look.boards, n)) for n in scoring_guesses(look.boards)],
        }

    def _people(self, look: Look, masked: bool, only: Member | None, owns: bool) -> dict[str, Any]:
        members = (
            [only] if only else groups.members_of(self._connection, self._group, removed_too=owns)
        )
        people = [
            Person(
                id=each.id,
                name=self._text(each.name, masked),
                role=each.role.value,
                card=(each.card or "") if owns else "",
            )
            for each in sorted(members, key=lambda each: (each.role.rank, each.name.casefold()))
        ]
        return {"tab": look.tab, "people": people}

    def _read_attempts(self, look: Look) -> dict[int | None, Attempt]:
        puzzle, players = self._series(look).about(look.day), [m.player for m in self.members]
        return {each.player: each for each in games.of_players(self._connection, puzzle, players)}

    def _series(self, look: Look) -> PuzzleId:
        return PuzzleId(Daily.mode, language=self._group.language, boards=look.boards)

    def _text(self, text: str, masked: bool) -> str:
        return safety.masked_text(text, self._language) if masked else text


def _points(attempt: Attempt) -> int:
    scored = attempt.game.over and scores.can_score(attempt)
    return points(attempt.puzzle.boards, attempt.solved_in) if scored else 0


def _rank(attempt: Attempt | None) -> tuple[float, ...]:
    """The best result first, then those who are playing, then those who have yet to."""
    if attempt is None:
        return (2,)
    if not attempt.game.over:
        return (1, attempt.started_at)
    return (0, -_points(attempt), not attempt.solved_in, attempt.finished_at or 0)


@lru_cache(maxsize=4096)
def _line(name: str, attempt: Attempt | None, masked_in: Language | None, letters: bool) -> Line:
    """One that hasn't changed is the same object as before, which is quick to tell."""
    name = safety.masked_text(name, masked_in) if masked_in else name
    line = Line(name=name, status="waiting", guesses=0, points=0, marks=[], solved=[], words=[])
    if attempt is None:
        return line
    game = attempt.game
    line.update(status=game.status.value, guesses=len(game.guesses), points=_points(attempt))
    if isinstance(game, Game):
        line["marks"] = ["".join(mark.value[0] for mark in marks) for _, marks in game.history]
    else:
        line["solved"] = [len(b.guesses) if b.status is Status.WON else 0 for b in game.games]
    if letters:
        line["words"] = [safety.masked_word(w, masked_in) if masked_in else w for w in game.guesses]
    return line
