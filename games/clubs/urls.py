from django.urls import path

from games.clubs import settings_views, views

urlpatterns = [
    path("clubs/<str:token>/page/", views.club_page, name="club"),
    path("clubs/<str:token>/members/", settings_views.members, name="club-members"),
    path("clubs/<str:token>/members/change/", settings_views.change_member, name="change-member"),
    path("clubs/<str:token>/settings/", settings_views.club_settings, name="club-settings"),
    path("clubs/<str:token>/new-link/", settings_views.replace_link, name="replace-club-link"),
    path("clubs/<str:token>/leave/", settings_views.leave, name="leave-club"),
    path("clubs/<str:token>/delete/", settings_views.delete, name="delete-club"),
    path("clubs/<str:token>/seasons/<int:number>/", views.season, name="club-season"),
    path("clubs/<str:token>/seasons/<int:number>/end/", views.end_season, name="end-season"),
]
