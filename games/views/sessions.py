"""Logging in, which brings a guest's seat and record along."""

from typing import Any

from django.http import HttpResponse
from django.utils import timezone

from accounts import views as accounts
from games.services.clock import millis
from games.services.guests import adopt_guest


class LogInView(accounts.LogInView):
    def form_valid(self, form: Any) -> HttpResponse:
        guest = accounts.guest_of(self.request)
        if guest and "someone_else" not in self.request.POST:
            adopt_guest(guest, form.get_user(), millis(timezone.now()))
        return super().form_valid(form)
