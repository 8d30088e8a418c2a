"""Users in the admin."""

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.http import HttpRequest

from accounts.models import User


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    list_display = ["name", "username", "is_guest", "is_staff", "date_joined"]
    list_filter = ["is_guest", "is_staff", "is_active"]
    search_fields = ["name", "username"]
    # The two-box picker leaves one of its boxes without a name for screen readers.
    filter_horizontal = []
    ordering = ["-date_joined"]
    fieldsets = [
        (None, {"fields": ["name", "username", "password", "email"]}),
        ("Rights", {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # Other people's nights and history refer to a user. Untick "Active" instead.
        return False
