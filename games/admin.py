"""Django looks here for what the admin shows, all of which is moderation."""

import games.moderation.admin  # noqa: F401
