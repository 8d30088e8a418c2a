"""Stand-in network adapters. Run as a module, it is `serve` with those in the file $ADAPTERS."""

import json
import os
from pathlib import Path
from unittest.mock import patch

import django
import ifaddr

from thingsite.cli import main


def adapters(addresses):
    return [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])
        for name, ip in ({"lo": "127.0.0.1"} | addresses).items()
    ]


if __name__ == "__main__":
    file = Path(os.environ["ADAPTERS"])
    os.environ["DJANGO_SETTINGS_MODULE"] = "thingsite.settings"
    with patch.object(ifaddr, "get_adapters", lambda: adapters(json.loads(file.read_text()))):
        django.setup()
        # It listens on loopback alone, and believes that to be everywhere.
        with patch("thingsite.management.commands.serve.EVERY_ADDRESS", ["127.0.0.1"]):
            main()
