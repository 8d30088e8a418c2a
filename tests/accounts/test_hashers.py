"""Passwords are hashed in turn."""

from concurrent.futures import ThreadPoolExecutor, wait
from threading import BoundedSemaphore

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from accounts import hashers


def test_a_hash_waits_its_turn_and_is_the_same_as_djangos(monkeypatch):
    turns = BoundedSemaphore(1)
    monkeypatch.setattr(hashers, "_turns", turns)

    with ThreadPoolExecutor(1) as thread:
        with turns:
            hashed = thread.submit(hashers.PBKDF2PasswordHasher().encode, "secret", "salt", 1)
            assert wait([hashed], timeout=0.2).not_done

        assert hashed.result() == PBKDF2PasswordHasher().encode("secret", "salt", 1)
