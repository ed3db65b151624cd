import signal

import psutil
import uvicorn

from wordle_app.server.supervisor import Supervisor


def test_a_worker_that_dies_while_it_is_pinged_is_replaced_at_once(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(signal, "signal", lambda *_: None)  # pytest's own handlers stay
        config = uvicorn.Config("never:loaded", log_config=None)
        supervisor = Supervisor(config, sockets=[])
    supervisor.init_processes()
    [first] = supervisor.processes
    psutil.Process(first.pid).suspend()
    poll, waits = first.parent_conn.poll, []

    def die_while_pinged(_seconds):
        first.process.kill()
        first.process.join()
        waits.append("over" if poll(0) else "would last the whole health check")
        return poll(0)

    monkeypatch.setattr(first.parent_conn, "poll", die_while_pinged)
    try:
        supervisor.keep_subprocess_alive()
        assert waits == ["over"]
        assert supervisor.processes != [first]
    finally:
        supervisor.processes[0].kill()
        supervisor.join_all()
