from django.urls import path

from games.account_data import browser_views, interruptions, views

urlpatterns = [
    path("accounts/login/", views.MergingLogInView.as_view(), name="login"),
    path("accounts/settings/", views.account_settings, name="settings"),
    path("accounts/download/", views.download, name="download-account"),
    path("accounts/delete/", views.delete, name="delete-account"),
    path("accounts/new-browser/", interruptions.new_browser, name="new-browser"),
    path("accounts/come-back/", browser_views.come_back, name="come-back"),
    path("accounts/devices/", browser_views.second_device, name="second-device"),
    path("confirm/", browser_views.confirm_guest, name="confirm-guest"),
    path("device/<slug:token>/", browser_views.device_link, name="device-link"),
]
