"""A night's recap, for the people who were there."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from accounts.models import User
from games.models import Night
from games.selectors.recaps import attended_by, load_recap


@require_safe
@login_required
def recap(request: HttpRequest, pk: int) -> HttpResponse:
    assert isinstance(request.user, User)
    nights = Night.objects.all() if request.user.is_staff else attended_by(request.user.pk)
    night = get_object_or_404(nights.select_related("creator", "match"), pk=pk)
    return render(request, "pages/recap.html", {"night": night, "recap": load_recap(night)})
