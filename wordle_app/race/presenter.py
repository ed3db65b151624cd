"""Making each player's view. Until a round is closed, no view holds a letter of it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from wordle_app.messages import Message, Ordinal
from wordle_app.modes import vocabulary
from wordle_app.modes.race import round_name
from wordle_app.players import safety
from wordle_app.race import commentary, hosting, referee, seating
from wordle_app.race.snapshot import Snapshot
from wordle_app.race.view import Finisher, OwnRound, Person, Phase, Rival, Score, View
from wordle_app.rules.tiles import tiles
from wordle_app.store.rooms import Round, Seat, Standing

RIVALS_SHOWN = 8
_WHY_CLOSED = {
    seating.FINISHED: Message("If they start a rematch, you can join here."),
    seating.FULL: Message("If somebody leaves, you can join."),
}


def not_found(locale: str) -> View:
    advice = Message("Check the code. A room is cleared away after some hours without play.")
    return View(Phase.UNKNOWN, Message("Room not found").say(locale), advice.say(locale))


class Views:
    """The views of one snapshot in one language. What they have in common is worked out once."""

    def __init__(self, seen: Snapshot, locale: str = "en", *, family_safe: bool = False) -> None:
        self.seen = seen
        self.room = seen.room
        self._locale = locale
        self._language = vocabulary.language(seen.room.language)
        self._safe = family_safe or seen.room.family_safe
        self._host = referee.acting_host(seen.room, seen.now)

    def of(self, device: str, *, projector: bool = False) -> View:
        seat, round_ = self.room.seat_of(device), self.room.round
        if seat is None or not seat.seated:
            return self._outside(seat)
        hosts = seat == self._host
        view = replace(
            self._common,
            seat=seat.id,
            is_host=hosts,
            hands_over=referee.may_hand_over(self.room, seat, self.seen.now),
            will_race=seat.racing,
            removed=self._removed if hosts and not projector else [],
        )
        if round_ is None:
            return view
        view = replace(view, racing=seat.id in self.seen.entries[-1])
        if round_.closed:
            return self._between_rounds(view, round_, seat)
        # A host who isn't racing has the whole screen for the others.
        everyone = projector or (hosts and not view.racing)
        rivals = self._rivals if everyone else self._leaders
        others = [rival for rival in rivals if rival["seat"] != seat.id][:RIVALS_SHOWN]
        waits = seat.racing and not view.racing
        return replace(
            view,
            advice=self._say(commentary.to_latecomer(self.room)) if waits else "",
            rivals=rivals if everyone else others,
            own_place=self._own_place(seat),
            announcement=self._say(commentary.news(self.seen, round_, seat, self._names)),
        )

    def _between_rounds(self, view: View, round_: Round, seat: Seat) -> View:
        sentences = commentary.result(self.seen, round_, seat, self._names)
        own_rounds = [
            OwnRound(puzzle=each.puzzle, answer=each.answer)
            for each, entries in zip(self.room.rounds, self.seen.entries, strict=True)
            if seat.id in entries and entries[seat.id].guesses
        ]
        return replace(
            view, announcement=" ".join(map(self._say, sentences)), own_rounds=own_rounds
        )

    def _outside(self, seat: Seat | None) -> View:
        reason = seating.why_closed(self.room, seat)
        if reason and reason == seating.REMOVED:
            return View(Phase.CLOSED, self._say(Message("You were removed")), self._say(reason))
        if reason:
            return View(Phase.CLOSED, self._say(reason), self._say(_WHY_CLOSED[reason]))
        late = self.room.running and self.seen.now >= self.room.running.starts_at
        advice = self._say(commentary.to_latecomer(self.room)) if late else ""
        return View(Phase.JOIN, advice=advice, summary=self._common.summary)

    @cached_property
    def _common(self) -> View:
        room, round_ = self.room, self.room.round
        difficulty = commentary.DIFFICULTIES.get(room.options.difficulty)
        foreign = [self._language.name] if room.language != self._locale else []
        view = View(
            Phase.LOBBY,
            summary=self._listed([*foreign, *commentary.summary(room)]),
            difficulty=self._say(difficulty) if difficulty else "",
            language=room.language,
            direction=self._language.direction,
            rows=room.options.max_guesses,
            headcount=sum(seat.racing for seat in room.seated),
            people=self._people,
        )
        if round_ is None:
            return view
        view = replace(
            view,
            heading=self._say(round_name(room, round_)),
            length=len(round_.answer),
            stage=f"{round_.puzzle} {'closed' if round_.closed else 'open'}",
        )
        if round_.closed:
            podium = [score for score in self._scores[:3] if score["total"] and room.finished]
            return replace(
                view,
                phase=Phase.PODIUM if room.finished else Phase.RESULTS,
                word=round_.answer,
                finishers=self._finishers,
                scores=self._scores,
                podium=podium,
            )
        counting_down = self.seen.now < round_.starts_at
        done = Message("{count} finished", "{count} finished", count=len(self.seen.finishers))
        guesses = commentary.guesses(sum(map(len, self.seen.histories.values())))
        return replace(
            view,
            phase=Phase.COUNTDOWN if counting_down else Phase.PLAYING,
            clock_ends_at=round_.starts_at if counting_down else round_.ends_at,
            progress=self._listed([done, guesses]),
        )

    @cached_property
    def _names(self) -> dict[int, str]:
        return {
            id_: safety.masked_text(seat.nickname, self._language) if self._safe else seat.nickname
            for id_, seat in self.seen.seats.items()
        }

    @cached_property
    def _people(self) -> list[Person]:
        """All whose names show anywhere, so that each can be removed."""
        scored = {id_ for entries in self.seen.entries for id_ in entries}
        return [
            self._person(seat)
            for seat in sorted(self.room.seats, key=lambda seat: not seat.seated)
            if seat.shown and (seat.standing is not Standing.LEFT or seat.id in scored)
        ]

    @cached_property
    def _removed(self) -> list[Person]:
        removed = (seat for seat in self.room.seats if seat.standing is Standing.REMOVED)
        return [self._person(seat) for seat in removed]

    def _person(self, seat: Seat) -> Person:
        here = seat.present(self.seen.now)
        # Translators: these four are labels beside a player's name
        tags = (
            (seat == self._host, Message("host")),
            (seat.seated and not seat.racing, Message("not racing")),
            (seat.standing is Standing.LEFT, Message("has left")),
            (seat.standing is not Standing.LEFT and not here, Message("away")),
        )
        return Person(
            seat=seat.id,
            name=self._names[seat.id] or safety.HIDDEN,
            tags=[self._say(tag) for applies, tag in tags if applies],
            here=here,
            racing=seat.racing,
            removable=hosting.removable(self.room, seat),
            may_host=here and seat != referee.rightful_host(self.room),
        )

    def _own_place(self, seat: Seat) -> str:
        places = self.seen.round_places
        if seat.id not in places:
            return ""
        return self._say(
            Message("{place} of {total}", place=Ordinal(places[seat.id]), total=len(places))
        )

    @cached_property
    def _leaders(self) -> list[Rival]:
        return [self._rival(id_) for id_ in list(self.seen.round_places)[: RIVALS_SHOWN + 1]]

    @cached_property
    def _rivals(self) -> list[Rival]:
        """In the order of their seats, so that each finds their own board where it was."""
        return [self._rival(seat.id) for seat in self.seen.racers]

    def _rival(self, id_: int) -> Rival:
        cells = [mark.value for _, marks in self.seen.histories[id_] for mark in marks]
        return Rival(
            seat=id_,
            name=self._names[id_],
            place=self._say(commentary.place(self.seen.round_places[id_])),
            progress=self._say(commentary.how_far(self.seen, self.seen.seats[id_])),
            solved=bool(self.seen.round_table[id_].solved),
            cells=cells + ["empty"] * (self._common.length * self._common.rows - len(cells)),
        )

    @cached_property
    def _finishers(self) -> list[Finisher]:
        return [
            Finisher(
                seat=id_,
                name=self._names[id_],
                place=self._say(commentary.place(line.place)),
                detail=self._say(commentary.how_far(self.seen, self.seen.seats[id_])),
                points=line.points,
                rows=[tiles(self._masked(word), marks) for word, marks in self.seen.histories[id_]],
            )
            for id_, line in self.seen.round_table.items()
        ]

    @cached_property
    def _scores(self) -> list[Score]:
        level = Counter(line.points for line in self.seen.match_table.values())
        return [
            Score(
                seat=id_,
                name=self._names[id_],
                place=line.place,
                total=line.points,
                detail=self._listed(
                    commentary.tie_breaks(line, self._locale) if level[line.points] > 1 else ()
                ),
                removable=hosting.removable(self.room, self.seen.seats[id_]),
            )
            for id_, line in self.seen.match_table.items()
        ]

    def _masked(self, word: str) -> str:
        return safety.masked_word(word, self._language) if self._safe else word

    def _say(self, message: Message) -> str:
        return message.say(self._locale)

    def _listed(self, parts: Iterable[Message | str]) -> str:
        return " · ".join(part if isinstance(part, str) else self._say(part) for part in parts)
