"""Who can laugh at what, and who can vote as a watcher."""

import pytest
from asgiref.sync import sync_to_async

from games.models import Laugh, Seat
from games.nights import laughs
from games.rules.thingthing.events import Overruled

TOO_LATE = "That's no longer on show, so it's too late to laugh at it."


async def declared(party, *names):
    first, *others = await party.deals(*names)
    await first.plays("declare", cards=first.hand[:3], category="nice stuff")
    return first, *others


async def line_of(party, kind):
    match = (await party.stored()).match
    return next(line.key for line in match.game.on_show(match.state) if line.kind == kind)


async def laughs_at(tab, line):
    await tab.sends("laugh_at", line=line)
    await tab.party.waits(0.25)


async def given():
    rows = Laugh.objects.order_by("pk").values_list("attendee__user", "line")
    return [row async for row in rows]


async def goes_out(tab, *rivals):
    await tab.plays("declare", cards=tab.hand, category="nice stuff")
    for rival in rivals:
        await rival.plays("done")
    await tab.party.waits(6)


async def writes_a_card(tab):
    await tab.sends("write_card", match=(await tab.party.stored()).match.id, text="Moon Jam")


async def votes(watcher, aye):
    match = (await watcher.party.stored()).match
    await watcher.sends("vote_as_watcher", wait=match.game.wait(match.state).name, aye=aye)


@pytest.mark.thorough
async def test_anyone_at_the_night_can_give_one_laugh_to_someone_elses_line(party):
    ann, bo, _ = await declared(party, "Ann", "Bo", "Cy")
    wes, category = await party.admits("Wes"), await line_of(party, "category")

    for tab in bo, wes, ann, bo:
        await laughs_at(tab, category)

    assert await given() == [(bo.user.pk, category), (wes.user.pk, category)]
    assert ann.text("alert") == "You can't laugh at your own line."
    assert bo.text("alert") == "You've already laughed at that."


async def test_an_added_card_and_a_plea_are_their_owners_lines(party):
    ann, bo, cy = await declared(party, "Ann", "Bo", "Cy")
    card = bo.hand[0]
    await bo.plays("add", cards=[card])
    await cy.sends("challenge", turn=1, wording=0, card=card)
    await bo.sends("plead", turn=1, challenge=0, plea="It is nice")
    lines = [await line_of(party, kind) for kind in ("added", "plea")]

    for line in lines:
        await laughs_at(ann, line)
        await laughs_at(bo, line)

    assert await given() == [(ann.user.pk, line) for line in lines]


async def test_two_tabs_in_two_processes_give_one_laugh(party):
    _, bo = await declared(party, "Ann", "Bo")
    twin, category = party.tab(bo.user, bo.cookie), await line_of(party, "category")
    await twin.opens(party.new_hub())

    await bo.starts_sending("laugh_at", line=category)
    await laughs_at(twin, category)

    assert await given() == [(bo.user.pk, category)]


async def test_a_line_can_be_laughed_at_only_while_it_is_on_show(party):
    _, bo, cy = await declared(party, "Ann", "Bo", "Cy")
    category = await line_of(party, "category")
    for tab in bo, cy:
        await tab.plays("done")
    await laughs_at(bo, category)

    await bo.plays("declare", cards=bo.hand[:2], category="odd stuff")

    for line in (category, "category-9-0", f"card-{bo.hand[0]}", laughs.PRIZE):
        cy.regions.pop("alert", None)
        await laughs_at(cy, line)
        assert cy.text("alert") == TOO_LATE
    assert await given() == [(bo.user.pk, category)]


@pytest.mark.thorough
async def test_a_winners_card_on_the_results_is_for_those_who_saw_the_game(party):
    ann, bo = await party.deals("Ann", "Bo")
    await goes_out(ann, bo)
    await laughs_at(bo, laughs.PRIZE)
    assert bo.text("alert") == TOO_LATE
    await writes_a_card(ann)
    late = await party.admits("Wes")

    for tab in ann, bo, late:
        await laughs_at(tab, laughs.PRIZE)

    assert await given() == [(bo.user.pk, laughs.PRIZE)]
    assert ann.text("alert") == "You can't laugh at your own line."
    assert late.text("alert") == "That game is over, so it's too late to laugh at it."


@pytest.mark.thorough
async def test_a_winners_card_on_the_table_is_its_authors_line_whoever_plays_it(party):
    ann, bo = await party.deals("Ann", "Bo")
    await goes_out(ann, bo)
    await writes_a_card(ann)
    await ann.sends("no_idea")
    await party.host.sends("play_again")
    await party.host.sends("start_game")
    match = (await party.stored()).match
    card = [face.text for face in match.cast.cards].index("Moon Jam")
    if card not in ann.hand:
        await ann.plays("pass")
    holder = ann if card in ann.hand else bo
    other = next(each for each in holder.hand if each != card)
    await holder.plays("declare", cards=[card, other], category="nice stuff")
    line = await line_of(party, "card")

    for tab in ann, bo:
        await laughs_at(tab, line)

    assert await given() == [(bo.user.pk, line)]
    assert ann.text("alert") == "You can't laugh at your own line."


async def test_someone_who_is_removed_gives_no_laugh_even_one_that_was_on_its_way(party):
    _, bo = await declared(party, "Ann", "Bo")
    wes, category = await party.admits("Wes"), await line_of(party, "category")
    await bo.sends("laugh_at", line=category)
    await wes.sends("laugh_at", line=category)

    await party.host.sends("remove", attendee=await party.attendee("Wes"))
    await party.waits(1)

    assert await given() == [(bo.user.pk, category)]


@pytest.mark.thorough
async def test_laughs_never_change_a_result_or_a_rating(party):
    async def plays_a_game(names, *, laughing):
        ann, bo, cy = await party.deals(*names)
        await goes_out(ann, bo, cy)
        await bo.plays("declare", cards=bo.hand, category="odd stuff")
        before = (await party.stored()).match.state
        for tab in (ann, cy) if laughing else ():
            await laughs_at(tab, await line_of(party, "category"))
        assert (await party.stored()).match.state == before
        await cy.plays("done")
        await party.waits(6)
        seats = Seat.objects.filter(match__night=party.night_id).order_by("place")
        return await sync_to_async(list)(seats.values_list("won", "lost", "score", "rating_after"))

    quiet = await plays_a_game(["Ann", "Bo", "Cy"], laughing=False)
    loud = await plays_a_game(["Di", "Ed", "Flo"], laughing=True)

    assert len(await given()) == 2
    assert loud == quiet
    assert None not in [rating for *_, rating in loud]


async def test_a_player_cannot_vote_as_a_watcher(party):
    ann, bo = await declared(party, "Ann", "Bo")
    await bo.sends("challenge", turn=1, wording=0)

    await votes(ann, "true")

    assert ann.text("alert") == "That vote is for those who are watching."
    assert not (await party.stored()).match.state.turn.hearing.ayes


async def test_a_game_in_which_watchers_overruled_is_still_not_rated(party):
    ann, bo = await party.deals("Ann", "Bo")
    wes = await party.admits("Wes")
    await ann.plays("declare", cards=ann.hand, category="nice stuff")
    await bo.sends("challenge", turn=1, wording=0)

    await votes(wes, "true")
    await party.waits(30)

    places = Seat.objects.order_by("place").values_list("user", "won", "rating_after")
    assert [row async for row in places] == [(ann.user.pk, True, None), (bo.user.pk, False, None)]


@pytest.mark.thorough
async def test_a_watcher_who_votes_and_goes_is_not_taken_for_one_who_has_yet_to_vote(party):
    _, bo = await declared(party, "Ann", "Bo")
    wes, xi, yan = [await party.admits(name) for name in ("Wes", "Xi", "Yan")]
    await bo.sends("challenge", turn=1, wording=0)
    await votes(wes, "false")
    await wes.sends("leave_night")
    await votes(xi, "true")
    await party.waits(9)

    await votes(yan, "true")

    assert (await party.stored()).match.state.log[-1] == Overruled(None, None)
