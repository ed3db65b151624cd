"""The load run in 20 seconds, for tuning: as many keys a second, from fewer and faster players.

Its CPU for each player can be compared from run to run even on a busy machine.
"""

from benchmarks.common import game_server
from benchmarks.load import Crowd, put_load


def main() -> None:
    with game_server() as server:
        put_load(server, Crowd(650, 0.52))
