"""The real `serve` command, in a process of its own on loopback."""

import os
import re
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

MANAGE = Path(__file__).parents[2] / "manage.py"
HOST_NAME = "party.test"
"""Not localhost, which browsers trust with features that a phone on plain http lacks."""


def environment(data_dir, **extra):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if "DJANGO" not in name and name not in ("DATABASE_URL", "REDIS_URL")
    }
    return inherited | {"THINGSITE_DATA_DIR": str(data_dir)} | extra


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def refusal(data_dir, port=None, **variables):
    """The one line with which `serve` gives up."""
    address = ["--host", "127.0.0.1", "--port", str(port or free_port())]
    run = subprocess.run(
        [sys.executable, MANAGE, "serve", *address],
        env=environment(data_dir, **variables),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (run.returncode, run.stdout) == (1, ""), run.stderr
    [line] = run.stderr.splitlines()
    return line


class Server:
    """Servers of one site need the same THINGSITE_SECRET_KEY, or else the same `folder`."""

    program = (MANAGE,)

    def __init__(self, folder, **variables):
        self.folder = folder
        self.port = free_port()
        self.url = f"http://{HOST_NAME}:{self.port}"
        self.env = environment(folder / "data", **{"THINGSITE_PUBLIC_URL": self.url} | variables)
        self.greeting = ""

    def start(self):
        self.launch()
        self.wait_until_ready()

    def launch(self):
        address = ["--host", "127.0.0.1", "--port", str(self.port)]
        with (self.folder / "errors.log").open("a") as errors:
            self.process = subprocess.Popen(
                [sys.executable, *self.program, "serve", *address],
                cwd=MANAGE.parent,
                env=self.env,
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
            )

    def wait_until_ready(self):
        lines = [self.process.stdout.readline(), self.process.stdout.readline()]
        while lines[-1] and (len(lines) == 2 or lines[-1].strip()):
            lines.append(self.process.stdout.readline())
        self.greeting = "".join(lines)
        assert "Thingsite is running" in self.greeting, self.errors

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def get(self, path, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.read().decode(errors="replace")

    def static_files_on(self, path):
        return re.findall(r'"(/static/[^"]+)"', self.get(path)[1])

    @property
    def log(self):
        return (self.folder / "errors.log").read_text()

    @property
    def errors(self):
        return re.sub(r"(?m)^\S+ INFO .*\n", "", self.log)

    @property
    def setup_path(self):
        return "/setup/" + self.greeting.partition("/setup/")[2].split()[0]
