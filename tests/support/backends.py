"""Throwaway PostgreSQL and Redis servers, on loopback. `with` starts one, and then removes it."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest
import redis

from tests.support.server import free_port

START_SECONDS = 60


def program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [os.environ.get("PATH", ""), *map(str, debian), "/usr/sbin"]
    if found := shutil.which(name, path=os.pathsep.join(folders)):
        return found
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"{name} is not on PATH.")


def new_database(beside, copy_of="template1"):
    """The URL of a new database, on the same server as the URL `beside`."""
    name = f"site_{uuid4().hex}"
    with psycopg.connect(beside, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of}")
    return f"{beside.rpartition('/')[0]}/{name}"


class Backend:
    """Its port and its data last from the first `start` until `remove`."""

    program_name = None
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.program = program(self.program_name)
        self.port = free_port()
        self.process = None
        self.folder = Path(tempfile.mkdtemp(prefix=f"thingsite-{self.program_name}-"))
        self.run_as = {"cwd": self.folder}
        # PostgreSQL refuses to run as root.
        if os.geteuid() == 0:
            shutil.chown(self.folder, "nobody")
            self.run_as["user"] = "nobody"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *problem):
        self.remove()

    def start(self):
        log = self.folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command(), stdout=output, stderr=output, **self.run_as
            )
        give_up_at = time.monotonic() + START_SECONDS
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > give_up_at:
                self.kill()
                pytest.fail(f"{self.program_name} did not start:\n{log.read_text()}")
            time.sleep(0.02)

    def stop(self):
        self._end(self.stop_signal)

    def kill(self):
        self._end(signal.SIGKILL)

    def restart(self):
        """Stop it in good order, if it is running, and start it again."""
        self.stop()
        self.start()

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _end(self, how):
        if self.process:
            self.process.send_signal(how)
            self.process.wait()
            self.process = None


class Postgres(Backend):
    program_name = "postgres"
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    def __init__(self):
        super().__init__()
        self.url = f"postgres://thingsite@127.0.0.1:{self.port}/postgres"
        self.data = self.folder / "data"
        subprocess.run(
            [
                *(program("initdb"), self.data, "--no-sync", "--auth=trust"),
                *("--username=thingsite", "--encoding=UTF8", "--locale=C.UTF-8"),
            ],
            check=True,
            capture_output=True,
            **self.run_as,
        )

    def kill(self):
        """Crash it: every process ends at once, and the next start recovers from the log."""
        # After SIGKILL its children would linger, and keep the next start from taking the data.
        self._end(signal.SIGQUIT)

    def command(self):
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "max_connections": 200,
            # Only a power cut tells the difference.
            "fsync": "off",
        }
        return [self.program, "-D", self.data, *(f"--{k}={v}" for k, v in settings.items())]

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=2):
            return True
        return False


class Redis(Backend):
    program_name = "redis-server"

    def __init__(self):
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        with suppress(redis.ConnectionError), redis.Redis.from_url(self.url) as client:
            return client.ping()
        return False
