"""The TV's socket: public, read-only, and never ahead of the phones."""

from games.models import Night
from games.services.tickets import tv_stub
from tests.games.live.robots import deal_robots, does


async def test_the_tv_follows_a_game_and_is_sent_no_hand_or_control(party):
    first, second = await party.deals("Ann", "Bo")
    tv = await party.turns_on_tv()
    faces = (await party.stored()).match.cast.cards
    played = first.hand[:2]

    await first.plays("declare", cards=played, category="things on the telly")

    assert "things on the telly" in tv.text("table")
    assert tv.table == played
    sent = "".join(tv.messages)
    assert [card for card in first.hand + second.hand if f">{faces[card].text}<" in sent] == []
    assert "<button" not in sent


async def test_the_tv_of_a_game_with_a_computer_does_not_get_its_seat(party):
    [ann] = await party.gathers("Ann")
    await ann.sends("add_computer")
    await ann.sends("start_game")

    tv = await party.turns_on_tv()

    assert "held-" not in "".join(tv.messages)
    assert "Your turn" not in tv.text("status")


async def test_what_a_tv_sends_changes_nothing(party):
    await party.gathers("Ann", "Bo")
    tv, version = await party.turns_on_tv(), (await party.stored()).version

    await tv.sends("start_game")

    assert (await party.stored()).version == version


async def test_a_locked_night_refuses_a_new_tv_and_keeps_the_one_it_had(party):
    [ann] = await party.gathers("Ann")
    stub = tv_stub(await Night.objects.aget())
    await ann.sends("lock_night", locked="true")

    new, forged = await party.turns_on_tv(), await party.turns_on_tv("tv=" + "x" * len(stub))
    old, hosts = await party.turns_on_tv(f"tv={stub}"), await party.turns_on_tv(ann.cookie)

    assert [tv.close_code for tv in (new, forged, old, hosts)] == [4403, 4403, None, None]
    assert new.messages == []


async def test_the_tv_shows_a_card_only_once_the_slowest_phone_has_it(party):
    ann, bo = await deal_robots(party, [4], "Ann", "Bo")
    tv = await party.turns_on_tv()
    await party.waits(1)

    await does(ann, "flip")
    await party.waits(0.499)
    assert "#robot-4" in bo.regions["table"]
    assert "#robot-4" not in tv.regions["table"]
    await party.waits(0.001)

    assert "#robot-4" in tv.regions["table"]


async def test_screens_count_towards_a_nights_limit(party, monkeypatch):
    monkeypatch.setattr("games.live.audience.PEOPLE_AT_A_NIGHT", 3)
    await party.gathers("Ann", "Bo")

    tvs = [await party.turns_on_tv() for _ in range(2)]

    assert [tv.close_code for tv in tvs] == [None, 4403]
