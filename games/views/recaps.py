"""A night's recap, for the people who were there, and their club."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.models import Night
from games.selectors.recaps import load_recap
from games.views.requests import LoggedInRequest


@require_safe
@login_required
def recap(request: LoggedInRequest, pk: int) -> HttpResponse:
    nights = Night.objects.history_open_to(request.user)
    night = get_object_or_404(nights.select_related("creator", "match"), pk=pk)
    return render(
        request, "pages/recap.html", {"night": night, "recap": load_recap(night, request.user)}
    )
