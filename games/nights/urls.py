from django.urls import path

from games.nights import club_links, invitations, returning_guest_views, views

urlpatterns = [
    path("", views.home, name="home"),
    path("host/", views.host, name="host"),
    path("clubs/<str:token>/", club_links.club_link, name="club-link"),
    path("one-device/", views.one_device, name="one-device"),
    path("try/", views.tryout, name="tryout"),
    path("rules/<slug:game>/", views.rules, name="rules"),
    path("night/", views.join, name="join"),
    path("night/<str:code>/invitation/", invitations.invitation, name="invitation"),
    path("night/<str:code>/address/", invitations.pick, name="pick-address"),
    path(
        "night/<str:code>/played-before/", returning_guest_views.played_before, name="played-before"
    ),
]
