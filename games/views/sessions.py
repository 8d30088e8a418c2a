"""Logging in, which brings a guest's seat and record along."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse

from accounts import views as accounts
from games.models import times
from games.models.times import millis
from games.services.players.guests import adopt_guest
from games.views.forms import CodeForm


class LogInView(accounts.LogInView):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        to_report = self.get_redirect_url().startswith("/report/")
        return super().get_context_data(to_report=to_report, code_form=CodeForm(), **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        guest = accounts.guest_of(self.request)
        theirs = guest and "someone_else" not in self.request.POST
        if guest and theirs and not adopt_guest(guest, form.get_user(), millis(times.now())):
            messages.info(
                self.request,
                "You were at one night both as a guest and with this account, "
                "so the guest's games there stay behind.",
            )
        return super().form_valid(form)
