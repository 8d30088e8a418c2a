"""A match's story, for the people who were at its night."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from accounts.models import User
from games.models import Match
from games.selectors.outcomes import load_outcome
from games.selectors.recaps import attended_by


@require_safe
@login_required
def match(request: HttpRequest, pk: int) -> HttpResponse:
    assert isinstance(request.user, User)
    over = Match.objects.exclude(status=Match.Status.LIVE).defer("setup", "state", "ballot")
    match = get_object_or_404(over.select_related("night__creator"), pk=pk)
    if not (request.user.is_staff or attended_by(request.user.pk).filter(pk=match.night_id)):
        raise Http404
    outcome = load_outcome(match)
    context = {"match": match, "outcome": outcome, "cast": outcome.story.cast}
    return render(request, "pages/match.html", context)
