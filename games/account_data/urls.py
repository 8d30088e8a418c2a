from django.urls import path

from games.account_data import interruptions, views

urlpatterns = [
    path("accounts/login/", views.MergingLogInView.as_view(), name="login"),
    path("accounts/settings/", views.account_settings, name="settings"),
    path("accounts/download/", views.download, name="download-account"),
    path("accounts/delete/", views.delete, name="delete-account"),
    path("accounts/new-browser/", interruptions.new_browser, name="new-browser"),
]
