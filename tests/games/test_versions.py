"""Every write is conditional on the night's version."""

import pytest
from django.apps import apps
from django.db import transaction
from msgspec.structs import replace

from games import versions
from games.models import Match, Nickname, Standing
from games.nights import ballots, lobbies, matches
from games.nights import services as nights
from games.rules import changes
from games.rules.ballot import Propose
from games.rules.pace import Pace
from games.versions import Stale


def everything():
    models = apps.get_app_config("games").get_models(include_auto_created=True)
    return {model: list(model.objects.order_by("pk").values()) for model in models}


def assert_stale(party, newcomer, write):
    snapshot = party.night
    party.welcome(newcomer)
    before = everything()

    with pytest.raises(Stale), transaction.atomic():
        write(snapshot)

    assert everything() == before


def test_a_stale_lobby_starts_no_game(party, outsider):
    assert_stale(party, outsider, lambda night: matches.start_match(night, party.now))


def test_a_stale_lobby_chooses_no_options(party, outsider):
    assert_stale(
        party, outsider, lambda night: lobbies.choose_options(night, night.game, Pace.RELAXED, [])
    )


def test_a_stale_table_makes_no_move(party, guest, outsider):
    party.start().plays_whole_hand(guest)

    assert_stale(party, outsider, party.time_runs_out)


def test_a_stale_ballot_takes_no_answer(party, host, guest, outsider):
    party.play(host, guest)

    assert_stale(
        party, outsider, lambda night: ballots.answer_ballot(night, host.pk, Propose("Soggy"), 0)
    )


def test_stale_results_do_not_return_to_the_lobby(party, outsider):
    party.start().abandon()

    assert_stale(party, outsider, lobbies.return_to_lobby)


def test_the_snapshot_that_a_move_returns_is_what_a_restart_would_load(party, guest):
    returned = party.start().plays_whole_hand(guest)

    loaded = party.reloaded()
    assert (returned.version, returned.match.state) == (loaded.version, loaded.match.state)


def test_so_is_the_one_after_a_blank_a_lifted_nickname_and_a_result(party, host, guest, friend):
    def comparable(night):
        return replace(night, match=replace(night.match, game=night.match.game.setup))

    party.play(host, guest).start()
    for player in guest, friend:
        returned = party.time_runs_out(party.plays_whole_hand(player))

        assert comparable(returned) == comparable(party.reloaded())
    assert [person.nickname is None for person in returned.people] == [False, True, True]
    assert returned.match.open_ballot


def assert_scored_once(first, second, loser):
    totals = Standing.objects.values_list("user", "games", "firsts", "wins", "losses")
    assert set(totals) == {(first.pk, 1, 1, 1, 0), (second.pk, 1, 0, 1, 0), (loser.pk, 1, 0, 0, 1)}
    assert Nickname.objects.get().user == loser
    assert Match.objects.get().status == "finished"


def test_a_player_who_leaves_just_after_the_last_turn_is_scored_once(party, host, guest, friend):
    instant = party.start().goes_out(host).plays_whole_hand(guest)

    party.time_runs_out(instant)
    with pytest.raises(Stale), transaction.atomic():
        nights.leave_night(instant, guest.pk, party.now)
    party.leaves(guest)

    assert_scored_once(host, guest, loser=friend)


def test_a_player_who_leaves_just_before_the_last_turn_is_scored_once(party, host, guest, friend):
    instant = party.start().goes_out(host).plays_whole_hand(guest)

    nights.leave_night(instant, guest.pk, party.now)
    with pytest.raises(Stale), transaction.atomic():
        party.time_runs_out(instant)

    assert_scored_once(host, friend, loser=guest)


class Layer:
    def __init__(self, broken=False):
        self.notices, self.broken = [], broken

    async def group_send(self, group, message):
        if self.broken:
            raise ConnectionError
        self.notices += message["at"]


def test_a_version_is_announced_only_after_its_commit(
    party, monkeypatch, django_capture_on_commit_callbacks
):
    layer = Layer()
    monkeypatch.setattr(versions, "get_channel_layer", lambda: layer)

    with django_capture_on_commit_callbacks(execute=True):
        party.start()
        assert layer.notices == []

    assert layer.notices == [(party.id, party.night.version)]


def test_a_lost_notice_does_not_fail_its_move(
    party, monkeypatch, caplog, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(versions, "get_channel_layer", lambda: Layer(broken=True))

    with django_capture_on_commit_callbacks(execute=True):
        matches.change_game(party.start().night, changes.Pause(), party.now)

    assert party.match.state.paused
    assert "A notice was lost" in caplog.text
