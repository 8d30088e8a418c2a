from django.urls import path

from games.moderation import views

urlpatterns = [
    path("report/<slug:about>/<int:pk>/", views.report, name="report"),
]
