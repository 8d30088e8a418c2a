"""The routes of accounts. `games` routes the log-in, because a guest brings their games to it."""

from django.contrib.auth.views import LogoutView
from django.urls import path

from accounts import views

urlpatterns = [
    path("accounts/signup/", views.SignUpView.as_view(), name="signup"),
    path("accounts/logout/", LogoutView.as_view(), name="logout"),
    path("accounts/settings/", views.SettingsView.as_view(), name="settings"),
    path("setup/<slug:token>/", views.SetUpView.as_view(), name="setup"),
]
