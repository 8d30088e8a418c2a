"""A page whose socket was closed, or that may not have one, says why."""

from games.nights import hosts, tvs
from games.nights import services as nights
from tests.support.cast import browser_of, logged_in, read


def remove(party, user):
    hosts.remove(party.night, party.night.person(user.pk).attendee, party.now)


def test_a_removed_player_is_told_so(party, guest):
    remove(party, guest)

    page = browser_of(guest).get(f"{party.url}?closed", follow=True)

    assert "The host removed you from this night" in read(page)


def test_a_removed_player_cannot_just_type_another_name_until_let_back_in(party, guest):
    remove(party, guest)
    browser = browser_of(guest)
    browser.get(party.url)
    browser.post("/accounts/logout/")

    assert "The host removed you" in read(browser.post(party.url, {"name": "Not Gus"}))
    assert logged_in(browser) is None
    hosts.let_back(party.night, party.night.removed[0].attendee)
    browser.post(party.url, {"name": "Sorry Gus"})

    assert party.names == ["Hana", "Fay", "Sorry Gus"]


def test_someone_who_logged_out_is_told_so(party):
    assert "You were logged out." in read(browser_of().get(f"{party.url}?closed", follow=True))
    assert "You were logged out." not in read(browser_of().get(party.url))


def test_a_locked_night_says_so_and_keeps_the_typed_name(party):
    hosts.lock(party.night, True)
    browser = browser_of()

    page = browser.post(party.url, {"name": "Zed"})

    assert read(page).count("The host has locked this night.") == 1
    assert 'value="Zed"' in page.text
    assert logged_in(browser) is None


def test_a_closed_night_offers_its_recap_to_its_people_alone(party, guest, outsider):
    nights.close_night(party.id)

    assert f"/nights/{party.id}/" in browser_of(guest).get(party.url).text
    assert f"/nights/{party.id}/" not in browser_of(outsider).get(party.url).text


def test_the_tv_needs_only_the_code_and_a_lock_keeps_out_new_ones(party):
    tv = browser_of()
    assert party.code in read(tv.get(f"{party.url.lower()}tv/", follow=True))

    assert tvs.admit(party.id, None, {name: each.value for name, each in tv.cookies.items()})
    hosts.lock(party.night, True)

    assert tv.get(f"{party.url}tv/").status_code == 200
    assert "This night is locked" in read(browser_of().get(f"{party.url}tv/"))


def test_a_stand_in_cannot_close_the_night(party, guest):
    hosts.stand_in(party.night, guest.pk)

    assert browser_of(guest).post(f"{party.url}close/").status_code == 404


def test_a_guest_who_was_logged_out_is_led_back_to_their_seat(party):
    page = read(browser_of().get(f"{party.url}?closed=guest", follow=True))

    assert "You were logged out, but you can get your seat back." in page
    assert "Type the name that you played under." in page
    assert "Log in or join again" not in page


def test_closing_a_night_asks_first_if_a_game_is_running(party, host):
    browser = browser_of(host)
    party.start()

    for asked in (browser.get, browser.post):
        assert "Thing Thing is still being played" in read(asked(f"{party.url}close/"))
        assert party.match.live
    browser.post(f"{party.url}close/", {"confirmed": ""})

    assert party.closed


def test_only_the_tv_that_showed_a_night_is_told_that_it_is_over(party):
    tv, stranger, path = browser_of(), browser_of(), f"{party.url}tv/"
    tv.get(path)
    stranger.cookies[tvs.COOKIE] = "made:up"
    nights.close_night(party.id)

    assert "Thanks for playing!" in read(tv.get(f"{path}?closed"))
    closed, wrong = stranger.get(path), stranger.get("/night/AAAAA/tv/")
    assert (closed.status_code, read(closed)) == (wrong.status_code, read(wrong))
