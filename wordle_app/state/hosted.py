"""The site's game, in whichever mode the page's address names."""

import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

import reflex as rx

from wordle_app.messages import Message, Refusal
from wordle_app.modes import coaching, turns, vocabulary
from wordle_app.modes.deal import Deal, NoPuzzle, Screen
from wordle_app.players.visit import Visit
from wordle_app.rules import Language, PuzzleId
from wordle_app.services import coach, database, hub
from wordle_app.state.actions import action, background_action
from wordle_app.state.game import NOT_IN_LIST, GameState
from wordle_app.state.report import Report
from wordle_app.state.updates import update
from wordle_app.state.visitor import FAILURES, visit_of
from wordle_app.state.ways import ShownWay, no_way, shown_way
from wordle_app.store.database import StoreError
from wordle_app.store.games import Attempt, Behind

THINKING = Message("Thinking…")


class HostedState(GameState, rx.State):
    caption: rx.Field[str] = rx.field("")
    note: rx.Field[str] = rx.field("")
    clue: rx.Field[str] = rx.field("")
    number: rx.Field[int | None] = rx.field(None)
    onward: rx.Field[ShownWay] = rx.field(default_factory=no_way)
    back: rx.Field[ShownWay] = rx.field(default_factory=no_way)
    hint: rx.Field[str] = rx.field("")
    lengths: rx.Field[tuple[int, ...]] = rx.field(())
    dead_end: rx.Field[tuple[str, ...]] = rx.field(())
    """The path, title and advice of an address that has no puzzle."""
    trouble: rx.Field[str] = rx.field("")

    _visit: Visit | None = rx.field(None, is_var=False)
    _deal: Deal | None = rx.field(None, is_var=False)
    _locale: str = "en"

    @action
    async def give_up(self, _: Visit) -> None:
        visit, deal = self._in_play()
        self._hold(await database().run(turns.give_up, visit, deal.attempt, time.time()))

    @background_action
    async def ask_hint(self, _: Visit) -> None:
        """The number of words left and, when asked again, a good guess."""
        async with self:
            visit, deal = self._in_play()
            if self.hint == visit.say(THINKING):
                return
            coaching.check_known(deal.attempt.game)
            self._hold(await database().run(turns.take_hint, visit, deal.attempt))
            earlier, self.hint = self.hint, visit.say(THINKING)
        try:
            said = await coaching.hint_on(coach(), deal, with_word=bool(earlier))
        except Refusal:
            async with self:
                self.hint = earlier
            raise
        async with self:
            if self._deal and self._deal.attempt.game == deal.attempt.game:
                self.hint = " ".join(map(visit.say, said))
                self._tell(spoken=self.hint)

    def _in_play(self) -> tuple[Visit, Deal]:
        if not self._visit or not self._deal:
            raise Refusal(Message("Something went wrong. Try again."))
        return self._visit, self._deal

    async def _load(self, page: Report) -> bool:
        visit, last, held = visit_of(self, page.browser), self._visit, None
        if last and self._deal and (last.device, last.path) == (visit.device, visit.path):
            held = self._deal.attempt
        update(self, _locale=visit.locale)
        try:
            await self._open(visit, Screen(PuzzleId.read(page.puzzle), held, page.wants_new_game))
        except NoPuzzle as nothing:
            title, advice = visit.say(nothing.title), visit.say(nothing.advice)
            update(self, dead_end=(visit.route, title, advice), trouble="")
            return False
        except StoreError:
            if held and page.puzzle == self.puzzle:
                return True
            self.trouble = visit.say(
                Message("The server can't reach its saved games. Trying again…")
            )
            return False
        return True

    async def _submit(self, word: str, keystroke: str) -> Any:
        visit, deal = self._visit, self._deal
        if visit is None or deal is None:
            return
        attempt = deal.attempt
        if word in attempt.game.guesses:
            self._tell(Message("You have played that word"), shake=True)
            return
        if word not in attempt.game.answer.split() and not deal.words.accepts(word):
            self._tell(NOT_IN_LIST, shake=True)
            if turns.source_of(attempt.puzzle).keeps_misspellings:
                with suppress(*FAILURES):
                    await database().run_batched(turns.record_misspelling, visit, attempt, word)
            return
        try:
            try:
                record = turns.record_guess
                self._hold(
                    await database().run_batched(
                        record, visit, attempt, word, keystroke, time.time()
                    )
                )
            except Behind:
                await self._open(visit, Screen(attempt.puzzle, attempt))
                if self.guesses[len(attempt.game.guesses) :] != (word,):
                    why = Message("Caught up with your other tab. That guess wasn't used")
                    if self._deal and attempt.id not in (None, self._deal.attempt.id):
                        why = Message("Your history changed, so that guess wasn't used")
                    self._tell(why)
                    return
        except Refusal as refusal:
            self._tell(refusal.message)
        except (StoreError, NoPuzzle):
            self._tell(Message("Couldn't save that guess, so no turn was used. Try again"))
        else:
            self._row_played()
            if deal.audience:
                hub().changed(deal.audience)

    def _language(self) -> Language:
        return self._deal.words.language if self._deal else vocabulary.offered()[0]

    def _say(self, message: Message) -> str:
        return message.say(self._locale)

    def _was_played(self, keystroke: str) -> bool:
        return self._deal is not None and keystroke in self._deal.attempt.keystrokes

    async def _open(self, visit: Visit, screen: Screen) -> None:
        deal = await database().run(turns.open_game, visit, screen, time.time())
        self._visit = visit
        update(
            self,
            caption=visit.say(deal.caption) if deal.caption else "",
            note=visit.say(deal.note) if deal.note else "",
            clue=deal.clue,
            number=deal.number,
            onward=shown_way(deal.onward, visit),
            back=shown_way(deal.back, visit),
            lengths=deal.lengths,
            dead_end=(),
            trouble="",
            _withheld=deal.withheld,
        )
        self._show_deal(deal)

    def _hold(self, attempt: Attempt) -> None:
        """Show the same deal, further on."""
        if self._deal:
            self._show_deal(replace(self._deal, attempt=attempt))

    def _show_deal(self, deal: Deal) -> None:
        if self._deal is None or self._deal.attempt.game != deal.attempt.game:
            update(self, hint="")
        self._deal = deal
        self._show(deal.attempt.game, str(deal.attempt.puzzle))
