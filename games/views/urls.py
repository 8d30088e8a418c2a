"""The routes of the games' pages."""

from django.urls import path

from games.views import boards, home, knocks, nights, players, recaps, sessions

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
    path("players/<int:pk>/", players.player, name="player"),
    path("blanks/<int:match>/", players.write_blank, name="write-blank"),
    path("nickname/swap/", players.swap, name="swap-nickname"),
]
