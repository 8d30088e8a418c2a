"""The routes of the games' pages."""

from django.urls import path

from games.views import boards, home, nights, players

urlpatterns = [
    path("", home.home, name="home"),
    path("host/", home.host, name="host"),
    path("one-device/", home.one_device, name="one-device"),
    path("rules/<slug:game>/", home.rules, name="rules"),
    path("night/<str:code>/", nights.night, name="night"),
    path("night/<str:code>/close/", nights.close, name="close-night"),
    path("leaderboards/", boards.leaderboards, name="leaderboards"),
    path("losers/", boards.losers, name="losers"),
    path("players/<int:pk>/", players.player, name="player"),
    path("blanks/<int:match>/", players.write_blank, name="write-blank"),
    path("nickname/swap/", players.swap, name="swap-nickname"),
]
