"""Who is sent a moment or an announcement, and that it is sent once."""

import pytest
from asgiref.sync import sync_to_async
from msgspec.structs import replace

from games.nights import dealing
from games.nights import services as nights
from tests.games.live.robots import deal_robots, does, rewrite
from tests.support.pages import Page, regions_in


def news(tab, region="moment"):
    """The words of each message that had this region, since this was last asked."""
    pages = [Page(regions_in(message)) for message in tab.messages]
    tab.messages.clear()
    return [page.text(region) for page in pages if region in page.regions]


def sign(monkeypatch, count, *, fresh=True):
    copy = dealing.copy_cards

    def signed(*args):
        cards = copy(*args)
        return (
            *(replace(each, signed=True, fresh=fresh) for each in cards[:count]),
            *cards[count:],
        )

    monkeypatch.setattr(dealing, "copy_cards", signed)


async def goes_out(tab):
    await tab.plays("declare", cards=tab.hand, category="nice stuff")
    await tab.party.host.sends("skip_wait", wait=tab.party.host.wait)


async def test_a_verdict_reaches_every_screen_once_and_other_moves_send_no_moment(party):
    ann, bo, cy = await party.deals("Ann", "Bo", "Cy")
    tv = await party.turns_on_tv()
    await ann.plays("declare", cards=ann.hand[:3], category="nice stuff")
    card = (await party.stored()).match.cast.cards[ann.table[0]].text
    await bo.plays("challenge", card=ann.table[0])

    await cy.plays("it_fits", challenge=0)
    await bo.plays("done")

    for tab in (ann, bo, cy, tv):
        [moment] = news(tab)
        assert card in moment
        assert moment.endswith(f"It fits! {cy.user.name[0]} {cy.user.name} backed it.")
    await bo.closes()
    await bo.opens()
    assert news(bo) == []


@pytest.mark.thorough
async def test_a_verdict_makes_way_for_a_hearing(party):
    ann, bo, cy = await party.deals("Ann", "Bo", "Cy")
    tv = await party.turns_on_tv()
    await ann.plays("declare", cards=ann.hand[:4], category="nice stuff")
    first, second, third, _ = ann.table
    for card in (first, second):
        await bo.plays("challenge", card=card)

    await ann.plays("take_back", challenge=0)
    assert f"{ann.user.name} took it back." in cy.text("moment")
    assert ("slim" in cy.html("moment"), "slim" in tv.html("moment")) == (True, False)
    await cy.plays("it_doesnt", challenge=1)
    await ann.plays("decline", challenge=1)
    assert f"{cy.user.name} didn’t back it." in cy.text("moment")
    assert "slim" not in cy.html("moment")
    await bo.plays("challenge", card=third)

    assert news(cy)[-1] == ""


@pytest.mark.thorough
async def test_the_watchers_are_named_when_they_decide(party):
    ann, bo = await party.deals("Ann", "Bo")
    wes = await party.admits("Wes")
    await ann.plays("declare", cards=ann.hand[:2], category="nice stuff")
    await bo.plays("challenge")

    await wes.sends("vote_as_watcher", wait=party.host.wait, aye=True)

    assert news(wes) == ["nice stuff It fits! The watchers decide: 1 for, 0 against."]


async def deal_a_winners_card(party, monkeypatch):
    sign(monkeypatch, 1)
    tabs = await party.gathers("Ann", "Bo")
    tv = await party.turns_on_tv()
    await party.host.sends("start_game")
    match = (await party.stored()).match
    holder, other = sorted(tabs, key=lambda tab: 0 not in tab.hand)
    return match, holder, other, tv


@pytest.mark.thorough
async def test_a_winners_card_is_its_holders_secret_until_it_is_played(party, monkeypatch):
    match, holder, other, tv = await deal_a_winners_card(party, monkeypatch)

    [secret] = news(holder)
    assert match.cast.cards[0].text in secret
    assert news(other) == news(tv) == []
    if match.state.turn.player != match.seat_of(holder.user.pk):
        await other.plays("pass")
    cards = [0, *[card for card in holder.hand if card][:2]]
    await holder.plays("declare", cards=cards, category="nice stuff")
    for tab in (holder, other, tv):
        [moment] = news(tab)
        assert "Winner’s card!" in moment

    await other.plays("challenge", card=0)
    await holder.plays("take_back", challenge=0)
    assert "Psst!" not in " ".join(news(holder))


@pytest.mark.thorough
async def test_a_winners_card_that_is_drawn_is_told_to_whoever_drew_it(party, monkeypatch):
    sign(monkeypatch, 3)
    ann, bo = await party.deals("Ann", "Bo")
    news(ann), news(bo)

    await ann.plays("pass")

    assert ("Psst!" in news(ann)[0], news(bo)) == (True, [])


@pytest.mark.thorough
async def test_a_deck_full_of_old_winners_cards_makes_no_fuss(party, monkeypatch):
    sign(monkeypatch, 1000, fresh=False)
    ann, bo = await party.deals("Ann", "Bo")

    await ann.plays("declare", cards=ann.hand[:2], category="nice stuff")

    assert news(ann) == news(bo) == []


@pytest.mark.thorough
async def test_the_last_move_and_the_nickname_have_moments_but_not_for_a_latecomer(party):
    ann, bo = await party.deals("Ann", "Bo")
    await ann.plays("declare", cards=ann.hand[:5], category="fine stuff")
    assert "Thing Thing!" in news(bo)[0]
    await bo.plays("done")
    await bo.plays("pass")
    await goes_out(ann)
    assert 'id="results"' in bo.html("table")
    assert "First out!" in news(bo)[0]
    late = await party.admits("Lu")

    await ann.sends("propose", nickname="Sir Slow")

    assert news(bo)[0].endswith(f"{bo.user.name} shall be known as Sir Slow")
    assert news(late) == []


async def with_a_pile_to_steal(party):
    tabs = await deal_robots(party, [4, 5], "Ann", "Bo", "Cy")
    await rewrite(party, lambda state: state.with_piles(wins=((), (), (1, 2, 3, 4))))
    await does(tabs[0], "flip")
    await party.waits(1)
    return tabs


@pytest.mark.thorough
async def test_a_steal_is_shown_once_settled_and_cleared_by_the_next_card(party):
    ann, bo, cy = await with_a_pile_to_steal(party)
    await does(ann, "thing_a_ma_bot")
    assert news(cy) == []

    await party.waits(3)
    assert news(cy) == ["A 4 Stolen! Ann robbed C Cy!"]
    await does(bo, "flip")

    assert news(cy) == [""]


@pytest.mark.thorough
async def test_a_steal_that_is_settled_as_the_next_card_turns_has_no_moment(party):
    ann, bo, cy = await with_a_pile_to_steal(party)
    await party.waits(3)
    await does(ann, "thing_a_ma_bot")
    await does(bo, "flip")

    await party.waits(1)

    assert "Ann took Cy’s pile" in cy.text("log")
    assert (await party.stored()).racing
    assert news(cy) == []


@pytest.mark.thorough
async def test_a_tie_is_a_jinx_and_the_end_of_robots_names_its_winner(party):
    ann, bo, cy = await with_a_pile_to_steal(party)
    for tab in (ann, bo):
        await does(tab, "thing_a_ma_bot")
    await party.waits(3)
    assert news(cy)[0].endswith("Jinx! Ann and Bo split 4 cards.")

    await cy.sends("leave_night")
    await bo.sends("leave_night")

    assert news(ann)[-1].endswith("Winner! Ann wins!")


@pytest.mark.thorough
async def test_everyone_is_told_once_of_a_lock_and_of_a_new_host(party):
    ann, bo, cy = await party.gathers("Ann", "Bo", "Cy")
    tv = await party.turns_on_tv()
    locked = "The night is locked, so nobody new can join."
    unlocked = "The night is unlocked, so anyone with the code can join."

    await ann.sends("lock_night", locked=True)
    await ann.sends("lock_night", locked=False)
    await ann.sends("hand_over", attendee=await party.attendee("Bo"))
    await bo.sends("add_computer")

    for tab in (ann, cy, tv):
        assert news(tab, "announcement") == [locked, unlocked, "Bo is the host now."]
    assert news(bo, "announcement") == [locked, unlocked]
    await bo.sends("hand_over", attendee=await party.attendee("Ann"))
    assert news(ann, "announcement") == ["Ann is the host now."]


@pytest.mark.thorough
async def test_everyone_is_told_of_a_stand_in_and_of_the_hosts_return(party):
    ann, bo, cy = await party.gathers("Ann", "Bo", "Cy")

    await ann.closes()
    await party.waits(45)
    stand_in, other = (bo, cy) if bo.html("desk") else (cy, bo)
    await ann.opens()

    assert news(other, "announcement") == [
        f"{stand_in.user.name} is standing in as host.",
        "Ann is back, and is the host again.",
    ]


@pytest.mark.thorough
async def test_only_whoever_is_silenced_or_unsilenced_is_told_and_once(party):
    ann, bo, cy = await party.gathers("Ann", "Bo", "Cy")
    tv = await party.turns_on_tv()

    for silenced in "true", "true", "false":
        await ann.sends("silence", attendee=await party.attendee("Bo"), silenced=silenced)
        await ann.sends("add_computer")

    assert news(bo, "announcement") == [
        "The host has silenced you. You can still play, vote and laugh.",
        "The host has unsilenced you, so you can have your say again.",
    ]
    assert [news(tab, "announcement") for tab in (ann, cy, tv)] == [[]] * 3


@pytest.mark.thorough
async def test_an_announcement_waits_for_a_race(party):
    ann, _, cy = await with_a_pile_to_steal(party)

    await ann.sends("lock_night", locked=True)
    assert news(cy, "announcement") == []
    await party.waits(3)

    assert len(news(cy, "announcement")) == 1


async def test_pause_and_skip_are_in_a_solo_players_menu_until_someone_joins(party):
    [ann] = await party.gathers("Ann")
    await ann.sends("add_computer")
    await ann.sends("start_game")
    assert ann.text("controls") == ""
    assert "Pause Skip Invite friends" in ann.text("me")

    await ann.sends("pause_game")
    assert ann.text("controls") == "Resume"
    await ann.sends("resume_game")
    await sync_to_async(nights.join_night)(party.night_id, (await party.visitor("Bo")).user)
    await party.settle()

    assert ann.text("controls") == "Pause Skip"
    assert "Invite friends" not in ann.text("me")


async def test_a_removed_person_is_not_said_to_have_left(party):
    ann, _ = await party.gathers("Ann", "Bo")
    bo = await party.attendee("Bo")

    for _ in range(2):
        await ann.sends("remove", attendee=bo)

    assert ann.text("alert") == "That person has been removed."
    assert "Bo removed" in ann.text("desk")


@pytest.mark.thorough
async def test_a_hearing_clears_a_secret_moment_without_telling_others_of_it(party, monkeypatch):
    match, holder, other, tv = await deal_a_winners_card(party, monkeypatch)
    first, second = sorted(
        [holder, other], key=lambda tab: match.seat_of(tab.user.pk) != match.state.turn.player
    )

    await first.plays("declare", cards=sorted(first.hand)[-2:], category="nice stuff")
    await second.plays("challenge")

    assert (news(holder)[1:], news(other), news(tv)) == ([""], [], [])
