from django.urls import path

from games.history import views

urlpatterns = [
    path("nights/<int:pk>/", views.recap, name="recap"),
    path("matches/<int:pk>/", views.story, name="match"),
    path("players/<int:pk>/", views.player, name="player"),
    path("blanks/<int:match>/", views.write_blank, name="write-blank"),
    path("nickname/swap/", views.swap, name="swap-nickname"),
    path("nickname/wear/", views.wear, name="wear-nickname"),
]
