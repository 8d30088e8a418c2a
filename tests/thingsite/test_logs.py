import logging
import sys

import pytest
from django.db import transaction
from redis.exceptions import ConnectionError as RedisConnectionError

from games import audit_log
from games.nights.opening import host_night
from tests.support.cast import PASSWORD
from thingsite.logs import OneLine


@pytest.fixture
def logged(caplog, django_capture_on_commit_callbacks):
    """Do something, and return the lines that `serve` would log, without their times."""
    caplog.set_level("INFO", "thingsite.journal")

    def lines(deed):
        caplog.clear()
        with django_capture_on_commit_callbacks(execute=True):
            deed()
        return [OneLine().format(record).partition(" ")[2] for record in caplog.records]

    return lines


def line_for(message, *args, error=None):
    record = logging.LogRecord("site", logging.ERROR, "", 0, message, args, error)
    return OneLine().format(record).partition("site: ")[2]


@pytest.mark.parametrize(
    ("message", "line"),
    [
        ("Failed: /setup/0a1b2c/", "Failed: /setup/***/"),
        ("Failed: /accounts/reset/MQ/cx1-9f8e/", "Failed: /accounts/reset/***/"),
        ("Failed: /night/BCDFG/tv/", "Failed: /night/***/tv/"),
        ("Failed: /clubs/bcdf2345/page/", "Failed: /clubs/***/page/"),
        ("Failed: /report/club/bcdf2345/", "Failed: /report/club/***/"),
        ("Failed: /device/0a1b2c/", "Failed: /device/***/"),
        ("No redis://ann:p@ss@cache:6379/0", "No redis://***@cache:6379/0"),
        ("Refused: {'ann@example.com': 550}", "Refused: {'***@example.com': 550}"),
        ("Failed: /nights/7/", "Failed: /nights/7/"),
        ("One\nERROR two\x1b[2J\u202e", "One\\nERROR two\\x1b[2J\\u202e"),
    ],
)
def test_a_line_has_no_secret_and_no_second_line(message, line):
    assert line_for("%s", message) == line


def test_an_error_is_one_line_that_says_what_and_where():
    try:
        int("a\nb")
    except ValueError:
        [line] = line_for("It failed", error=sys.exc_info()).splitlines()

    assert line.startswith("It failed. Traceback: ValueError: invalid literal")
    assert " at thingsite/test_logs.py:" in line


def test_log_ins_are_logged_without_what_was_typed(client, host, logged):
    def log_in(password):
        client.post("/accounts/login/", {"username": "Hana", "password": password})

    assert logged(lambda: log_in("a guess")) == [
        "INFO thingsite.journal: A password was refused from 127.0.0.1"
    ]
    assert logged(lambda: log_in(PASSWORD)) == [
        f"INFO thingsite.journal: User {host.pk} logged in from 127.0.0.1"
    ]


def test_a_write_is_logged_only_once_it_is_committed(host, logged):
    @transaction.atomic
    def undone():
        host_night(host)
        transaction.set_rollback(True)

    assert logged(undone) == []
    club, line = logged(lambda: host_night(host))
    assert club.endswith(f"was made by user {host.pk}")
    assert line.endswith(f"was opened by user {host.pk}")


def test_an_unknown_host_name_points_to_the_setting(client, db, logged):
    assert logged(lambda: client.get("/", headers={"Host": "games.example.com"})) == [
        "ERROR django.security.DisallowedHost: Invalid HTTP_HOST header: 'games.example.com'. "
        "If players use that name, put it in THINGSITE_PUBLIC_URL."
    ]


def test_a_moderators_deed_is_logged_without_its_words(staff, host, logged):
    assert logged(lambda: audit_log.record(staff, [host, staff], "Renamed", " to “Rude”")) == [
        f"INFO thingsite.journal: Renamed by user {staff.pk}: user {host.pk} and 1 more"
    ]


def test_a_task_that_fails_with_redis_adds_nothing_to_its_outage(caplog):
    for error in (RedisConnectionError("reset"), ValueError("a fault")):
        logging.getLogger("asyncio").error("Task exception was never retrieved", exc_info=error)

    assert [str(record.exc_info[1]) for record in caplog.records] == ["a fault"]
