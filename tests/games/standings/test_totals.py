"""Ratings and voiding, and that what is stored is what the history adds up to."""

from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone
from openskill.models import BradleyTerryFull

from accounts.models import User
from accounts.services import create_guest
from games.account_data.deletion import delete_account
from games.account_data.guests import adopt_guest
from games.models import Attendee, Match, Nickname, Seat, Standing
from games.nights import lobbies, matches
from games.nights.results import void_matches
from games.rules import changes
from games.rules.basics import Level
from games.standings.ratings import FIGURES
from games.standings.services import TOTALS, count_match, recount_standings
from tests.support.cast import browser_of, read
from tests.support.party import Party, nickname_of

BOTS = "thing-a-ma-bots"


def finish(night, players, places, *, game=BOTS, at=None):
    """A result without its game. A player of None is a computer, and a place of None a removal."""
    at = at or timezone.now()
    match = Match.objects.create(
        night_id=night,
        game=game,
        status="finished",
        ended_at=at,
        practice=sum(map(bool, players)) < 2,
    )
    Seat.objects.bulk_create(
        Seat(match=match, number=n, user=user, computer=not user, place=place, won=place == 1)
        for n, (user, place) in enumerate(zip(players, places, strict=True))
    )
    count_match(match.pk, game, at)
    return match


def ratings():
    return dict(Standing.objects.values_list("user__name", "rating"))


def stored():
    standings = Standing.objects.order_by("user", "game").values_list("user", "game", *TOTALS)
    return list(standings), list(Seat.objects.order_by("pk").values_list(*FIGURES))


def test_the_results_show_each_rating_and_its_change(party, host, guest):
    party.play(guest, host)

    assert ratings() == {"Gus": 1105, "Hana": 1000, "Fay": 895}
    page = read(browser_of(host).get(party.url))
    assert "Gus 1105 +105" in page
    assert "Hana 1000 ±0" in page
    assert "Fay 895 -105" in page


def test_ratings_are_openskills_and_a_tie_is_a_tie(party, host, guest, friend):
    model = BradleyTerryFull()
    teams = [[model.rating()] for _ in range(3)]
    for places in ([1, 1, 3], [3, 2, 1], [1, 2, 2]):
        finish(party.id, [host, guest, friend], places)
        teams = model.rate(teams, ranks=places)

    skills = Standing.objects.order_by("user").values_list("mu", "sigma")
    assert list(skills) == [pytest.approx((each.mu, each.sigma), abs=1e-3) for [each] in teams]


def test_two_seats_are_rated_only_in_a_game_that_needs_no_judge(host, guest):
    party = Party(host, guest).play(host)
    assert ratings() == {"Hana": None, "Gus": None}

    finish(party.id, [host, guest], [1, 2])
    assert host.standings.get(game=BOTS).rating == 1053


def test_computers_and_removed_players_are_not_rated(party, host, guest):
    lobbies.add_computer(party.night, Level.NORMAL)
    party.start()
    matches.change_game(party.night, changes.Remove(2), party.now)
    party.goes_out(host, guest)

    assert ratings() == {"Hana": 1053, "Gus": 947}
    assert Seat.objects.exclude(rating_after=None).count() == 2


def test_the_best_streak_outlasts_the_streak(party, host, guest):
    for places in ([1, 2], [1, 2], [2, 1], [1, 2]):
        finish(party.id, [host, guest], places)

    assert host.standings.values_list("streak", "best_streak").get() == (1, 2)


def test_voiding_takes_back_the_standings_the_tallies_the_star_and_the_nickname(
    party, host, guest, friend
):
    party.play(host, guest).close_ballot()

    void_matches([party.match.id], party.now)

    assert not Standing.objects.exists()
    assert party.night.tallies == ()
    assert nickname_of(friend) is None
    assert Nickname.objects.get().pardoned
    assert Party(host, friend).night.lobby.star is None
    assert "Staff have voided this game" in read(browser_of(host).get(party.url))


def test_a_ballot_that_was_open_when_its_match_was_voided_names_nobody(party, host, guest, friend):
    party.play(host, guest).close_ballot()
    worn = nickname_of(friend)
    party.play(host, guest).proposes(host, "Soggy")
    party.proposes(guest)
    party.votes(host, "Soggy")

    void_matches([party.match.id], party.now)
    party.close_ballot()

    assert nickname_of(friend) == worn


def test_voiding_a_computers_loss_lifts_its_nickname(host, guest):
    party = Party(host, guest)
    lobbies.add_computer(party.night, Level.NORMAL)
    party.play(host, guest).close_ballot()
    assert Attendee.objects.get(user=None).nickname

    void_matches([party.match.id], party.now)

    assert not Attendee.objects.get(user=None).nickname


def test_voiding_corrects_someone_who_never_met_its_players(party, host, guest, friend, outsider):
    first = finish(party.id, [host, guest], [1, 2])
    finish(party.id, [guest, friend], [1, 2])
    finish(party.id, [friend, outsider], [1, 2])
    before = outsider.standings.get().mu

    void_matches([first.pk], party.now)

    assert ratings()["Gus"] == 1053
    assert outsider.standings.get().mu != before
    assert "Hana" not in ratings()


def test_deleting_an_account_moves_nobody_elses_rating(host, guest, outsider):
    party = Party(host, guest, outsider).play(outsider, guest).play(outsider, host)
    before = ratings()

    delete_account(outsider, party.now)
    recount_standings(User.objects.all())

    assert ratings() == {"Hana": before["Hana"], "Gus": before["Gus"]}


@pytest.mark.thorough
@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3))
def test_recomputing_all_standings_from_match_history_gives_the_stored_ones(host, seed):
    chance, start = Random(seed), timezone.now()
    players = [create_guest(f"Player {n}") for n in range(12)]
    parties = [Party(host, *players[n : n + 6]) for n in (0, 3, 6)]

    for turn in range(1, 61):
        party = chance.choice(parties)
        here = [each for each in players if party.night.person(each.pk)]
        table = chance.sample([*here, None], chance.randint(2, min(5, len(here) + 1)))
        places = [chance.choice([1, 1, 2, 3, 4, None]) for _ in table]
        # The clocks of two processes disagree.
        at = start + timedelta(seconds=turn + chance.randint(-5, 5))
        finish(party.id, table, places, game=chance.choice([BOTS, "thing-thing"]), at=at)
        if turn % 7 == 0:
            played = list(Match.objects.order_by("pk").values_list("pk", flat=True))
            void_matches(chance.sample(played, 2), party.now)
        elif turn % 25 == 0:
            adopt_guest(players.pop(0), players[-1], party.now)
        elif turn % 27 == 0:
            players.pop(chance.randrange(3, 7)).delete()
        elif turn % 10:
            continue
        kept = stored()
        Standing.objects.all().delete()
        Seat.objects.exclude(user=None).update(**dict.fromkeys(FIGURES))
        recount_standings(User.objects.all())
        assert stored() == kept, turn

    assert Seat.objects.filter(user=None, rating_after__isnull=False).exists()
