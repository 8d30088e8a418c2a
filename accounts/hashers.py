"""Django's password hasher, made to leave a core free for the games.

With the stock one, 30 log-ins at once on two cores hold moves up for 1.8 s, not 0.1.
"""

import os
from threading import BoundedSemaphore

from django.contrib.auth import hashers
from django.db import connection

_turns = BoundedSemaphore(max(1, (os.cpu_count() or 1) - 1))


class PBKDF2PasswordHasher(hashers.PBKDF2PasswordHasher):
    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        if not _turns.acquire(blocking=False):
            # A queue of log-ins must not hold all the connections of the pool.
            if not connection.in_atomic_block:
                connection.close()
            _turns.acquire()
        try:
            return super().encode(password, salt, iterations)
        finally:
            _turns.release()
