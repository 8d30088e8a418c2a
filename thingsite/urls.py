"""The site's routes."""

from django.contrib import admin
from django.urls import include, path

from games.admin.desk import front_page, switched_off

admin.site.site_header = admin.site.site_title = "Thingsite"
admin.site.index_title = "Moderation"
admin.site.enable_nav_sidebar = False

urlpatterns = [
    path("", include("accounts.urls")),
    path("", include("games.views.urls")),
    path("admin/", admin.site.admin_view(front_page), name="moderation"),
    path("admin/r/<path:content_type_id>/<path:object_id>/", admin.site.admin_view(switched_off)),
    path("admin/autocomplete/", admin.site.admin_view(switched_off)),
    path("admin/", admin.site.urls),
]
