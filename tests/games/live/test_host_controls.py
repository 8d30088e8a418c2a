"""What the host can do, through the socket."""

from typing import get_args

import msgspec
import pytest
from asgiref.sync import sync_to_async

from games.errors import Refused
from games.live.host_commands import HostCommand
from games.models import Match, Seat
from games.nights import services as nights

SAMPLES = {int: 1, str: "x", bool: "true"}


async def names(party):
    return [person.name for person in (await party.stored()).people]


async def test_every_host_command_from_anyone_else_is_refused(party):
    _, bo = await party.gathers("Ann", "Bo")
    version = (await party.stored()).version

    for command in get_args(HostCommand):
        required = [field for field in msgspec.structs.fields(command) if field.required]
        fields = {each.name: SAMPLES.get(each.type) or next(iter(each.type)) for each in required}
        bo.regions["alert"] = ""
        await bo.sends(command.__struct_config__.tag, **fields)
        assert bo.text("alert") == "Only the host can do that.", command

    assert (await party.stored()).version == version
    assert (bo.regions["desk"], bo.regions["door"]) == ("", "")


async def test_a_removed_player_is_cut_off_at_once_and_cannot_come_back(party):
    ann, bo, _ = await party.gathers("Ann", "Bo", "Cy")
    await ann.sends("start_game")

    await ann.sends("remove", attendee=await party.attendee("Bo"))

    assert bo.close_code == 4403
    assert "Bo was removed from the game." in ann.text("log")
    with pytest.raises(Refused, match="removed you"):
        await sync_to_async(nights.join_night)(party.night_id, bo.user)


async def test_the_host_can_let_a_removed_player_back_in(party):
    ann, bo = await party.gathers("Ann", "Bo")
    attendee = await party.attendee("Bo")
    await ann.sends("remove", attendee=attendee)

    await ann.sends("let_back", attendee=attendee)
    await sync_to_async(nights.join_night)(party.night_id, bo.user)

    assert await names(party) == ["Ann", "Bo"]


async def test_removing_the_last_rival_leaves_no_winner_or_loser(party):
    ann, _ = await party.gathers("Ann", "Bo")
    await ann.sends("start_game")

    await ann.sends("remove", attendee=await party.attendee("Bo"))

    assert ann.text("status") == "Removals left nobody to play against, so this game doesn’t count."
    assert not await Seat.objects.exclude(place=None, holds_blank=False).aexists()


@pytest.mark.thorough
async def test_a_locked_night_refuses_newcomers_but_not_its_own_people(party):
    ann, bo = await party.gathers("Ann", "Bo")
    await bo.sends("leave_night")
    await ann.sends("lock_night", locked="true")

    with pytest.raises(Refused, match="locked"):
        await party.admits("Cy")
    await sync_to_async(nights.join_night)(party.night_id, bo.user)
    await ann.sends("lock_night", locked="false")
    await party.admits("Dee")

    assert await names(party) == ["Ann", "Bo", "Dee"]


@pytest.mark.thorough
async def test_seats_are_played_in_the_hosts_order_and_a_double_tap_moves_once(party):
    ann, *_ = await party.gathers("Ann", "Bo", "Cy")

    for _ in range(2):
        await ann.sends("move_seat", attendee=await party.attendee("Cy"), to=1)
    await ann.sends("move_seat", attendee=await party.attendee("Cy"), to=3)
    assert ann.text("alert") == "There's no seat there."
    await ann.sends("start_game")

    assert [each.name for each in (await party.stored()).match.cast.seats] == ["Ann", "Cy", "Bo"]


@pytest.mark.thorough
@pytest.mark.sweep
@pytest.mark.parametrize("holder", ["Ann", "Bo", "Cy"])
async def test_the_host_can_hand_the_star_to_someone_else(party, holder):
    ann, *_ = await party.gathers("Ann", "Bo", "Cy")

    await ann.sends("hand_star", attendee=await party.attendee(holder))
    await ann.sends("start_game")

    assert f"{holder} has the star" in ann.text("log")


async def test_a_host_who_hands_over_the_role_does_not_get_it_back(party):
    ann, bo = await party.gathers("Ann", "Bo")

    await ann.sends("hand_over", attendee=await party.attendee("Bo"))
    await ann.closes()
    await ann.opens()

    assert "Start game" in bo.text("actions")
    assert "You’re the host now." in bo.text("door")
    assert ann.regions["desk"] == ann.text("actions") == ""


async def test_nobody_can_remove_whoever_opened_the_night(party):
    ann, bo = await party.gathers("Ann", "Bo")
    await ann.sends("hand_over", attendee=await party.attendee("Bo"))

    await bo.sends("remove", attendee=await party.attendee("Ann"))

    assert bo.text("alert") == "This is Ann's night, so they can't be removed."


async def test_a_latecomer_is_dealt_in_once(party):
    await party.deals("Ann", "Bo")
    ann, cy = party.host, await party.admits("Cy")
    assert "Cy is watching." in ann.text("door")

    for _ in range(2):
        await ann.sends("deal_in", attendee=await party.attendee("Cy"))

    assert len(cy.hand) == 7
    assert ann.text("alert") == "Cy has already had a seat in this game."
    assert (ann.text("door"), await Seat.objects.acount()) == ("", 3)


async def test_a_latecomer_cannot_be_dealt_into_thing_a_ma_bots(party):
    ann, _ = await party.gathers("Ann", "Bo")
    await ann.sends("choose_options", game="thing-a-ma-bots", pace="standard")
    await ann.sends("start_game")
    await party.admits("Cy")

    await ann.sends("deal_in", attendee=await party.attendee("Cy"))

    assert "a latecomer watches" in ann.text("alert")
    assert "Watching. Every card has been dealt" in ann.text("desk")
    assert (ann.text("door"), await Seat.objects.acount()) == ("", 2)


async def test_dealing_in_a_second_person_ends_practice(party):
    [ann] = await party.gathers("Ann")
    await ann.sends("add_computer")
    await ann.sends("start_game")
    assert (await Match.objects.aget()).practice
    await party.admits("Bo")

    await ann.sends("deal_in", attendee=await party.attendee("Bo"))

    assert not (await Match.objects.aget()).practice


async def test_a_watcher_joins_the_next_game(party):
    await party.deals("Ann", "Bo")
    cy = await party.admits("Cy")

    for command in ("end_game", "play_again", "start_game"):
        await party.host.sends(command)

    assert len(cy.hand) == 7


async def test_the_host_can_run_a_game_without_playing(party):
    ann, bo, _ = await party.gathers("Ann", "Bo", "Cy")

    await ann.sends("choose_to_watch", watching="true")
    await ann.sends("start_game")
    await ann.sends("pause_game")

    assert (ann.hand, len(bo.hand)) == ([], 7)
    assert bo.text("status").startswith("Paused.")
    assert ann.text("door") == ""


async def test_a_struck_card_leaves_its_hand_and_every_page(party):
    first, second = await party.deals("Ann", "Bo")
    played, held = first.hand[:2], second.hand[0]
    faces = (await party.stored()).match.cast.cards
    await first.plays("declare", cards=played, category="zzz")

    await party.host.sends("strike_card", text=faces[played[0]].text.upper())
    await party.host.sends("strike_card", text=faces[held].text)

    assert held not in second.hand
    assert len(second.hand) == 7
    for tab in (first, second):
        assert "(removed)" in tab.text("table")
        assert f"<b>{faces[played[0]].text}</b>" not in tab.regions["log"]


async def test_striking_a_card_that_is_not_there_says_so(party):
    [ann] = await party.gathers("Ann")

    await ann.sends("strike_card", text="Moon Jam")

    assert ann.text("alert") == "None of tonight's cards is called “Moon Jam”. Check its spelling."


async def test_ending_a_game_early_says_who_did_it_and_what_those_who_are_out_keep(party):
    first, second, _ = await party.deals("Ann", "Bo", "Cy")
    await first.plays("declare", cards=first.hand, category="anything goes")
    await second.plays("done")
    await party.waits(30)
    assert "Anyone who has gone out keeps their place" in party.host.text("me")

    await party.host.sends("end_game")

    told = (
        f"Ann ended the game early. {first.user.name} had gone out, and keeps their place, "
        "any blank card and their freedom. Nobody loses, and it isn’t rated."
    )
    assert (first.text("status"), second.text("log").endswith(told)) == (told, True)
    assert "You won!" in first.text("prize")
    assert "first out" in first.text("table")
