"""A race is timed by reaction, within what the room measured itself."""

import pytest

from tests.games.live.robots import answers_ping, deal_robots, does, flips_and_names, shown


async def same_bot(party, bos_round_trip=300):
    """Ann's line has a 20 ms round trip. The robot called Straße has just come up again."""
    party.answers_pings = False
    ann, bo = await deal_robots(party, [4, 4], "Ann", "Bo")
    party.clock.time += 20
    await answers_ping(ann)
    party.clock.time += bos_round_trip - 20
    await answers_ping(bo)
    await flips_and_names(ann, "Straße")
    await does(bo, "flip")
    return ann, bo


async def time_of_call(party, seat):
    return (await party.stored()).match.state.card.call_of(seat).time


async def test_the_quicker_reaction_wins_from_the_slower_line(party):
    ann, bo = await same_bot(party)

    party.clock.time += 620
    await does(ann, "know_it", reaction=600)
    party.clock.time += 130
    await does(bo, "know_it", reaction=450)
    await does(ann, "say_it", name="Straße")
    await does(bo, "say_it", name="STRASSE")

    assert "Bo knew its name, and won 2 cards, by 0.150 s." in ann.text("log")
    assert "✓ Bo “STRASSE” 0.450 s won 2 cards" in ann.text("table")
    assert "– Ann “Straße” 0.600 s, 0.150 s behind" in ann.text("table")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("reported", "time"),
    [
        ({}, 1000),
        *[({"reaction": bad}, 1000) for bad in (-5, "soon", "nan", None, [1], {"a": 1}, 10**400)],
        ({"reaction": 5000}, 1000),
        ({"reaction": 700.4}, 700),
        ({"reaction": 0}, 1000 - 300 - 140),
        ({"time": 1}, 1000),
    ],
    ids=lambda value: str(value)[:24],
)
async def test_a_report_is_clamped_or_replaced_by_what_the_server_measured(party, reported, time):
    _, bo = await same_bot(party)

    party.clock.time += 1000
    await does(bo, "know_it", **reported)

    assert await time_of_call(party, 1) == time


async def test_holding_back_pongs_buys_half_a_second_at_most(party):
    _, bo = await same_bot(party, bos_round_trip=2000)

    party.clock.time += 1000
    await does(bo, "know_it", reaction=0)

    assert await time_of_call(party, 1) == 500


@pytest.mark.sweep
@pytest.mark.parametrize("room_is_kept", [True, False])
async def test_a_reconnect_never_restarts_the_clock(party, room_is_kept):
    _, bo = await same_bot(party)

    party.clock.time += 2000
    await bo.closes()
    await bo.opens(hub=party.hub if room_is_kept else party.new_hub())
    party.clock.time += 200
    await does(bo, "know_it", reaction=200)

    assert await time_of_call(party, 1) == 2200 - 140


@pytest.mark.sweep
@pytest.mark.parametrize("down_for", [1, 12, 60])
async def test_a_race_cut_by_a_restart_is_run_again_with_no_oops(party, down_for):
    ann, bo = await same_bot(party)
    await does(ann, "know_it")
    first_race = shown(bo, "race")

    await party.restarts_after(down_for)
    await ann.opens()
    await party.waits(3)
    await bo.opens()
    await party.waits(2)
    await bo.sends("know_it", race=first_race)
    assert bo.text("alert") == "That card has gone, so nothing changes."
    party.clock.time += 400
    await does(ann, "thing_a_ma_bot")
    await does(bo, "know_it", reaction=390)
    await does(bo, "say_it", name="strasse")

    assert "✓ Bo “strasse” 0.390 s" in ann.text("table")
    assert (await party.stored()).match.state.piles.owed == (0, 0)


async def test_each_box_is_sent_when_the_countdown_that_its_typist_sees_ends(party):
    ann, bo = await same_bot(party)
    await does(ann, "know_it")
    await party.waits(2)

    await does(bo, "know_it")

    assert f'data-ends="{party.clock.time + 15_000}"' in ann.regions["timer"]
    assert f'data-presses-at="{party.clock.time + 15_000}"' in ann.regions["actions"]


async def test_a_confusable_name_sent_twice_is_one_try(party):
    ann, bo = await deal_robots(party, [1, 2], "Ann", "Bo")
    await flips_and_names(ann, "Clanky")
    await does(bo, "flip")
    await party.waits(3)

    for _ in range(2):
        bo.regions["alert"] = ""
        await does(bo, "name_it", name="Clankie")
        assert bo.text("alert") == "That's too like another robot's name, so try a different one."
    await does(bo, "name_it", name="Bert")

    assert "Hello, I’m Bert" in ann.text("table")


async def test_buzzing_with_no_answer_is_an_oops(party):
    ann, bo = await same_bot(party)

    await does(bo, "know_it", reaction=130)
    party.answers_pings = True
    await party.settle()
    await party.waits(16 + 8.5)

    assert "Oops! Bo owes a card. No answer came." in ann.text("log")


async def test_a_new_socket_is_pinged_three_times_and_then_with_each_stamp(party):
    [ann] = await party.gathers("Ann")

    assert ann.pings == 3
    await party.waits(10)

    assert ann.pings == 4
