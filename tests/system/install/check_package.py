"""What a stranger gets from a wheel or a git URL, with nothing of the checkout in reach."""

import asyncio
import re
import sys
import tarfile
import zipfile

import pytest

from tests.support.backends import program
from tests.support.scripted import BOTS, THING_THING, gather, seated
from tests.support.server import Server, environment
from tests.support.visitors import Visitor
from tests.system.install.checkout import CHECKOUT, PROJECT, run

VERSION = PROJECT["version"]
PACKAGES, ASSETS = ("accounts", "games", "thingsite"), ("static", "templates")


def tracked(*folders):
    return set(run("git", "ls-files", *folders).splitlines())


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """uv builds the wheel from the sdist, so a file that the sdist lacks is missed in both."""
    folder = tmp_path_factory.mktemp("dist")
    run(program("uv"), "build", "--out-dir", folder)
    return folder


def test_the_wheel_has_every_file_of_the_site_and_no_other(dist):
    with zipfile.ZipFile(dist / f"thingsite-{VERSION}-py3-none-any.whl") as wheel:
        names = set(wheel.namelist())
    about = {name for name in names if ".dist-info/" in name}

    assert names - about == tracked(*PACKAGES) | {f"thingsite/{n}" for n in tracked(*ASSETS)}
    assert f"thingsite-{VERSION}.dist-info/licenses/LICENSE" in about


def test_the_sdist_is_the_repository(dist):
    with tarfile.open(dist / f"thingsite-{VERSION}.tar.gz") as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}

    assert names == tracked() | {"PKG-INFO"}


def test_the_wheel_serves_a_whole_game(dist, tmp_path):
    install_and_play(next(dist.glob("*.whl")), tmp_path, THING_THING)


def test_a_git_url_serves_a_whole_game(tmp_path):
    commit = run("git", "rev-parse", "HEAD").strip()

    install_and_play(f"git+{CHECKOUT.as_uri()}@{commit}", tmp_path, BOTS)


def install_and_play(source, folder, game):
    clean = environment(folder / "data", UV_TOOL_DIR=folder / "tools", UV_TOOL_BIN_DIR=folder)
    for name in ("PYTHONPATH", "VIRTUAL_ENV"):
        clean.pop(name, None)
    outside = {"cwd": folder, "env": clean}
    run(program("uv"), "tool", "install", "--python", sys.executable, source, **outside)
    thingsite = folder / "thingsite"
    assert run(thingsite, "--version", **outside) == f"thingsite {VERSION}\n"

    server = Server(folder, fresh=True)
    server.program, server.cwd, server.env = [thingsite], folder, clean
    with server:
        asyncio.run(play(server.visitor().origin, game))
        server.process.terminate()
        said, _ = server.process.communicate()

    assert server.process.returncode == 0
    assert not re.search("WARNING|ERROR|Warning", server.greeting + said + server.log), server.log
    assert len(run(thingsite, "deck", "export", "Built-in deck", **outside).splitlines()) >= 250


async def play(origin, game):
    host = Visitor(origin)
    table = gather(host, Visitor(origin), Visitor(origin))
    async with seated(table):
        await table.choose(game)
        await table.finish()
    assert all('id="results"' in player.html("table") for player in table.players)

    night = table.night.path
    for path in (night, f"{night}tv/", "/matches/1/", f"/rules/{game}/", "/admin/login/"):
        page = host.open(path)
        files = set(re.findall(r'"(/static/[^"#]+)', page.text))
        assert (page.status, {host.ask(file).status for file in files}) == (200, {200}), path
