from django.urls import path, re_path

from games.live import views

urlpatterns = [
    path("night/<str:code>/", views.night, name="night"),
    path("night/<str:code>/tv/", views.tv, name="tv"),
    path("night/<str:code>/close/", views.close, name="close-night"),
    re_path(
        r"^night/(?P<code>[A-Za-z]+)/(?:(?P<page>tv)/?)?[^A-Za-z0-9/]+/?$",
        views.without_punctuation,
        name="punctuated-link",
    ),
]
