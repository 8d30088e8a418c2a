"""What Thing Thing's table shows each person."""


async def test_a_removed_player_is_not_said_to_have_left(party):
    host, _, cy, _ = await party.gathers("Ann", "Bo", "Cy", "Di")
    await host.sends("start_game")

    await host.sends("remove", attendee=await party.attendee("Bo"))
    assert ("removed" in host.text("players"), "left" in host.text("players")) == (True, False)

    await cy.sends("leave_night")
    assert "left" in host.text("players")


async def test_only_what_can_be_challenged_is_a_button(party):
    ann, bo, _ = await party.deals("Ann", "Bo", "Cy")
    played, added = ann.hand[:2], bo.hand[0]
    await ann.plays("declare", cards=played, category="nice stuff")
    await bo.plays("add", cards=[added])

    def offered(tab):
        return {button.fields.get("card") for button in tab.buttons("challenge")}

    assert offered(ann) == {str(added)}
    assert offered(bo) == {None, *map(str, played)}


async def test_the_last_play_takes_the_place_of_the_tip_and_says_what_became_of_it(party):
    ann, bo, _ = await party.deals("Ann", "Bo", "Cy")
    assert "A category can be anything" in bo.text("table")
    await ann.plays("declare", cards=ann.hand[:2], category="nice stuff")
    await bo.plays("challenge")

    await ann.plays("take_back", challenge=0)

    assert "nice stuff" in bo.text("table")
    assert "took the cards back" in bo.text("table")
    assert "A category can be anything" not in bo.text("table")
    assert bo.table == []
