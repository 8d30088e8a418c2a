"""Reporting something to the moderators."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.clubs.access import with_club
from games.errors import Refused
from games.models import Club, Membership, Report
from games.moderation import reports
from games.moderation.forms import ReportForm
from games.moderation.report_targets import ReportTarget, club_target, find_target
from games.requests import LoggedInRequest, id_in


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def report(request: LoggedInRequest, about: str, pk: int) -> HttpResponse:
    if about not in Report.About.values:
        raise Http404
    target = find_target(request.user, Report.About(about), pk, id_in(request, "match"))
    if not target:
        raise Http404
    return _report_page(request, target)


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@with_club
def report_club(request: LoggedInRequest, club: Club, _: Membership | None) -> HttpResponse:
    """For anyone who has its link, and so has been shown its name."""
    return _report_page(request, club_target(club))


def _report_page(request: LoggedInRequest, target: ReportTarget) -> HttpResponse:
    back = _came_from(request)
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            reports.file_report(request.user, target, form.cleaned_data["reason"])
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            query = request.GET.copy()
            query["back"] = back
            return redirect(f"{request.path}?{query.urlencode()}")
    reported = reports.has_reported(request.user, target)
    context = {"form": form, "target": target, "reported": reported, "back": back}
    return render(request, "moderation/report.html", context)


def _came_from(request: HttpRequest) -> str:
    back = request.POST.get("back") or request.GET.get("back") or request.headers.get("referer")
    ours = back and url_has_allowed_host_and_scheme(back, request.get_host())
    return back if back and ours and "/accounts/" not in back else "/"
