"""Keys pass Reflex's queue by. Were they to stop, nothing else would show it but the load."""

import sys

from tests.support.client import Client
from tests.support.server import Server

# Runs the server, and prints the name of each event that reaches the queue.
SPY = """
from reflex_base.event.processor.event_processor import EventProcessor
from wordle_app.cli import main

enqueue = EventProcessor.enqueue

def spy(self, token, event, *rest, **options):
    print("queued", event.name.rpartition(".")[2], flush=True)
    return enqueue(self, token, event, *rest, **options)

EventProcessor.enqueue = spy
main()
"""


async def test_keys_take_the_shortcut_and_keep_their_order(tmp_path):
    server = Server(tmp_path)
    server.program = [sys.executable, "-c", SPY]
    with server:
        async with Client(server.url) as player:
            await player.open_game()
            # The queue lets go of a tab a moment after its reply. A ping comes back later still.
            await player.socket.send_str('42/_event,["ping"]')
            await player.until(lambda: player.events)
            for key in (*"AAHEX", "BACKSPACE", "D", "ENTER"):
                await player.press(key)
                await player.acknowledged()
            assert player.game["guesses"] == ["AAHED"]
            queued = [line.split()[1] for line in server.log.splitlines() if "queued" in line]
            assert queued == ["hydrate_and_load", "resume"]

            for key in (*"ABACI", "ENTER", *"ABAFT", "ENTER", *"ZO"):
                await player.press(key)
            await player.acknowledged()
            assert player.game["guesses"] == ["AAHED", "ABACI", "ABAFT"]
            assert player.game["row"] == "ZO"
