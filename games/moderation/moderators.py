"""The Moderator group."""

from collections.abc import Collection

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db.models import Q

from accounts.models import User

MODERATOR = "Moderator"
RIGHTS = {
    # The user admin lets `change_user` rename and ban, and keeps the rest for administrators.
    "accounts": ["view_user", "change_user"],
    "admin": ["view_logentry"],
    "games": [
        *("view_card", "change_card", "view_deck", "change_deck"),
        *("view_nickname", "change_nickname", "view_report", "change_report"),
        *("view_match", "void_match", "view_club", "change_club"),
    ],
}


def create_group() -> None:
    """Make the group if it is missing, and give it exactly its rights."""
    wanted = Q()
    for app, codenames in RIGHTS.items():
        # Django makes each app's permissions after migrating too, but not all before this runs.
        create_permissions(apps.get_app_config(app), verbosity=0)
        wanted |= Q(content_type__app_label=app, codename__in=codenames)
    group, _ = Group.objects.get_or_create(name=MODERATOR)
    group.permissions.set(Permission.objects.filter(wanted))


def appoint(users: Collection[int]) -> None:
    """Never a guest: any host can hand a guest's log-in to someone else."""
    User.objects.filter(pk__in=users, groups__name=MODERATOR, is_guest=False).update(is_staff=True)


def stand_down(users: Collection[int]) -> None:
    """Being staff opens every match's story, so it goes with the last of someone's rights."""
    without_rights = User.objects.filter(is_superuser=False, groups=None, user_permissions=None)
    without_rights.filter(pk__in=users).update(is_staff=False)
