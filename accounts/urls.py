"""The routes of accounts. `games` routes the log-in and the settings, which touch games."""

from django.contrib.auth.views import LogoutView
from django.urls import path

from accounts import resets, views

urlpatterns = [
    path("accounts/signup/", views.SignUpView.as_view(), name="signup"),
    path("accounts/logout/", LogoutView.as_view(), name="logout"),
    path("accounts/reset/", resets.ForgottenView.as_view(), name="forgotten-password"),
    path("accounts/reset/<uidb64>/<token>/", resets.NewPasswordView.as_view(), name="new-password"),
    path("setup/<slug:token>/", views.SetUpView.as_view(), name="setup"),
]
