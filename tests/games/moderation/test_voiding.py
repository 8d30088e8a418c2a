"""Voiding a match in the admin."""

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission

from games.models import Match, Standing
from tests.support.cast import browser_of, read

MATCHES = "/admin/games/match/"


def staff_who_can(user, codename):
    user.is_staff = True
    user.save()
    user.user_permissions.add(Permission.objects.get(codename=codename))
    return browser_of(user)


def choice():
    return {"action": "void", "_selected_action": [match.pk for match in Match.objects.all()]}


def test_voiding_asks_first_skips_a_live_match_and_is_logged(party, host, guest, outsider):
    finished = party.play(host, guest).match.id
    party.start()
    browser = staff_who_can(outsider, "void_match")

    assert "Hana, Gus, Fay" in read(browser.get(MATCHES, {"q": f"#{finished}"}))
    assert "1105" in read(browser.get(f"{MATCHES}{finished}/change/"))
    assert "can't be undone" in read(browser.post(MATCHES, choice()))
    assert Standing.objects.exists()

    page = read(browser.post(MATCHES, choice() | {"sure": "Void"}, follow=True))

    assert "Voided 1 match. Left 1 match unchanged." in page
    assert not Standing.objects.exists()
    entry = LogEntry.objects.get()
    assert (entry.user, entry.object_id, entry.change_message) == (
        outsider,
        str(finished),
        "Voided",
    )


def test_seeing_matches_is_not_enough_to_void_one(party, host, guest, outsider):
    party.play(host, guest)

    staff_who_can(outsider, "view_match").post(MATCHES, choice() | {"sure": "Void"})

    assert not Match.objects.get().voided


def test_only_the_listed_filters_work_so_that_no_hand_can_be_spelled_out(party, dashboard):
    party.start()

    assert "Hana, Gus, Fay" in dashboard.reads(f"{MATCHES}?status__exact=live&voided__exact=0")
    for lookup in ("setup__contains", "state__contains"):
        assert dashboard.browser.get(MATCHES, {lookup: "Octopus"}).status_code == 400


def test_voiding_what_is_no_id_finds_nothing(dashboard):
    assert (
        dashboard.browser.post(MATCHES, {"action": "void", "_selected_action": "x"}).status_code
        == 404
    )


def test_a_match_has_a_void_button_for_those_who_may_until_it_is_voided(
    party, host, guest, outsider
):
    page = f"{MATCHES}{party.play(host, guest).match.id}/change/"
    assert "Void this match" not in read(staff_who_can(outsider, "view_match").get(page))
    browser = staff_who_can(outsider, "void_match")
    assert "Void this match" in read(browser.get(page))

    after = browser.post(MATCHES, choice() | {"sure": "Void", "back": page}, follow=True)

    assert after.redirect_chain == [(page, 302)]
    assert "Void this match" not in read(after)
