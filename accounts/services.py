"""Every change to an account."""

import secrets

from django.db import transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts import journal
from accounts.models import NAME_LIMIT, User


def create_guest(name: str, *, chose_name: bool = True, token: str = "") -> User:
    username = guest_username(token or secrets.token_hex())
    return User.objects.create_user(username, name=name, chose_name=chose_name, is_guest=True)


def guest_username(token: str) -> str:
    return f"guest-{token}"[:NAME_LIMIT]


def rename(user: User, name: str) -> None:
    user.name, user.chose_name = name, True
    user.save(update_fields=["name", "chose_name"])


def hide(user: User, hidden: bool) -> None:
    user.hidden = hidden
    user.save(update_fields=["hidden"])


def set_email(user: User, email: str) -> None:
    user.email = User.objects.normalize_email(email)
    user.save(update_fields=["email"])


def set_password(user: User, password: str) -> None:
    user.set_password(password)
    user.save(update_fields=["password"])
    journal.note("User %s has a new password", user.pk)


def sign_up(user: User, password: str) -> User:
    """Save a new user, or a guest who has chosen a username, as an account."""
    if not user.name or not user.chose_name:
        user.name = user.username
    user.is_guest, user.chose_name = False, True
    user.set_password(password)
    user.save()
    journal.note("User %s signed up", user.pk)
    return user


@transaction.atomic
def promote_first_administrator(user: User, token: str) -> None:
    if is_setup_token(token):
        user.is_staff = user.is_superuser = True
        user.save()
        journal.note("User %s became the administrator", user.pk)


def setup_path() -> str | None:
    """The link that creates the first administrator, until there is one."""
    token = _setup_token()
    return token and reverse("setup", args=[token])


def is_setup_token(token: str) -> bool:
    expected = _setup_token()
    return expected is not None and constant_time_compare(token, expected)


def _setup_token() -> str | None:
    if User.objects.filter(is_superuser=True).exists():
        return None
    return salted_hmac("accounts.setup", "first administrator", algorithm="sha256").hexdigest()[:32]
