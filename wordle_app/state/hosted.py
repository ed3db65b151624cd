"""The hosted game: daily, practice, challenge or race, as the page's address says."""

import time
from typing import Any

import reflex as rx

from wordle_app.coach.service import CoachError
from wordle_app.messages import Refusal
from wordle_app.modes import practice, turns, vocabulary
from wordle_app.modes.deal import Deal, NoPuzzle
from wordle_app.players.visit import Visit
from wordle_app.rules.codes import read_code
from wordle_app.rules.wording import counted
from wordle_app.services import coach, database, hub
from wordle_app.state.game import NOT_IN_LIST, GameState
from wordle_app.state.report import Report
from wordle_app.state.updates import update
from wordle_app.state.visitor import FAILURES, explain, visit_of
from wordle_app.store.database import StoreError
from wordle_app.store.games import Attempt, Behind, Mode

THINKING = "Thinking…"


class HostedState(GameState, rx.State):
    caption: rx.Field[str] = rx.field("")
    note: rx.Field[str] = rx.field("")
    number: rx.Field[int | None] = rx.field(None)
    newer_daily: rx.Field[bool] = rx.field(False)
    hint: rx.Field[str] = rx.field("")
    lengths: rx.Field[tuple[int, ...]] = rx.field(())
    dead_end: rx.Field[tuple[str, ...]] = rx.field(())
    """The path, title and advice of an address that has no puzzle."""
    trouble: rx.Field[str] = rx.field("")

    _visit: Visit | None = rx.field(None, is_var=False)
    _play: Attempt | None = rx.field(None, is_var=False)

    @rx.event
    async def give_up(self) -> None:
        if self._visit and self._play:
            try:
                play = await database().run(practice.give_up, self._visit, self._play, time.time())
                self._show_play(play)
            except FAILURES as failure:
                self._tell(explain(failure))

    @rx.event(background=True)
    async def ask_hint(self) -> None:
        """The number of words left and, when asked again, a good guess."""
        async with self:
            if not self._visit or not self._play or self.hint == THINKING:
                return
            try:
                play = self._play = await database().run(
                    practice.take_hint, self._visit, self._play
                )
            except FAILURES as failure:
                self._tell(explain(failure))
                return
            earlier, self.hint = self.hint, THINKING
        text, failed = earlier, ""
        try:
            hint = await coach().hint(play.game, vocabulary.own_answers(play))
            text = f"{counted(hint.words_left, 'word')} left."
            if earlier and hint.guess:
                text += f" Try {hint.guess}."
        except CoachError as error:
            failed = str(error)
        async with self:
            if self._play and self._play.game == play.game:
                self.hint = text
                self._tell(failed, spoken="" if failed else text)

    async def _load(self, page: Report) -> bool:
        visit = visit_of(self, page.browser)
        on_screen = page.puzzle
        if not on_screen and not page.wants_new_game and visit.section == Mode.PRACTICE:
            on_screen = self.puzzle  # a reload keeps a finished game up, until Play again
        same_place = self._visit and (self._visit.device, self._visit.path) == (
            visit.device,
            visit.path,
        )
        try:
            await self._open(visit, on_screen, self._play if same_place else None)
        except NoPuzzle as nothing:
            update(self, dead_end=(visit.path, nothing.title, nothing.advice), trouble="")
            return False
        except StoreError:
            if same_place and page.puzzle == self.puzzle:
                return True
            self.trouble = "The server can't reach its saved games. Trying again…"
            return False
        return True

    async def _submit(self, word: str, keystroke: str) -> Any:
        visit, play = self._visit, self._play
        if visit is None or play is None:
            return
        if word != play.game.answer and not vocabulary.is_word(word):
            self._tell(NOT_IN_LIST, shake=True)
            return
        try:
            try:
                record = turns.record_guess
                self._show_play(
                    await database().run(record, visit, play, word, keystroke, time.time())
                )
            except Behind:
                await self._open(visit, play.puzzle, play)
                if self.guesses[len(play.game.guesses) :] != (word,):
                    self._tell("Caught up with your other tab. That guess wasn't used")
                    return
        except Refusal as refusal:
            self._tell(str(refusal))
        except (StoreError, NoPuzzle):
            self._tell("Couldn't save that guess, so no turn was used. Try again")
        else:
            self._row_played()
            if play.mode is Mode.RACE:
                hub().changed(read_code(visit.subject))

    def _was_played(self, keystroke: str) -> bool:
        return self._play is not None and keystroke in self._play.keystrokes

    async def _open(self, visit: Visit, on_screen: str, held: Attempt | None) -> None:
        deal: Deal = await database().run(turns.open_game, visit, on_screen, held, time.time())
        self._visit = visit
        update(
            self,
            caption=deal.caption,
            note=deal.note,
            number=deal.number,
            newer_daily=deal.newer_daily,
            lengths=vocabulary.lengths() if deal.play.mode is Mode.PRACTICE else (),
            dead_end=(),
            trouble="",
            _withheld=deal.withheld,
        )
        self._show_play(deal.play)

    def _show_play(self, play: Attempt) -> None:
        if self._play is None or self._play.game != play.game:
            update(self, hint="")
        self._play = play
        self._show(play.game, play.puzzle)
