from django.urls import path

from games.moderation import views

urlpatterns = [
    path("report/club/<str:token>/", views.report_club, name="report-club"),
    path("report/<slug:about>/<int:pk>/", views.report, name="report"),
    path("nights/<int:pk>/said/", views.said_tonight, name="said-tonight"),
    path("matches/<int:pk>/said/", views.said_in_match, name="said-in-match"),
]
