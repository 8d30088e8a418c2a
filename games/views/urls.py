"""The routes of the games' pages."""

from django.urls import path

from games.views import (
    boards,
    deck_files,
    decks,
    gallery,
    home,
    knocks,
    matches,
    nights,
    players,
    recaps,
    reports,
    sessions,
)

urlpatterns = [
    path("", home.home, name="home"),
    path("host/", home.host, name="host"),
    path("one-device/", home.one_device, name="one-device"),
    path("try/", home.tryout, name="tryout"),
    path("accounts/login/", sessions.LogInView.as_view(), name="login"),
    path("rules/<slug:game>/", home.rules, name="rules"),
    path("night/<str:code>/", nights.night, name="night"),
    path("night/<str:code>/tv/", nights.tv, name="tv"),
    path("night/<str:code>/played-before/", knocks.played_before, name="played-before"),
    path("nights/<int:pk>/", recaps.recap, name="recap"),
    path("night/<str:code>/close/", nights.close, name="close-night"),
    path("leaderboards/", boards.leaderboards, name="leaderboards"),
    path("losers/", boards.losers, name="losers"),
    path("cards/", gallery.cards, name="cards"),
    path("report/<slug:about>/<int:pk>/", reports.report, name="report"),
    path("matches/<int:pk>/", matches.match, name="match"),
    path("players/<int:pk>/", players.player, name="player"),
    path("blanks/<int:match>/", players.write_blank, name="write-blank"),
    path("nickname/swap/", players.swap, name="swap-nickname"),
    path("decks/<int:pk>/import/", deck_files.import_cards, name="import-cards"),
    path("decks/<int:pk>/export.<slug:form>", deck_files.export, name="export-deck"),
    path("decks/", decks.decks, name="decks"),
    path("decks/<int:pk>/", decks.deck, name="deck"),
]
