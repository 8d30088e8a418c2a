"""The `demo` command."""

from datetime import timedelta
from io import StringIO

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import User
from accounts.resets import why_no_link
from games.decks import site_decks as deck_services
from games.demo import cast
from games.demo import services as demo_services
from games.models import Card, Club, Deck, Match, Night, Review
from games.nights.tryouts import try_game
from games.rules.registry import GAMES
from tests.support.cast import PASSWORD, browser_of
from tests.support.party import Party
from thingsite.management.commands import demo as command

BARE_PAGES = ("/leaderboards/", "/losers/", "/cards/")


@pytest.fixture(autouse=True)
def migrated(decks, monkeypatch):
    monkeypatch.setattr(command, "prepare_database", lambda: None)


def demo(*arguments):
    call_command("demo", *arguments, stdout=(said := StringIO()))
    return said.getvalue()


def census():
    models = (User, LogEntry, *apps.get_app_config("games").get_models())
    return {model.__name__: model.objects.count() for model in models}


def test_samples_fill_the_pages_and_are_marked_on_each(staff):
    assert "4 matches" in demo("--matches", "4")

    assert set(Match.objects.values_list("game", "status", "practice")) == {
        (game, "finished", False) for game in GAMES
    }
    match = Match.objects.earliest("ended_at")
    assert match.ended_at < timezone.now() - timedelta(days=3)
    assert not Night.objects.open().exists()
    browser, card = browser_of(staff), Card.objects.signed().get(status=Review.APPROVED)
    for path in (
        *BARE_PAGES,
        *(f"/leaderboards/?game={game}" for game in GAMES),
        *("/decks/", f"/players/{card.author_id}/"),
        *(match.get_absolute_url(), f"/nights/{match.night_id}/"),
    ):
        page = browser.get(path).text
        assert '<small class="tag">sample</small>' in page, path
        assert "manage.py demo" not in page
    for path in ("", "games/card/", "games/deck/", "games/nickname/", "games/match/"):
        assert "(sample" in browser.get(f"/admin/{path}").text, path
    assert "The best lines of the night" in browser.get(f"/nights/{match.night_id}/").text
    queue = browser.get("/admin/").context
    assert [len(queue[key]) for key in ("cards", "decks", "report_groups")] == [1, 1, 2]


@pytest.mark.thorough
def test_a_real_game_gets_sample_cards_only_if_its_host_brings_them(host, guest):
    demo("--matches", "3")
    party, shared = Party(host, guest), Deck.objects.get(name=cast.SHARED_DECK)
    samples = set(Card.objects.filter(author__is_sample=True).values_list("text", flat=True))

    assert shared.name not in [deck.name for deck in party.night.lobby.decks]
    party.choose_decks("built_in", "winners", "custom")
    assert samples.isdisjoint(party.start().things)

    party.abandon()
    deck_services.bring_deck(shared, Night.objects.get(pk=party.id))
    assert cast.REPORTED_CARD in party.start().things

    demo("--remove")
    assert cast.REPORTED_CARD in [face.text for face in party.reloaded().match.cast.cards]


@pytest.mark.thorough
def test_two_hosts_take_turns_in_a_sample_club_with_a_past_season(monkeypatch):
    monkeypatch.setattr(demo_services, "MATCHES_A_NIGHT", 1)
    before = census()

    demo("--matches", "3")

    sundays, office = Club.objects.order_by("pk")
    first, second = sundays.nights.order_by("pk")
    assert (first.creator.name, second.creator.name) == ("Grandma Bea", "Kofi")
    season = sundays.seasons.get()
    ends = [night.matches.get().ended_at for night in (first, second)]
    assert season.started_at < ends[0] <= season.ended_at < ends[1]
    for club in (sundays, office):
        joined = dict(club.memberships.values_list("user", "joined_at"))
        for night in club.nights.all():
            assert all(joined[each.user_id] <= night.created_at for each in night.attendees.all())
        assert club.house_deck.cards.count() >= 3
    demo("--remove")
    assert census() == before


@pytest.mark.thorough
def test_a_real_host_gets_a_club_of_their_own_beside_the_samples(host):
    demo("--matches", "1")

    assert browser_of(host).post("/host/").status_code == 302
    demo("--remove")

    assert Club.objects.get().maker == host


def test_nobody_logs_in_as_a_sample_even_with_a_password(client):
    sample = User.objects.create_user("sam", password=PASSWORD, name="Sam", is_sample=True)

    page = client.post("/accounts/login/", {"username": "sam", "password": PASSWORD})

    assert "don&#39;t match" in page.text
    assert why_no_link(sample)


@pytest.mark.thorough
def test_samples_come_once_beside_practice_and_leave_no_trace(host):
    try_game(host, GAMES["thing-thing"], 0)
    before = census()
    demo("--matches", "2")

    with pytest.raises(CommandError, match="already has samples"):
        demo()
    assert demo("--remove") == "Removed the samples.\n"
    assert census() == before
    assert demo("--remove") == "There are no samples.\n"


def test_a_site_with_a_real_game_is_refused(host, guest):
    Party(host, guest).start()

    with pytest.raises(CommandError, match="has real games"):
        demo()


def test_an_interrupted_demo_saves_nothing(monkeypatch):
    def interrupt(self):
        raise KeyboardInterrupt

    before = census()
    monkeypatch.setattr(demo_services.SampleNights, "fill_queue", interrupt)

    with pytest.raises(KeyboardInterrupt):
        demo("--matches", "1")
    assert census() == before


@pytest.mark.sweep
@pytest.mark.parametrize("path", BARE_PAGES)
def test_an_empty_page_mentions_it_to_the_administrator_alone(staff, moderator, host, path):
    readers = (staff, moderator, host, None)

    told = [each for each in readers if "manage.py demo" in browser_of(each).get(path).text]

    assert told == [staff]
