"""The process that keeps several workers running."""

from uvicorn.supervisors import Multiprocess


class Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        # uvicorn keeps the worker's end of the pipe open too. A ping to a worker that is exiting
        # would then wait out the whole health check, deaf to SIGTERM and replacing nobody.
        for worker in self.processes:
            worker.child_conn.close()
        super().keep_subprocess_alive()
