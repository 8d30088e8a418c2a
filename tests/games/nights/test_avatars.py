"""A player's face, away from the lobby."""

from datetime import timedelta

import pytest

from accounts.models import User
from accounts.services import hide
from games.account_data.guests import adopt_guest
from games.clubs.known_guests import particulars_of
from games.errors import Refused
from games.models import Night, times
from games.nights.avatars import choose_face
from games.rate_limits import FACE_CHANGES
from tests.support.cast import browser_of, read
from tests.support.party import Party


def wears(user, emoji):
    form = {"change": "emoji", "emoji": emoji}
    page = browser_of(user).post("/accounts/settings/", form, follow=True)
    user.refresh_from_db()
    return page


def test_settings_change_a_face_at_every_open_night_and_in_the_download(party, guest, outsider):
    nights = Night.objects.filter(pk__in=[party.id, Party(outsider, guest).id])
    before = dict(nights.values_list("pk", "reload_version"))

    assert 'aria-label="Owl" checked' in wears(guest, "🦉").text

    assert all(night.reload_version > before[night.pk] for night in nights)
    assert browser_of(guest).get("/accounts/download/").json()["account"]["face"] == "🦉"


def test_settings_refuse_a_face_that_is_not_on_the_list(guest):
    assert "Nothing was changed." in read(wears(guest, "🤖"))
    assert guest.emoji == ""


def test_a_flood_of_faces_has_to_wait(guest):
    now = times.now()
    for _ in range(FACE_CHANGES.most):
        choose_face(guest.pk, "🦉", now)

    with pytest.raises(Refused, match="a great many faces"):
        choose_face(guest.pk, "🦊", now)
    choose_face(guest.pk, "🦊", now + timedelta(minutes=1))


@pytest.mark.thorough
def test_a_face_goes_where_its_name_does_and_no_further(party, host, guest, client):
    party.play(host, User.objects.get(name="Fay")).close_ballot()
    wears(guest, "🦉")
    public = ["/leaderboards/", "/losers/", f"/players/{guest.pk}/"]
    night = Night.objects.get(pk=party.id)
    assert [path for path in public if "🦉" not in client.get(path).text] == []
    assert particulars_of([guest.pk], night)[guest.pk].emoji == "🦉"

    hide(guest, True)

    public.append(f"/players/{host.pk}/")
    assert [path for path in public if "🦉" in client.get(path).text] == []
    assert particulars_of([guest.pk], night)[guest.pk].emoji == ""


@pytest.mark.parametrize(("own", "kept"), [("", "🦉"), ("🦊", "🦊")])
def test_an_account_takes_its_guests_face_only_if_it_has_none(host, guest, own, kept):
    host.emoji, guest.emoji = own, "🦉"

    adopt_guest(guest, host, times.millis(times.now()))

    host.refresh_from_db()
    assert host.emoji == kept
