"""Settings that check themselves."""

import os
import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from types import SimpleNamespace

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection
from django.http.request import split_domain_port, validate_host

from thingsite import environment


@pytest.fixture
def load(monkeypatch, tmp_path):
    def load(**variables):
        for name, value in ({"DATA_DIR": tmp_path / "data"} | variables).items():
            monkeypatch.setenv(f"THINGSITE_{name}", str(value))
        return SimpleNamespace(**runpy.run_module("thingsite.settings"))

    # Running a module that is already imported is otherwise a warning.
    monkeypatch.delitem(sys.modules, "thingsite.settings")
    return load


def test_a_fresh_folder_gets_a_private_key_that_lasts(load, tmp_path):
    first, second = load(), load()

    assert first.SECRET_KEY == second.SECRET_KEY
    assert first.SECRET_KEY != load(DATA_DIR=tmp_path / "other").SECRET_KEY
    assert (tmp_path / "data" / "secret-key").stat().st_mode & 0o077 == 0
    assert not first.DEBUG


def test_processes_that_start_together_agree_on_the_key(tmp_path):
    together = Barrier(8)

    def start(folder):
        folder.mkdir(exist_ok=True)
        together.wait()
        return environment.secret_key(folder)

    with ThreadPoolExecutor(8) as threads:
        for attempt in range(20):
            folder = tmp_path / str(attempt)
            assert {*threads.map(start, [folder] * 8)} == {(folder / "secret-key").read_text()}


def test_a_proxy_is_believed_only_when_there_is_said_to_be_one(load):
    alone, behind = load(), load(BEHIND_PROXY=1)

    assert not alone.BEHIND_PROXY
    assert not hasattr(alone, "SECURE_PROXY_SSL_HEADER")
    assert behind.BEHIND_PROXY
    assert behind.SECURE_PROXY_SSL_HEADER == ("HTTP_X_FORWARDED_PROTO", "https")


def test_a_key_from_the_environment_is_not_written_down(load, tmp_path):
    assert load(SECRET_KEY="k" * 32).SECRET_KEY == "k" * 32
    assert load(SECRET_KEY="$" + "k" * 32).SECRET_KEY == "$" + "k" * 32
    assert not (tmp_path / "data" / "secret-key").exists()


@pytest.mark.parametrize("host", ["Games.Example.test", "party.test:8000", "[2001:db8::1]:8000"])
def test_the_public_url_is_an_allowed_host(load, host):
    settings = load(PUBLIC_URL=f"https://{host}/")

    assert validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    assert not validate_host("other.test", settings.ALLOWED_HOSTS)
    assert [f"https://{host.lower()}"] == settings.CSRF_TRUSTED_ORIGINS


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DEBUG", "maybe"),
        ("PRIVATE", "ture"),
        ("PRIVATE", "$PRIVATE"),
        ("SECRET_KEY", "short"),
        ("SECRET_KEY", "\udcff" * 32),
        ("BEHIND_PROXY", "nginx"),
        ("DATA_DIR", "~no-such-user/data"),
        ("PUBLIC_URL", "party.test"),
        ("PUBLIC_URL", "ftp://party.test"),
        ("PUBLIC_URL", "https://party.test/games"),
        ("PUBLIC_URL", "https://party.test:port"),
        ("PUBLIC_URL", "https://party.test:99999"),
        ("PUBLIC_URL", "https://my party.test"),
        ("PUBLIC_URL", "https://ann@party.test"),
        ("EMAIL_FROM", "games"),
        ("DATA_DIR", f"{__file__}/data"),
    ],
)
def test_a_bad_value_is_named_in_one_line(load, name, value):
    with pytest.raises(ImproperlyConfigured, match=rf"^.*THINGSITE_{name}.*\Z"):
        load(**{name: value})


def test_email_is_off_until_it_has_a_url(load, monkeypatch):
    assert not load().SENDS_EMAIL

    monkeypatch.setenv("EMAIL_URL", "smtp+tls://ann%40mail.test:secret@mail.test")
    settings = load()

    assert settings.SENDS_EMAIL
    assert settings.EMAIL_USE_TLS
    assert (settings.EMAIL_HOST, settings.EMAIL_PORT) == ("mail.test", 587)
    assert settings.DEFAULT_FROM_EMAIL == "Thingsite <ann@mail.test>"


@pytest.mark.parametrize(
    "value", ["secret", "http://a:secret@mail.test", "smtp://", "smtp://a:secret@mail.test:port"]
)
def test_a_bad_email_url_is_named_but_not_repeated(load, monkeypatch, value):
    monkeypatch.setenv("EMAIL_URL", value)

    with pytest.raises(ImproperlyConfigured, match=r"^EMAIL_URL must look like.*\Z") as refusal:
        load()

    assert "secret" not in str(refusal.value)


def test_no_migration_is_missing(db, capsys):
    call_command("makemigrations", dry_run=True, interactive=False)

    assert capsys.readouterr().out == "No changes detected\n"


def test_sqlite_commits_reach_the_disk(db):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL's do by default.")
    full = 2

    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA synchronous").fetchone() == (full,)
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_new_key_reaches_the_disk_before_it_is_used(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr("os.fsync", lambda file: synced.append(os.fstat(file).st_size))

    key = environment.secret_key(tmp_path)

    assert synced == [len(key)]
