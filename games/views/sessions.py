"""Logging in, which brings a guest's seat and record along."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse

from accounts import views as accounts
from games.models import times
from games.models.times import millis
from games.services.players import guests
from games.views.forms import CodeForm


class LogInView(accounts.LogInView):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        to_report = self.get_redirect_url().startswith("/report/")
        return super().get_context_data(to_report=to_report, code_form=CodeForm(), **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        guest, account = accounts.guest_of(self.request), form.get_user()
        if guest and "someone_else" not in self.request.POST:
            staying = guests.shared_matches(guest, account).count()
            at_stake = guests.seats_at_stake(guest, account).exists()
            if (staying or at_stake) and "warned" not in self.request.POST:
                # Until the password is right, nobody may learn where this account has played.
                form.fields["password"].widget.render_value = True
                context = self.get_context_data(form=form, staying=staying, at_stake=at_stake)
                return self.render_to_response(context)
            if guest.hidden and not account.hidden:
                told = "You were hidden from public pages as a guest, so this account now is too."
                messages.info(self.request, told)
            guests.adopt_guest(guest, account, millis(times.now()))
        return super().form_valid(form)
