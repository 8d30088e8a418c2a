"""Bad input gets one sentence, sent to that player alone, and changes nothing."""

import json

import pytest

from games.errors import Refused
from games.live.envelope import decode
from games.rules.thingthing.actions import Declare
from tests.support.pages import regions_in

NOT_UNDERSTOOD = "The site didn't understand that, so reload and try again."


def form(**body):
    return json.dumps({"body": body})


@pytest.mark.parametrize(
    "message",
    [
        None,
        "",
        "hello",
        "[]",
        "{}",
        '{"body": 3}',
        '{"body": {"kind": "propose", "nickname": "\\ud800"}}',
        '{"headers": ' + "[" * 4000 + "]" * 4000 + "}",
        form(kind="deal_me_aces"),
        form(kind=["pass", "add"], turn="1"),
        form(kind="pass"),
        form(kind="pass", turn="first"),
        form(kind="add", turn="1", **{"cards[]": ["1", "x"]}),
        form(kind="choose_options", game="thing-thing", pace="frantic"),
        form(kind="remove", seat="0"),
    ],
    ids=lambda message: repr(message)[:50],
)
def test_a_malformed_message_is_refused(message):
    with pytest.raises(Refused, match=NOT_UNDERSTOOD):
        decode(message, "thing-thing")


def test_one_ticked_box_is_a_list_and_typed_text_is_tidied():
    message = form(kind="declare", turn="2", category=" red\u202e\x00\n things", **{"cards[]": "7"})

    assert decode(message, "thing-thing").asked == Declare(2, (7,), "red things")


async def test_only_the_sender_hears_a_refusal_and_the_socket_stays_open(party):
    ann, bo, cy = await party.deals("Ann", "Bo", "Cy")
    before = await party.stored()
    attempts = [
        (lambda: bo.plays("pass"), bo, "It isn't your turn yet."),
        (lambda: ann.plays("pass", turn=0), ann, "That turn is already over."),
        (lambda: ann.sends("pass"), ann, NOT_UNDERSTOOD),
        (lambda: ann.socket.send_to(bytes_data=b"\x00"), ann, NOT_UNDERSTOOD),
        (
            lambda: ann.plays("declare", cards=bo.hand[:2], category="mine"),
            ann,
            "You can only play cards from your own hand.",
        ),
        (
            lambda: ann.plays("declare", cards=ann.hand[:2], category="x" * 121),
            ann,
            "A category can have 120 characters, and yours has 121.",
        ),
        (
            lambda: cy.sends("write_card", match=10**30, text="Mine"),
            cy,
            "You have no blank card from that game.",
        ),
        (lambda: cy.sends("vote", candidate=0), cy, "No nickname is being chosen just now."),
        (lambda: cy.sends("come_back"), cy, "You aren't away."),
    ]

    for attempt, sender, sentence in attempts:
        for tab in (ann, bo, cy):
            tab.messages.clear()
        await attempt()
        await party.settle()

        assert sender.text("alert") == sentence
        for tab in (ann, bo, cy):
            expected = [["alert"]] if tab is sender else []
            assert [list(regions_in(message)) for message in tab.messages] == expected

    after = await party.stored()
    assert (after.version, after.match.state) == (before.version, before.match.state)
    await ann.plays("pass")
    assert "Your turn!" in bo.text("status")


async def test_a_watcher_has_no_hand_and_cannot_play(party):
    await party.deals("Ann", "Bo")
    late = await party.admits("Late")

    await late.sends("pass", turn=1)

    assert late.text("hand").startswith("You’re watching for now.")
    assert late.text("alert") == "You're watching this game, and can play in the next one."


async def test_the_lobby_says_how_many_cards_are_missing(party):
    ann, bo, _ = await party.gathers("Ann", "Bo", "Cy")
    shortfall = "3 players need 71 cards, and these decks are 71 short."

    await ann.sends("choose_options", game="thing-thing", pace="standard")
    await ann.sends("start_game")

    assert (bo.text("status"), ann.text("alert")) == (shortfall, shortfall)
    assert "disabled" in ann.regions["actions"]
    assert (await party.stored()).match is None


async def test_whatever_people_type_stays_text(party):
    markup = '<img src="x">'
    ann, bo, cy = await party.deals(markup, f"{markup}!", f"{markup}?")
    await ann.plays("declare", cards=ann.hand, category=markup)
    await party.waits(30)
    await ann.sends("write_card", match=(await party.stored()).match.id, text=markup)
    await bo.plays("declare", cards=bo.hand, category=markup)
    await party.waits(30)
    await ann.sends("propose", nickname=markup)
    await bo.sends("propose", nickname=f"{markup} II")
    await party.waits(20)
    await party.host.sends("play_again")

    everything = "".join(message for tab in (ann, bo, cy) for message in tab.messages)
    assert "<img" not in everything
    assert 'class="ribbon">&lt;img' in cy.regions["players"]
