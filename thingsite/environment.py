"""Reading and checking what the settings take from the environment and the data folder.

django-environ parses the URLs, but does not read the variables. It would take a mistyped switch for
off, and a value that starts with $, as a key may, for the name of another variable.
"""

import errno
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env
from platformdirs import user_data_path

from thingsite import locks

SWITCH = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False, "": False}
MIN_KEY_LENGTH = 32
SMTP_PORTS = {"smtp": 25, "smtps": 587, "smtp+tls": 587, "smtp+ssl": 465}
ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[a-f0-9]*:[a-f0-9.:]+\])(:(?P<port>[0-9]{1,5}))?")


def switch(name: str) -> bool:
    value = os.environ.get(name, "")
    if value.lower() not in SWITCH:
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")
    return SWITCH[value.lower()]


def public_url() -> str:
    """The address that players use, without a final slash, or "" if there is none."""
    value = os.environ.get("THINGSITE_PUBLIC_URL", "").rstrip("/")
    origin = ORIGIN.fullmatch(value.lower())
    if not value or (origin and 0 < int(origin["port"] or 80) < 2**16):
        return value.lower()
    raise ImproperlyConfigured(
        f"THINGSITE_PUBLIC_URL must look like https://games.example.com, not {value!r}."
    )


def email() -> dict[str, Any]:
    """Django's email settings from EMAIL_URL, or none if the site is to send no email."""
    if not (value := os.environ.get("EMAIL_URL")):
        return {}
    try:
        config: dict[str, Any] = Env.email_url_config(value)
    except (ImproperlyConfigured, ValueError):
        config = {}
    scheme = value.lower().partition("://")[0]
    secure_twice = config.get("EMAIL_USE_TLS") and config.get("EMAIL_USE_SSL")
    if config and scheme == "consolemail":
        return config
    if scheme in SMTP_PORTS and config.get("EMAIL_HOST") and not secure_twice:
        return config | {"EMAIL_PORT": config["EMAIL_PORT"] or SMTP_PORTS[scheme]}
    # The value is left out, because it may hold a password.
    raise ImproperlyConfigured(
        "EMAIL_URL must look like smtp+tls://user:password@mail.example.com:587, "
        "with any @, :, / or # in the user or password percent-encoded."
    )


def sender(config: dict[str, Any], public: str) -> str:
    """Most mail servers send only from the address that logs in to them."""
    user = config.get("EMAIL_HOST_USER") or ""
    default = user if "@" in user else f"thingsite@{urlsplit(public).hostname or 'localhost'}"
    chosen = os.environ.get("THINGSITE_EMAIL_FROM")
    if chosen and not re.fullmatch(r"[^\s@<>,]+@[^\s@<>,]+", chosen):
        raise ImproperlyConfigured(
            f"THINGSITE_EMAIL_FROM must look like games@example.com, not {chosen!r}."
        )
    return f"Thingsite <{chosen or default}>"


def data_dir() -> Path:
    chosen = os.environ.get("THINGSITE_DATA_DIR")
    try:
        folder = Path(chosen).expanduser() if chosen else user_data_path("thingsite", False)
    except RuntimeError:
        raise _unusable(chosen or "~", "there is no such home folder") from None
    with using(folder):
        # Before Python 3.13, Path.resolve has an error of its own for links that form a loop.
        folder = Path(os.path.realpath(folder))
        if folder.exists() and not folder.is_dir():
            raise _unusable(folder, "it is a file")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        require_writable(folder)
    return folder


def model_dir(default: Path) -> Path | None:
    """Where the computer players' language model is, or None if it is turned off."""
    if not (value := os.environ.get("THINGSITE_MODEL")):
        return default
    if (is_on := (SWITCH | {"on": True, "off": False}).get(value.lower())) is not None:
        return default if is_on else None
    return Path(os.path.realpath(os.path.expanduser(value)))  # noqa: PTH111


def secret_key(folder: Path) -> str:
    """The key from the environment, or else one that is made once and kept in `folder`."""
    if key := os.environ.get("THINGSITE_SECRET_KEY"):
        if not is_sound_key(key):
            raise ImproperlyConfigured(
                f"THINGSITE_SECRET_KEY must have at least {MIN_KEY_LENGTH} characters, "
                "all of them printable."
            )
        return key
    file = folder / "secret-key"
    with using(folder):
        if not _key_in(file):
            with locks.setting_up(folder):
                # Another process may have made one meanwhile.
                if not _key_in(file):
                    draft = file.with_suffix(".new")
                    write_key(draft, secrets.token_urlsafe(48))
                    draft.replace(file)
        return _key_in(file)


def write_key(file: Path, key: str) -> None:
    file.touch(mode=0o600)
    with file.open("w", encoding="utf-8") as output:
        output.write(key)
        output.flush()
        # A power cut must not keep the log-ins and lose their key.
        os.fsync(output.fileno())


@contextmanager
def using(folder: Path) -> Iterator[None]:
    """Put any trouble with the data folder's files into one line."""
    try:
        yield
    except OSError as error:
        culprit = f"{error.filename}: " if error.filename not in (None, str(folder)) else ""
        raise _unusable(folder, f"{culprit}{error.strerror or error}") from error


def require_writable(path: Path) -> None:
    if not os.access(path, os.R_OK | os.W_OK) and path.exists():
        raise PermissionError(errno.EACCES, "this user may not read and write it", str(path))


def is_sound_key(key: str) -> bool:
    return len(key) >= MIN_KEY_LENGTH and key.isprintable()


def _key_in(file: Path) -> str:
    key = file.read_text("utf-8", "surrogateescape").strip() if file.exists() else ""
    if key and not is_sound_key(key):
        raise ImproperlyConfigured(
            f"The key in {file} is damaged. Put a copy back, or delete the file to get a new key, "
            "which logs everyone out."
        )
    return key


def _unusable(folder: Path | str, reason: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"The data folder {folder} can't be used ({reason}). "
        "Put that right, or set THINGSITE_DATA_DIR to another."
    )
