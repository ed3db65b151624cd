"""The current schema, a module for each area. A change needs a migration; a test compares them.

Times are seconds since the Unix epoch. A column that refers to a player is also declared in
`store/owned`.
"""

# ruff: noqa: F401

from wordle_app.store.tables.base import metadata
from wordle_app.store.tables.challenge import challenges, signatures
from wordle_app.store.tables.group import groups, members
from wordle_app.store.tables.identity import changes, devices, link_codes, players, recovery_keys
from wordle_app.store.tables.imported import records
from wordle_app.store.tables.lists import list_words, lists, misspellings
from wordle_app.store.tables.play import dailies, games, guesses, tallies
from wordle_app.store.tables.race import entries, rooms, rounds, seats
from wordle_app.store.tables.site import allowances, deployment
