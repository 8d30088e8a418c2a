from django.urls import path

from games.standings import views

urlpatterns = [
    path("leaderboards/", views.leaderboards, name="leaderboards"),
    path("losers/", views.losers, name="losers"),
]
