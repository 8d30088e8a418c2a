"""Each feature has its own routes."""

from django.urls import include, path

urlpatterns = [
    path("", include("games.nights.urls")),
    path("", include("games.account_data.urls")),
    path("", include("games.live.urls")),
    path("", include("games.history.urls")),
    path("", include("games.clubs.urls")),
    path("", include("games.standings.urls")),
    path("", include("games.decks.urls")),
    path("", include("games.moderation.urls")),
]
