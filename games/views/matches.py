"""A match's story, for the people who were there, and their club."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.models import Match
from games.selectors.outcomes import load_outcome
from games.views.requests import LoggedInRequest


@require_safe
@login_required
def match(request: LoggedInRequest, pk: int) -> HttpResponse:
    over = Match.objects.readable_by(request.user).defer("setup", "state", "ballot")
    match = get_object_or_404(over.select_related("night__creator"), pk=pk)
    outcome = load_outcome(match)
    context = {"match": match, "outcome": outcome, "cast": outcome.story.cast}
    return render(request, "pages/match.html", context)
