"""`serve`: set everything up, then run the site."""

import sys
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connections

from accounts import journal
from accounts.services import setup_path
from thingsite.management.database import prepare_database, right_to_serve
from thingsite.management.static import prepare_static_files
from thingsite.server import Server
from thingsite.sweeper import Sweeper
from thingsite.tuning import share_one_heap, tune_process

EVERY_ADDRESS = ("0.0.0.0", "::")
THIS_MACHINE_ONLY = ("localhost", "127.0.0.1", "::1")


class Command(BaseCommand):
    help = "Set up the data folder, then serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="address to listen on")
        parser.add_argument("--port", default=8000, type=int, help="port to listen on")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 < port < 2**16:
            raise CommandError(f"--port must be from 1 to 65535, not {port}.")
        share_one_heap()
        with right_to_serve():
            prepare_database()
            prepare_static_files()
            setup = setup_path()
            connections.close_all()
            self.serve(host, port, setup)

    def serve(self, host: str, port: int, setup: str | None) -> None:
        name = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        if host not in EVERY_ADDRESS:
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, name]
            # Join links must not name an address that nothing listens on.
            settings.WIFI_ADDRESS = None if host in THIS_MACHINE_ONLY else name
        # Only now, because it makes its index of the static files as it loads.
        from thingsite.asgi import application, hub

        server = Server(application, hub, host, port, lambda: self.greet(name, port, setup))
        # Other commands say for themselves what they have done.
        journal.logger.setLevel("INFO")
        Sweeper().start()
        tune_process()
        server.run()
        if server.abort_start:
            raise CommandError(
                f"Can't listen on {host}, port {port}. If the port is taken, pick another "
                f"with --port {port + 1}."
            )

    def greet(self, name: str, port: int, setup: str | None) -> None:
        local = f"http://{name}:{port}"
        wifi = settings.WIFI_ADDRESS and f"http://{settings.WIFI_ADDRESS}:{port}"
        lines = {
            "On this computer": local,
            "On this Wi-Fi": wifi,
            "For everyone": settings.PUBLIC_URL,
            "Data folder": settings.DATA_DIR,
            "Become the admin": setup and f"{local}{setup}",
        }
        self.stdout.write("Thingsite is running. Press Ctrl+C to stop it.\n\n")
        for label, value in lines.items():
            if value:
                self.stdout.write(f"  {label + ':':<18}{value}")
        if shared := settings.PUBLIC_URL or wifi:
            self.stdout.write("")
            segno.make_qr(shared).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)
        self.stdout.flush()
