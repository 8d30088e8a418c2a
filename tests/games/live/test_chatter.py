"""Lines, laughs and reactions are taken in batches, beside the moves."""

from games.models import Laugh, TalkLine


async def test_a_laugh_is_counted_on_every_page_of_every_process(party):
    ann, bo, cy = await party.deals("Ann", "Bo", "Cy")
    await cy.closes()
    await cy.opens(party.new_hub())
    await ann.plays("declare", cards=ann.hand[:2], category="nice stuff")

    await bo.sends("laugh_at", line=bo.field("table", "line"))

    assert ["😂 1" in tab.text("table") for tab in (ann, bo, cy)] == [True] * 3
    assert [bool(tab.field("table", "line")) for tab in (ann, bo, cy)] == [False, False, True]
    assert await Laugh.objects.acount() == 1


async def test_reactions_are_merged_and_reach_another_process(party):
    ann, bo, cy = await party.gathers("Ann", "Bo", "Cy")
    await cy.closes()
    await cy.opens(party.new_hub())
    await ann.sends("say", text="Hello")

    for tab in ann, bo, ann, bo:
        await tab.sends("react", emoji="clap")
    await party.waits(1)

    for tab in ann, cy:
        assert sum('id="reactions"' in message for message in tab.messages) == 1
        assert tab.text("reactions") == "👏2"
    assert await TalkLine.objects.acount() == 1


async def test_a_watcher_decides_a_challenge_between_two(party):
    ann, bo = await party.deals("Ann", "Bo")
    wes = await party.admits("Wes")
    await ann.plays("declare", cards=ann.hand[:2], category="nice stuff")
    await bo.plays("challenge", card=bo.table[0], reason="Not nice")

    await wes.sends("vote_as_watcher", wait=wes.field("prompt", "wait"), aye="true")

    assert "The watchers overruled the challenge" in bo.text("log")
