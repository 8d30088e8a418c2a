"""`serve`: set everything up, then run the site."""

import errno
import re
import sys
from argparse import ArgumentParser
from contextlib import suppress
from ipaddress import ip_address
from socket import gaierror
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connections

from accounts import event_log
from accounts.public_url import wifi_address
from accounts.services import setup_path
from thingsite.management.database import in_one_line, prepare_database, right_to_serve
from thingsite.server import Server
from thingsite.sqlite.erasure import finish_erasing
from thingsite.static_files import prepare_static_files
from thingsite.sweeper import Sweeper

EVERY_ADDRESS = ("0.0.0.0", "::")
THIS_MACHINE_ONLY = ("localhost", "127.0.0.1", "::1")
HOST_NAME = re.compile(r"([a-z0-9-]{1,63}\.)*[a-z][a-z0-9-]{0,62}")


class Command(BaseCommand):
    help = "Set up the data folder, then serve the site."
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--no-color", "--force-color", "--skip-checks"),
    }

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--host", default="0.0.0.0", help="address to listen on (default: 0.0.0.0, for all)")
        add("--port", default="8000", help="port to listen on (default: 8000)")

    def handle(self, *args: Any, **options: Any) -> None:
        host, port = _host(options["host"]), _port(str(options["port"]))
        with right_to_serve():
            prepare_database(scan=True)
            prepare_static_files()
            with in_one_line():
                finish_erasing(may_vacuum=True)
                setup = setup_path()
            connections.close_all()
            self.serve(host, port, setup)

    def serve(self, host: str, port: int, setup: str | None) -> None:
        name = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        if host not in EVERY_ADDRESS:
            settings.ALLOWED_HOSTS.append(name)
            # Join links must not name an address that nothing listens on.
            settings.NETWORK_ADDRESSES = lambda: {} if host in THIS_MACHINE_ONLY else {name: ""}
        # Only now, because it makes its index of the static files as it loads.
        from thingsite.asgi import application, hub

        def on_listening() -> None:
            self.greet(name, port, setup)
            # A folder that the owner has named is only ever read.
            hub.model.prepare(self.say, may_fetch=settings.MODEL_DIR == settings.OWN_MODEL_DIR)

        server = Server(application, hub, host, port, on_listening)
        # Other commands say for themselves what they have done.
        event_log.logger.setLevel("INFO")
        Sweeper().start()
        server.run()
        if server.abort_start:
            raise CommandError(
                f"Can't listen on {host}, port {port}{_advice(server.refusal, port)}"
            )

    def greet(self, name: str, port: int, setup: str | None) -> None:
        local = f"http://{name}:{port}"
        wifi = (address := wifi_address()) and f"http://{address}:{port}"
        # On a server, the local address is out of the administrator's reach.
        for_admin = settings.PUBLIC_URL if settings.PUBLIC_URL.startswith("https:") else local
        lines = {
            "On this computer": local,
            "On this Wi-Fi": wifi,
            "For everyone": settings.PUBLIC_URL,
            "Data folder": settings.DATA_DIR,
            "Become the admin": setup and f"{for_admin}{setup}",
        }
        self.stdout.write("Thingsite is running. Press Ctrl+C to stop it.\n\n")
        for label, value in lines.items():
            if value:
                self.stdout.write(f"  {label + ':':<18}{value}")
        if shared := settings.PUBLIC_URL or wifi:
            self.stdout.write("")
            segno.make_qr(shared).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)
        self.stdout.flush()

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _host(text: str) -> str:
    with suppress(ValueError):
        return str(ip_address(text.strip("[]")))
    if HOST_NAME.fullmatch(text.lower()):
        return text.lower()
    raise CommandError(f"--host must be an address or a name, such as 127.0.0.1, not {text!r}.")


def _port(text: str) -> int:
    if re.fullmatch("[0-9]{1,5}", text) and 0 < int(text) < 2**16:
        return int(text)
    raise CommandError(f"--port must be from 1 to 65535, not {text!r}.")


def _advice(refusal: Exception, port: int) -> str:
    code = getattr(refusal, "errno", None)
    if isinstance(refusal, gaierror) or code == errno.EADDRNOTAVAIL:
        return ": this machine has no such address. Leave --host out to listen on all that it has."
    if code == errno.EADDRINUSE:
        other = port + 1 if port + 1 < 2**16 else port - 1
        return f": the port is taken. Stop what is using it, or pick another with --port {other}."
    if code == errno.EACCES:
        return ": this user may not use that port. Pick one from 1024 up with --port."
    return f" ({refusal})."
