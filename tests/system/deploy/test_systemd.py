"""The documented unit."""

import subprocess
import sys

import pytest

from tests.support.backends import program
from tests.system.deploy import page


@pytest.mark.postgres
def test_systemd_finds_nothing_wrong_with_the_unit(tmp_path):
    [unit] = page.blocks("systemd")
    # The program has to exist.
    unit = page.adapted(unit, {"/usr/local/bin/thingsite": sys.executable})
    (tmp_path / "thingsite@.service").write_text(unit)

    verify = [program("systemd-analyze"), "verify", tmp_path / "thingsite@8000.service"]
    run = subprocess.run(verify, capture_output=True, text=True, timeout=60)

    # A line that it doesn't understand is only a warning, as are faults in the system's own units.
    assert (run.returncode, "thingsite" in run.stderr) == (0, False), run.stderr
