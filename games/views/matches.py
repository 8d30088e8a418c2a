"""A match's story, for the people who were at its night."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.models import Match, Night
from games.selectors.outcomes import load_outcome
from games.views.requests import LoggedInRequest


@require_safe
@login_required
def match(request: LoggedInRequest, pk: int) -> HttpResponse:
    over = Match.objects.over().defer("setup", "state", "ballot")
    match = get_object_or_404(over.select_related("night__creator"), pk=pk)
    nights = Night.objects.history_open_to(request.user)
    if not nights.filter(pk=match.night_id).exists():
        raise Http404
    outcome = load_outcome(match)
    context = {"match": match, "outcome": outcome, "cast": outcome.story.cast}
    return render(request, "pages/match.html", context)
