"""What the host, the guests and the TV see before a game, and choosing a face there."""

import pytest

from accounts.avatars import FACES
from games.nights.cast import COMPUTER_FACES


async def test_the_host_picks_a_box_and_a_guest_sees_it_with_its_rules(party):
    ann, bo = await party.gathers("Ann", "Bo")
    tv = await party.turns_on_tv()
    assert ann.html("table").count('class="game-box"') == 2
    assert "Empty your hand." in bo.text("table")

    await ann.sends("choose_options", game="thing-a-ma-bots", pace="relaxed")

    for screen in (bo, tv):
        assert screen.html("table").count('class="game-box"') == 1
        assert "Flip a robot." in screen.text("table")
    assert "Relaxed pace" in bo.text("table")
    assert "disabled" not in bo.html("table")
    assert "choose_options" not in bo.html("table")


async def test_everyone_sees_a_face_until_its_wearer_takes_it_off(party):
    ann, bo = await party.gathers("Ann", "Bo")
    tv = await party.turns_on_tv()

    await bo.sends("choose_face", emoji="🦊")

    assert all("🦊" in screen.html("players") for screen in (ann, bo, tv))
    assert 'aria-label="Fox" checked' in bo.html("table")
    assert 'aria-label="My initial" checked' in ann.html("table")

    await bo.sends("choose_face", emoji="")

    assert "🦊" not in ann.html("players")


@pytest.mark.parametrize("emoji", ["🤖", "👾", "<b>", "🦊🦊"])
async def test_a_face_that_is_not_on_the_list_is_refused(party, emoji):
    ann = await party.hosts("Ann")

    await ann.sends("choose_face", emoji=emoji)

    assert ann.text("alert") == "This site doesn't have that face."


async def test_a_face_is_not_changed_from_a_table_in_play(party):
    ann, _ = await party.deals("Ann", "Bo")

    await ann.sends("choose_face", emoji="🦊")

    assert ann.text("alert")
    assert (await party.stored()).person(ann.user.pk).emoji == ""


async def test_a_computer_has_a_face_that_nobody_can_choose(party):
    ann = await party.hosts("Ann")

    await ann.sends("add_computer")

    _, computer = (await party.stored()).people
    assert COMPUTER_FACES[computer.name] in ann.html("players")
    assert FACES.keys().isdisjoint(COMPUTER_FACES.values())
