"""Counting tries, and the address that they are counted under."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.client_ip import address_of, address_of_socket
from accounts.models import Usage
from accounts.rates import Rate, RateLimited

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)
BISCUITS = Rate("biscuits", 3, timedelta(minutes=10), "That's enough biscuits.")


def taken(tries, who="Ann", rate=BISCUITS, **later):
    for count in range(tries):
        try:
            rate.spend(who, NOON + timedelta(**later))
        except RateLimited:
            return count
    return tries


def test_each_person_has_so_many_of_each_thing_in_each_period(db):
    assert taken(1) + taken(5, minutes=9) == 3
    assert taken(5, "Bo") == 3
    assert taken(5, rate=Rate("cakes", 2, timedelta(minutes=10), "")) == 2
    assert taken(5, minutes=10) == 3
    assert taken(5, minutes=19) == 0


@pytest.mark.parametrize(
    ("gone", "seconds", "words"),
    [
        (0, 600, "10 minutes"),
        (510, 90, "2 minutes"),
        (555, 45, "45 seconds"),
        (599.5, 1, "1 second"),
    ],
)
def test_a_refusal_says_how_long_is_left_and_writes_nothing(db, gone, seconds, words):
    taken(3)

    with CaptureQueriesContext(connection) as queries, pytest.raises(RateLimited) as refusal:
        BISCUITS.spend("Ann", NOON + timedelta(seconds=gone))

    assert str(refusal.value) == f"That's enough biscuits. Try again in {words}."
    assert refusal.value.seconds == seconds
    assert [query["sql"].split()[0] for query in queries] == ["SELECT"]


def test_who_it_was_is_not_stored(db):
    taken(1, "203.0.113.9")

    assert "203.0.113.9" not in str(Usage.objects.values().get())


@pytest.mark.parametrize("before", [0, 3], ids=["first period", "next period"])
def test_connections_that_all_saw_some_left_take_no_more_than_there_are(transactional_db, before):
    taken(before, minutes=-10)
    all_have_looked = Barrier(6, timeout=30)

    def take(_):
        looked = False

        def wait_after_looking(execute, *query):
            nonlocal looked
            if query[0].startswith("UPDATE") and not looked:
                looked = True
                all_have_looked.wait()
            return execute(*query)

        try:
            with connection.execute_wrapper(wait_after_looking):
                return taken(1)
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert sum(pool.map(take, range(6))) == 3


@pytest.mark.parametrize(
    ("behind_proxy", "peer", "forwarded", "address"),
    [
        (False, "203.0.113.9", [], "203.0.113.9"),
        (False, "203.0.113.9", ["198.51.100.1"], "203.0.113.9"),
        (False, "2001:db8:1:2:3:4:5:6", [], "2001:db8:1:2::"),
        (False, "fe80::1%wlan0", [], "fe80::"),
        (False, "::ffff:203.0.113.9", [], "203.0.113.9"),
        (False, "", [], "0.0.0.0"),
        (True, "10.0.0.1", ["198.51.100.1, 203.0.113.9"], "203.0.113.9"),
        (True, "10.0.0.1", ["198.51.100.1", "203.0.113.9"], "203.0.113.9"),
        (True, "10.0.0.1", ["203.0.113.9:4711"], "203.0.113.9"),
        (True, "10.0.0.1", ["[2001:db8::7]:4711"], "2001:db8::"),
        (True, "10.0.0.1", ["198.51.100.1, unknown"], "10.0.0.1"),
        (True, "10.0.0.1", [], "10.0.0.1"),
    ],
)
def test_pages_and_sockets_agree_on_an_address(
    settings, rf, behind_proxy, peer, forwarded, address
):
    settings.BEHIND_PROXY = behind_proxy
    request = rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=",".join(forwarded))
    headers = [(b"x-forwarded-for", each.encode()) for each in forwarded]

    assert address_of(request) == address
    assert address_of_socket({"client": peer and [peer, 5000], "headers": headers}) == address
