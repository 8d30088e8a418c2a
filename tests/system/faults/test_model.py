"""`serve` fetching its language model, from a stand-in for Hugging Face on loopback."""

import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from games.language_model import files
from games.language_model.client import FETCHING
from tests.support.server import Server, free_port
from tests.support.visitors import LOOPBACK

pytestmark = pytest.mark.thorough


@pytest.fixture
def hub(model_folder):
    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            name = self.path.partition(f"/{files.REPOSITORY}/resolve/{files.REVISION}/")[2]
            server.open.wait(30)
            if name not in files.SHA256:
                self.send_error(404)
                return None
            self.send_response(200)
            self.send_header("X-Repo-Commit", files.REVISION)
            self.send_header("ETag", files.SHA256[name])
            self.send_header("Content-Length", (model_folder / name).stat().st_size)
            self.end_headers()
            return name

        def do_GET(self):
            if name := self.do_HEAD():
                server.fetched.append(name)
                self.wfile.write((model_folder / name).read_bytes())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer((LOOPBACK, 0), Handler) as server:
        server.fetched, server.open = [], threading.Event()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.open.set()
        server.shutdown()


def site(folder, port):
    hub = f"http://{LOOPBACK}:{port}"
    return Server(folder, THINGSITE_MODEL="", HF_ENDPOINT=hub, NO_PROXY=LOOPBACK)


def until(condition):
    for _ in range(900):
        if condition():
            return
        time.sleep(0.1)
    pytest.fail("It never happened.")


def test_it_is_fetched_once_in_the_background_and_again_if_damaged(tmp_path, hub):
    with site(tmp_path, hub.server_port) as server:
        assert any(line.strip() == FETCHING for line in server.process.stdout)
        assert (server.get("/")[0], hub.fetched) == (200, [])
        hub.open.set()
        until(lambda: not files.faults(server.data / "model"))
    (server.data / "model" / files.TOKENIZER).write_text("{")

    with site(tmp_path, hub.server_port) as server:
        until(lambda: not files.faults(server.data / "model"))

    assert hub.fetched == [files.NETWORK, files.TOKENIZER, files.TOKENIZER]
    assert server.errors == ""


def test_with_no_network_the_site_runs_and_the_log_says_why_once(tmp_path, model_folder):
    with site(tmp_path, free_port()) as server:
        until(lambda: server.errors)

        assert server.get("/")[0] == 200
        [line] = server.errors.splitlines()
        assert "go without their language model: it couldn't be fetched from Hugging Face" in line
