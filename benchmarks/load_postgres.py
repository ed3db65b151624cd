"""The load run on PostgreSQL and Redis, with two workers."""

from benchmarks.common import cpu_seconds, game_server, report
from benchmarks.load import FULL, put_load
from tests.support.daemons import Postgres, Redis


def main() -> None:
    with Postgres(durable=True) as postgres, Redis() as redis:
        settings = {"WORDLE_DATABASE_URL": postgres.new_database(), "REFLEX_REDIS_URL": redis.url}
        with game_server("--workers", "2", **settings) as server:
            before = cpu_seconds(postgres.process.pid)
            put_load(server, FULL)
            cpu = cpu_seconds(postgres.process.pid) - before
            report("PostgreSQL's CPU", f"{cpu / FULL.players:.4f} s a player")
