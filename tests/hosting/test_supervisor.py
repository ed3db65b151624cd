import signal
import threading
import time

import psutil
import uvicorn

from wordle_app.server.supervisor import Supervisor


def test_a_worker_that_dies_while_it_is_pinged_is_replaced_at_once(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(signal, "signal", lambda *_: None)  # pytest's own handlers stay
        config = uvicorn.Config("never:loaded", log_config=None, timeout_worker_healthcheck=20)
        supervisor = Supervisor(config, sockets=[])
    supervisor.init_processes()
    [first] = supervisor.processes
    psutil.Process(first.pid).suspend()
    killer = threading.Timer(0.2, first.process.kill)
    began = time.monotonic()
    killer.start()
    try:
        supervisor.keep_subprocess_alive()
        assert time.monotonic() - began < 10
        assert supervisor.processes != [first]
    finally:
        killer.join()
        supervisor.processes[0].kill()
        supervisor.join_all()
