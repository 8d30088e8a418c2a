"""What a chat app gets when it fetches a link."""

import re

import pytest
from django.contrib.sessions.models import Session

from accounts.models import Usage
from games.models import Attendee
from games.nights.services import close_night
from tests.support.cast import browser_of


@pytest.mark.sweep
@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("link", ["night", "club", "club with nothing on"])
def test_a_link_unfurls_with_no_name_and_counts_against_nothing(
    party, host, settings, private, link
):
    settings.PRIVATE, settings.PUBLIC_URL = private, "https://games.example"
    host.clubs_made.update(name="Thursday Crew")
    if link == "club with nothing on":
        close_night(party.id)
    path = party.url if link == "night" else host.clubs_made.get().link
    before = [list(model.objects.values()) for model in (Usage, Session, Attendee)]

    page = browser_of().get(path, follow=True)

    head = page.text.partition("<body")[0]
    preview = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', head))
    assert page.status_code == 200
    assert preview["title"] == "You’re invited to game night!"
    assert preview["description"]
    assert re.fullmatch(r"https://games.example/static/link-preview\S*\.png", preview["image"])
    assert not re.search("Hana|Gus|Fay|Thursday", head)
    assert [list(model.objects.values()) for model in (Usage, Session, Attendee)] == before
