"""DATABASE_URL and REDIS_URL."""

import sys
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from thingsite import backends

DATABASE, REDIS = "postgres://ann:secret@db.test/site", "redis://:secret@cache.test"


@pytest.fixture
def load(monkeypatch):
    def load(key="key", **variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        database = backends.database(Path("data"))
        return database, backends.channel_layer(database, key)

    return load


def test_a_database_url_is_decoded_and_its_options_win(load):
    database, layer = load(
        DATABASE_URL="postgresql://ann:p%40ss@db.test:5433/site?connect_timeout=9&pool_size=7"
    )

    assert [database[each] for each in ("USER", "PASSWORD", "HOST", "PORT", "NAME")] == [
        *("ann", "p@ss", "db.test", 5433, "site")
    ]
    assert database["OPTIONS"]["connect_timeout"] == 9
    assert database["OPTIONS"]["pool"]["max_size"] == 7
    assert layer == backends.IN_MEMORY


@pytest.mark.parametrize("url", ["rediss://:a@cache.test:6380/2", "unix:///run/redis.sock?db=1"])
def test_redis_can_be_reached_by_tls_or_a_socket(load, url):
    _, layer = load(DATABASE_URL="postgres:///site?host=/run/postgresql", REDIS_URL=url)

    assert layer["CONFIG"]["hosts"][0]["address"] == url


def test_sites_that_share_a_redis_have_different_prefixes(load):
    def prefix(key, database):
        return load(key, DATABASE_URL=database, REDIS_URL=REDIS)[1]["CONFIG"]["prefix"]

    ours = prefix("a", DATABASE)

    assert ours == prefix("a", DATABASE.replace("db.test", "same-db.test"))
    assert ours not in (prefix("b", DATABASE), prefix("a", f"{DATABASE}2"))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "secret"),
        ("DATABASE_URL", "$secret"),
        ("DATABASE_URL", "mysql://ann:secret@db.test/site"),
        ("DATABASE_URL", "postgres://ann:secret@db.test"),
        ("DATABASE_URL", "postgres://ann:secret@db.test:port/site"),
        ("DATABASE_URL", "postgres://ann:secret@[db.test/site"),
        ("DATABASE_URL", "postgres://ann:12/secret@db.test/site"),
        ("DATABASE_URL", "postgres://ann:secret#1@db.test/site"),
        ("DATABASE_URL", f"{DATABASE}?secret=1"),
        ("DATABASE_URL", f"{DATABASE}?pool_size=2"),
        ("DATABASE_URL", f"{DATABASE}?pool_size=secret"),
        ("DATABASE_URL", f"{DATABASE}{'e' * 60}"),
        ("REDIS_URL", "secret"),
        ("REDIS_URL", "http://:secret@cache.test"),
        ("REDIS_URL", "redis://"),
        ("REDIS_URL", f"{REDIS}:port"),
        ("REDIS_URL", f"{REDIS}/zero"),
        ("REDIS_URL", f"{REDIS}?secret=1"),
    ],
)
def test_a_bad_url_is_named_in_one_line_but_not_repeated(load, name, value):
    with pytest.raises(ImproperlyConfigured, match=rf"^.*{name} must .*\Z") as refusal:
        load(**{"DATABASE_URL": DATABASE, name: value})

    assert "secret" not in str(refusal.value)


def test_redis_is_refused_with_sqlite(load):
    with pytest.raises(ImproperlyConfigured, match="REDIS_URL needs DATABASE_URL"):
        load(REDIS_URL=REDIS)


@pytest.mark.parametrize("module", ["psycopg", "psycopg_pool", "channels_redis"])
def test_a_missing_extra_is_named(load, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)

    with pytest.raises(ImproperlyConfigured, match=r"_URL needs the scale extra.*\Z"):
        load(DATABASE_URL=DATABASE, REDIS_URL=REDIS)
