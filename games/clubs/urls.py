from django.urls import path

from games.clubs import views

urlpatterns = [
    path("clubs/<str:token>/page/", views.club_page, name="club"),
]
