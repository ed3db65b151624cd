"""Who leads a group, and who won before."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection

from wordle_app.groups import access, names
from wordle_app.modes.daily import day_of
from wordle_app.players.visit import Visit
from wordle_app.rules import PuzzleId, days
from wordle_app.rules.ranking import places
from wordle_app.rules.standings import Period, Span, points
from wordle_app.store import groups, players, scores
from wordle_app.store.database import Database
from wordle_app.store.groups import Member

PAST_PERIODS = 12


@dataclass(frozen=True)
class Standing:
    member: Member
    place: int
    """Equal points share one. It is 0 until the member has scored."""
    points: int
    played: int


@dataclass(frozen=True)
class Title:
    period: Period
    winners: list[int]
    """Members' ids."""
    points: int


@dataclass(frozen=True)
class Place:
    """A player's, in one of their groups. Either is 0 if they have no points."""

    path: str
    name: str
    today: int
    this_week: int


def standings(
    connection: Connection, members: list[Member], series: PuzzleId, period: Period
) -> list[Standing]:
    """Best first."""
    totals, played = Counter[int](), Counter[int]()
    puzzles = map(series.about, period.days)
    for player, solved_in, games in scores.count(connection, [m.player for m in members], puzzles):
        totals[player] += games * points(series.boards, solved_in)
        played[player] += games
    ranked = places({member: (-totals[member.player],) for member in members})
    return [
        Standing(
            member,
            place if played[member.player] else 0,
            totals[member.player],
            played[member.player],
        )
        for member, place in ranked.items()
    ]


def past_titles(
    connection: Connection, members: list[Member], series: PuzzleId, span: Span, today: date
) -> list[Title]:
    """Newest first. Nobody wins a week that ended before they joined."""
    titles, period = [], span.around(today)
    for _ in range(PAST_PERIODS):
        period = span.before(period)
        there = [each for each in members if days.earliest_today(each.joined_at) <= period.last]
        if not there:
            break
        if best := [
            each for each in standings(connection, there, series, period) if each.place == 1
        ]:
            titles.append(Title(period, [each.member.id for each in best], best[0].points))
    return titles


def places_of(database: Database, visit: Visit, puzzle: PuzzleId | None, now: float) -> list[Place]:
    """In each of the visitor's groups that plays this daily and shows them a league table."""
    day = days.credible_today(visit.today, now)
    week = Span.WEEK.around(day)
    if puzzle is None or day_of(puzzle) not in week.days:
        return []
    found = []
    with database.reading() as connection:
        for membership in groups.of_player(connection, players.find(connection, visit.device)):
            group, own = membership
            if group.language != puzzle.language or not access.sees_others(membership):
                continue
            members = groups.members_of(connection, group)
            today, this_week = (
                sum(
                    s.place
                    for s in standings(connection, members, puzzle.series, period)
                    if s.member == own
                )
                for period in (Period(day, day), week)
            )
            path = group.path + (f"#boards={puzzle.boards}" if puzzle.boards > 1 else "")
            found.append(Place(path, names.shown(connection, visit, group), today, this_week))
    return found
