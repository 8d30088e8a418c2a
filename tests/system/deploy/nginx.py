"""A throwaway nginx on loopback, with the documented configuration and a certificate of its own."""

import re
import socket
import ssl
import subprocess
from contextlib import suppress

from tests.support.backends import Backend, program
from tests.support.server import free_port
from tests.system.deploy import page

MAIN = """
daemon off;
pid nginx.pid;
events {}
http {
    access_log other.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include thingsite.conf;
}
"""
"""Stands in for the system's nginx.conf."""


class Nginx(Backend):
    program_name = "nginx"

    def __init__(self):
        super().__init__()
        self.http_port = free_port()
        self.url = f"https://{page.NAME}:{self.port}"
        subprocess.run(
            [
                *(program("openssl"), "req", "-x509", "-nodes", "-days", "1"),
                *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"),
                *("-subj", f"/CN={page.NAME}", "-addext", f"subjectAltName=DNS:{page.NAME}"),
                *("-keyout", "privkey.pem", "-out", "fullchain.pem"),
            ],
            check=True,
            capture_output=True,
            **self.run_as,
        )
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    def stand_before(self, ports):
        site, several = page.blocks("nginx")
        if len(ports) > 1:
            [upstream] = re.findall(r"(?s)upstream thingsite \{.*?\}", site)
            site = site.replace(upstream, several)
        changes = {f"127.0.0.1:{8000 + n}": f"127.0.0.1:{port}" for n, port in enumerate(ports)}
        changes |= {
            "listen 80;": f"listen 127.0.0.1:{self.http_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            # Not every machine has IPv6, so a second loopback address stands in for it.
            "[::]:80;": f"127.0.0.2:{self.http_port};",
            "[::]:443 ": f"127.0.0.2:{self.port} ",
            f"https://{page.NAME}": self.url,
            f"/etc/letsencrypt/live/{page.NAME}": self.folder,
            "/var/log/nginx": self.folder,
        }
        (self.folder / "thingsite.conf").write_text(page.adapted(site, changes))
        (self.folder / "nginx.conf").write_text(MAIN)
        self.start()

    def command(self):
        return [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.http_port)):
            return True
        return False

    @property
    def logs(self):
        return "".join(file.read_text() for file in sorted(self.folder.glob("*log")))
