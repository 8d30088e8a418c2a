"""Who sees what, by default."""

from datetime import timedelta

import pytest
from django.db.models import F

from accounts.services import create_guest, hide
from games.models import Attendee, Match, Report
from games.nights import hosts
from games.nights import services as nights
from tests.support.cast import PASSWORD, account, browser_of, read
from tests.support.party import Party, nickname_of

JOKE = "Our Cruel Joke"


@pytest.fixture
def loser(party, host, guest, friend):
    party.play(host, guest).proposes(host, JOKE)
    party.close_ballot()
    return friend


@pytest.fixture
def stranger(party, loser):
    """Joins with the code, when the game is over and everyone has gone."""
    user = account("Sal")
    party.goes_offline()
    nights.join_night(party.id, user)
    return user


def pages_with(text, about, reader):
    nickname = about.nicknames.earliest("pk").pk
    paths = ["/losers/", "/leaderboards/", f"/players/{about.pk}/", f"/report/nickname/{nickname}/"]
    return [path for path in paths if text in browser_of(reader).get(path).text]


def test_a_typed_nickname_is_for_those_who_have_shared_a_night(loser, guest, stranger, outsider):
    assert len(pages_with(JOKE, loser, guest)) == 4
    assert [pages_with(JOKE, loser, each) for each in (None, outsider, stranger)] == [[]] * 3
    assert len(pages_with(loser.nicknames.get().generated, loser, outsider)) == 4


def test_it_stays_private_once_it_is_lifted(party, loser, host):
    party.play(loser, host)

    assert pages_with(JOKE, loser, None) == []


@pytest.mark.thorough
def test_its_wearer_can_wear_it_in_public_and_take_that_back(party, loser, outsider):
    browser = browser_of(loser)
    assert "Wear it in public" in read(browser.get(party.url))

    browser.post("/nickname/wear/", {"text": JOKE, "public": ""})
    assert len(pages_with(JOKE, loser, outsider)) == 4

    browser.post("/nickname/wear/", {"text": JOKE})
    assert pages_with(JOKE, loser, outsider) == []


def test_the_next_nickname_is_private_again(party, loser, host, guest):
    browser_of(loser).post("/nickname/wear/", {"text": JOKE, "public": ""})

    party.play(host, guest).proposes(host, "Crueller Still")
    party.proposes(guest)
    party.votes(host, "Crueller Still")
    party.close_ballot()

    assert nickname_of(loser) == "Crueller Still"
    assert pages_with("Crueller Still", loser, None) == []


@pytest.mark.thorough
def test_a_profile_tells_strangers_the_totals_but_not_whom_or_when(loser, guest, stranger):
    def profile(reader):
        return read(browser_of(reader).get(f"/players/{loser.pk}/"))

    today = f"{Match.objects.get().started_at:%-d %b %Y}"
    assert all(each in profile(guest) for each in ("Hana", today, "Lost 1"))
    for page in map(profile, (None, stranger)):
        assert [each for each in ("Hana", "Gus", today, "Lost 1") if each in page] == ["Lost 1"]


def test_a_friends_profile_does_not_name_their_other_friends(loser, outsider):
    Party(outsider, loser).play(loser)

    page = read(browser_of(outsider).get(f"/players/{loser.pk}/"))

    assert ("Someone" in page, "Hana" in page, "Gus" in page) == (True, False, False)


def test_a_story_is_not_for_whoever_joins_afterwards(party, loser, host, outsider):
    story, browser = f"/matches/{party.match.id}/", browser_of(outsider)
    party.writes(host, "Our Own Card", just_for_us=True)
    party.welcome(outsider)

    recap = browser.get(f"/nights/{party.id}/")

    assert (browser.get(story).status_code, recap.status_code) == (404, 200)
    assert [each for each in (story, JOKE, "Our Own Card") if each in recap.text] == []


def test_someone_with_just_the_code_reads_nothing_even_of_a_game_that_ends_later(party, outsider):
    story, browser = f"/matches/{party.start().match.id}/", browser_of(outsider)
    party.goes_offline()
    nights.join_night(party.id, outsider)

    nights.close_night(party.id)

    assert [browser.get(path).status_code for path in (story, f"/nights/{party.id}/")] == [404] * 2
    assert "haven’t been to a night" in read(browser.get("/leaderboards/?among=tonight"))


def test_nor_do_they_inherit_the_night(party, host, guest, stranger):
    Attendee.objects.exclude(user=stranger).update(seen_at=F("seen_at") - timedelta(hours=1))

    browser_of(host).post("/accounts/delete/", {"password": PASSWORD})

    assert (party.night.creator, party.night.host) == (guest.pk, guest.pk)


@pytest.mark.thorough
def test_inheriting_a_night_does_not_merge_two_clubs(party, loser, host, guest, outsider):
    ours, dan = f"/matches/{party.match.id}/", account("Dan")
    dans = Party(dan, host, outsider).play(dan, host)

    browser_of(dan).post("/accounts/delete/", {"password": PASSWORD})

    assert dans.night.creator == host.pk
    assert browser_of(outsider).get(ours).status_code == 404
    assert browser_of(guest).get(f"/matches/{dans.match.id}/").status_code == 404


def test_leaving_and_coming_back_loses_no_story(party, host, guest):
    watcher = create_guest("Wes")
    party.start().welcome(watcher)
    story = f"/matches/{party.goes_out(host, guest).match.id}/"
    party.leaves(watcher)

    party.welcome(watcher)

    assert browser_of(watcher).get(story).status_code == 200


@pytest.mark.thorough
def test_finishing_a_game_with_the_host_opens_the_clubs_past_until_a_removal(
    party, loser, host, outsider
):
    story, next_week = f"/matches/{party.match.id}/", Party(host, outsider)
    browser = browser_of(outsider)
    assert browser.get(story).status_code == 404

    next_week.play(host)
    assert browser.get(story).status_code == 200
    assert len(pages_with(JOKE, loser, outsider)) == 4

    hosts.remove(next_week.night, next_week.night.person(outsider.pk).attendee, next_week.now)
    assert browser.get(story).status_code == 404

    hosts.let_back(next_week.night, next_week.night.removed[0].attendee)
    assert browser.get(story).status_code == 200


def test_finishing_one_without_any_of_the_clubs_hosts_does_not(party, loser, host, outsider):
    story, next_week = f"/matches/{party.match.id}/", Party(host, outsider, account("Tom"))
    next_week.leaves(host)

    next_week.play(outsider)

    assert browser_of(outsider).get(story).status_code == 404


def test_a_night_that_everyone_has_left_is_not_shown_on_a_new_tv(party, loser, stranger):
    pages = [browser_of(each).get(f"{party.url}tv/") for each in (None, stranger, loser)]

    assert [JOKE in page.text for page in pages] == [False, False, True]
    assert "Nobody is at this night" in read(pages[0])


def test_a_hidden_players_name_can_be_reported_from_a_story_and_a_recap(party, loser, guest):
    hide(loser, True)
    browser, link = browser_of(guest), f"/report/name/{loser.pk}/"

    for path in (f"/matches/{party.match.id}/", f"/nights/{party.id}/"):
        assert link in browser.get(path).text
    browser.post(link)

    assert Report.objects.get().player == loser


def test_the_join_page_says_what_will_be_public(party):
    assert "go on this site’s public boards" in read(browser_of().get(party.url))


def test_a_removed_player_still_sees_whom_they_played_themselves(party, loser):
    hosts.remove(party.night, party.night.person(loser.pk).attendee, party.now)

    assert "1st Hana" in read(browser_of(loser).get(f"/players/{loser.pk}/"))


def test_a_blank_from_an_earlier_game_does_not_tell_this_ones_loser_that_they_won(
    party, loser, host, guest
):
    party.play(guest, loser)

    page = read(browser_of(host).get(party.url))

    assert ["You lost!" in page, "You won!" in page, "still have a blank" in page] == [
        True,
        False,
        True,
    ]
