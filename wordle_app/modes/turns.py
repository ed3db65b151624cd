"""The two steps that every hosted mode shares: find the page's game, and record a guess."""

from wordle_app.messages import Refusal
from wordle_app.modes import challenge, daily, practice, race
from wordle_app.modes.deal import Deal, NoPuzzle
from wordle_app.players import limits
from wordle_app.players.visit import Visit
from wordle_app.rules.days import parse_day
from wordle_app.store import games, rooms
from wordle_app.store.database import Database
from wordle_app.store.games import Attempt, Mode
from wordle_app.words import lexicon


def open_game(
    database: Database, visit: Visit, on_screen: str, held: Attempt | None, now: float
) -> Deal:
    """The game at the visit's address. `held` is the tab's copy, which may not be stored yet."""
    match visit.section:
        case "":
            deal = daily.deal_today(database, visit, on_screen, now)
        case "daily":
            deal = daily.deal(database, visit, parse_day(visit.subject), now)
        case "practice":
            deal = practice.deal(database, visit, on_screen, held)
        case "c":
            deal = challenge.deal(database, visit)
        case "race":
            deal = race.deal(database, visit, now)
        case _:
            raise NoPuzzle("Page not found", "Check the address.")
    lexicon(len(deal.play.game.answer))  # reads the word list here, off the event loop
    return deal


def record_guess(
    database: Database, visit: Visit, play: Attempt, word: str, keystroke: str, now: float
) -> Attempt:
    """Commit the guess. Raises `Behind` if the stored game has moved on."""
    if refusal := play.game.refusal(word):
        raise Refusal(refusal)
    play = daily.with_lateness(play, visit, now)
    with database.writing() as connection:
        if play.mode is Mode.RACE:
            race.check_turn(connection, visit, play, now)
        if play.id is None:
            player = limits.admit(connection, visit, now)
            return games.begin(connection, player, play, word, keystroke, now)
        return games.add_guess(connection, visit.device, play, word, keystroke, now)


def finished_game(database: Database, visit: Visit, puzzle: str, now: float) -> Attempt:
    """The visitor's own stored game, provided that its word is no secret any more."""
    with database.reading() as connection:
        play = games.find(connection, visit.device, puzzle)
        if play is None or play.player is None or not play.game.over:
            raise Refusal("Finish the game first.")
        if play.mode is Mode.RACE and play.dealt_as in rooms.running_puzzles(
            connection, play.player, now
        ):
            raise Refusal("Wait for the round to end.")
        return play


def save_scores(database: Database, visit: Visit, play: Attempt, skill: int, luck: int) -> None:
    with database.writing() as connection:
        games.save_scores(connection, visit.device, play, skill, luck)
