"""Reading matches back from their stored events."""

from games.history.stories import load_stories
from games.models import Night
from games.nights import matches
from games.nights.roster import Roster
from games.rules.changes import Skip


def test_one_story_can_be_read_alone_but_not_while_it_is_played(party, host, guest):
    second = party.play(guest, host).play(host, guest).match
    live = party.start().match
    night = Night.objects.get(pk=party.id)

    [story] = load_stories(night, Roster(night), [second.id])

    out = [story.cast.seats[each.seat].name for each in story.events if each.kind == "went_out"]
    assert (story.number, out) == (2, ["Hana", "Gus"])
    assert story.cast.cards == second.cast.cards
    assert load_stories(night, Roster(night), [live.id]) == ()


def test_a_story_leaves_out_the_hosts_skips(party):
    night = party.start().night
    wait = night.match.game.wait(night.match.state)
    matches.change_game(night, Skip(wait.name, by_host=True), party.now)
    party.abandon()
    night = Night.objects.get(pk=party.id)

    [story] = load_stories(night, Roster(night), [party.match.id])

    assert [event.kind for event in story.events] == ["dealt", "passed", "abandoned"]
