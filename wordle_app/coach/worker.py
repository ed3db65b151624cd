"""The process behind `service.Coach`: pickled requests on stdin, pickled replies on stdout."""

import contextlib
import os
import pickle
import signal
import sys
import traceback
from typing import BinaryIO

from wordle_app import coach

NICENESS = 10


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    """Answer until either pipe closes, as both do however the parent ends."""
    with contextlib.suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            task, *arguments = pickle.load(requests)
            try:
                reply = (coach.analyse if task == "analyse" else coach.hint)(*arguments)
            except ValueError as error:
                reply = ValueError(str(error))
            except Exception:
                reply = RuntimeError(traceback.format_exc())
            pickle.dump(reply, replies)
            replies.flush()


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    # Ctrl-C reaches the whole process group, but when to stop is the parent's decision.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A stray print must not land among the replies.
    replies = os.dup(1)
    os.dup2(2, 1)
    with contextlib.suppress(BrokenPipeError), os.fdopen(replies, "wb") as pipe:
        serve(sys.stdin.buffer, pipe)


if __name__ == "__main__":
    main()
