"""Pages that look back name a night's club, to its members alone."""

from games.clubs.services import leave_club, rename_club
from tests.support.cast import browser_of, read


def test_only_a_member_is_shown_the_club_and_its_link(party, host, guest, staff):
    party.play(host, guest)
    club = host.clubs_made.get()
    rename_club(club, "Tuesday Things", club.maker)
    recap = f"/nights/{party.id}/"
    paths = [recap, f"/matches/{party.match.id}/", f"/players/{guest.pk}/", f"/players/{host.pk}/"]

    def shown(user):
        pages = [browser_of(user).get(path).text for path in paths]
        return {word in page for page in pages for word in ("Tuesday Things", club.token)}

    assert shown(guest) == {True}
    assert shown(staff) == {False}

    leave_club(club, guest.pk)
    assert shown(guest) == {False}
    assert "Hana ’s night" in read(browser_of(guest).get(recap))
