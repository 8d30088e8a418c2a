"""An edit, a rejection or a removal reaches stories, copies, running games and owners."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.account_data.deletion import delete_account
from games.decks import services as deck_services
from games.decks.faces import REMOVED
from games.decks.files.entries import Entry
from games.decks.services import add_card, edit_card
from games.models import Card, Deck, Move, times
from games.models.times import moment
from games.nights import lobbies, strikes
from games.rules.pace import Pace
from tests.support.cast import browser_of, read
from tests.support.decks import numbered, shared_deck_of, texts_in
from tests.support.moderation import card, open_reports, private_deck, reports, submitted_deck
from tests.support.party import Party


def rewords(dashboard, row, text, emoji=""):
    page = f"/admin/games/card/{row.pk}/change/"
    dashboard.reads(page)
    fields = {"text": text, "emoji": emoji, "seal": dashboard.seals[0]}
    return read(dashboard.browser.post(page, fields, follow=True))


def deal(party, *decks):
    lobbies.choose_options(party.night, "thing-thing", Pace.STANDARD, [deck.pk for deck in decks])
    return party.start().match


def row_of(match, number):
    return Card.objects.get(pk=match.card_id(number))


def faces(match, numbers):
    return [match.cast.cards[number] for number in numbers]


@pytest.fixture
def big_deck(decks, outsider):
    return shared_deck_of(outsider, *(f"Rude {n}!" for n in range(80)))


@pytest.mark.thorough
def test_an_edit_reaches_stories_and_running_games(party, dashboard, big_deck, host, guest, friend):
    first = deal(party, big_deck)
    rude = row_of(first, first.state.hands[1][0])
    party.goes_out(guest, host)
    running = Party(host, guest)
    deal(running, big_deck)
    reports(guest, "card", rude)

    rewords(dashboard, rude, "Kind Words")

    for path in (f"/matches/{first.id}/", f"/report/card/{rude.pk}/?match={first.id}"):
        page = read(browser_of(guest).get(path))
        assert ("Kind Words" in page, rude.text in page) == (True, False), path
    assert ("Kind Words" in running.things, rude.text in running.things) == (True, False)
    strikes.strike_card(running.night, "Kind Words", running.now)
    assert "Kind Words" not in running.things


@pytest.mark.thorough
def test_an_edit_reaches_copies_and_their_stories_for_good(party, dashboard, big_deck, host, guest):
    first = deal(party, deck_services.copy_deck(big_deck, host))
    copied = row_of(first, first.state.hands[1][0])
    party.goes_out(guest, host)

    rewords(dashboard, copied.original, "Kind Words")

    assert "Kind Words" in read(browser_of(guest).get(f"/matches/{first.id}/"))
    assert not Card.objects.filter(text=copied.text)
    delete_account(host, party.now)
    assert copied.text not in read(browser_of(guest).get(f"/matches/{first.id}/"))


def test_an_edit_reaches_respellings_and_makes_no_duplicate(dashboard, host, outsider):
    deck = shared_deck_of(host, "Rude Word")
    respelled, doubled, rewritten = (deck_services.copy_deck(deck, outsider) for _ in range(3))
    edit_card(respelled.cards.get(), Entry("rude-word", "🌙"))
    add_card(doubled, Entry("kind words"))
    edit_card(rewritten.cards.get(), Entry("My Own"))
    reports(outsider, "card", deck.cards.get())

    rewords(dashboard, deck.cards.get(), "Kind Words")

    assert list(respelled.cards.values_list("text", "emoji", "status")) == [
        ("Kind Words", "🌙", "private")
    ]
    assert (texts_in(doubled), texts_in(rewritten)) == (["kind words"], ["My Own"])
    assert open_reports() == []


def test_a_refused_edit_changes_no_copy(dashboard, host, outsider):
    deck = shared_deck_of(host, "Rude Word", "Toast")
    copy = deck_services.copy_deck(deck, outsider)
    edit_card(card("Toast", deck=copy), Entry("Jam"))

    assert "already in the same deck" in rewords(dashboard, card("Rude Word", deck=deck), "toast")

    assert texts_in(copy) == ["Jam", "Rude Word"]


def test_editing_a_copy_of_a_built_in_card_spares_the_built_in_deck(dashboard, host, outsider):
    built_in = Deck.objects.get(kind="built_in")
    innocent, deck = (
        deck_services.copy_deck(built_in, outsider),
        deck_services.copy_deck(built_in, host),
    )
    rude = edit_card(card("Octopus", deck=deck), Entry("Octopus", "🖕"))
    deck_services.submit_deck(deck)
    dashboard.approves(deck)
    copy = deck_services.copy_deck(Deck.objects.get(pk=deck.pk), outsider)

    rewords(dashboard, rude, "Sea Beast", "🦑")

    assert card("Sea Beast", deck=copy).emoji == "🦑"
    left = {each.deck for each in Card.objects.filter(text="Octopus")}
    assert left == {built_in, Deck.objects.get(kind="junior"), innocent}


@pytest.mark.sweep
@pytest.mark.parametrize("withdrawn", [False, True])
def test_a_rejected_deck_that_comes_back_is_read_again(dashboard, host, withdrawn):
    deck = submitted_deck(host, "Pantry", "Rude Word", "Toast")
    dashboard.approves(deck)
    dashboard.does("reject", deck, reason="Rude cards")
    if withdrawn:
        deck_services.withdraw_deck(deck)

    deck_services.submit_deck(deck)

    assert "Rejected before: “ Rude cards ” 2 cards to read: Rude Word · Toast" in dashboard.reads()
    dashboard.does("approve", deck)
    deck_services.rename_deck(deck, "Larder")
    assert "By Hana . Only its name needs reading." in dashboard.reads()


def test_removing_a_deck_tells_its_owner_and_those_who_copied_it(dashboard, host, outsider, guest):
    deck = shared_deck_of(host, "Rude Word", "Ruder Word")
    copy = deck_services.copy_deck(deck, outsider)
    add_card(copy, Entry("My Own"))
    assert "the most is 200" in dashboard.does("remove", deck, sure="yes", reason="x" * 201)

    dashboard.does("remove", deck, sure="yes", reason="Not here")

    owner, copier = browser_of(host), browser_of(outsider)
    assert "Sea life A moderator removed this deck." in read(owner.get("/decks/"))
    assert "removed this deck: Not here" in read(owner.get(deck.get_absolute_url()))
    assert "1 card A moderator removed 2 cards." in read(copier.get("/decks/"))
    assert "removed 2 cards from this deck" in read(copier.get(copy.get_absolute_url()))
    for other in (browser_of(), browser_of(guest), copier):
        page = other.get(deck.get_absolute_url())
        assert (page.status_code, "Not here" in page.text) == (404, False)


@pytest.mark.thorough
def test_only_its_owner_reads_that_a_shared_deck_lost_a_card(dashboard, host, outsider):
    deck = shared_deck_of(host, "Rude Word", "Toast")

    dashboard.does("remove", card("Rude Word"))

    for path in ("/decks/", deck.get_absolute_url()):
        assert "A moderator removed 1 card" in read(browser_of(host).get(path))
        assert "removed" not in read(browser_of(outsider).get(path))


def test_a_removed_card_is_redrawn_and_leaves_the_draw_pile(party, dashboard):
    before = party.start().match
    held, (on_top, next_up, *_) = before.state.hands[0][0], before.state.draw_pile

    dashboard.does("remove", row_of(before, held), row_of(before, on_top))

    after = party.match.state
    assert after.hands == ((*before.state.hands[0][1:], next_up), *before.state.hands[1:])
    assert after.draw_pile == before.state.draw_pile[2:]


@pytest.mark.sweep
@pytest.mark.parametrize("alone", [False, True])
def test_a_removed_decks_cards_are_redrawn_even_if_it_was_the_only_deck(
    party, dashboard, big_deck, host, guest, alone
):
    others = [] if alone else [Deck.objects.get(kind="built_in")]
    deal(party, deck_services.copy_deck(big_deck, host), *others)

    dashboard.does("remove", big_deck, sure="yes")

    match = party.match
    assert [len(hand) for hand in match.state.hands] == [7, 7, 7]
    assert len(match.state.draw_pile) == (50 if alone else 229)
    for pile in (*match.state.hands, match.state.draw_pile):
        assert REMOVED not in faces(match, pile)
    assert [event.kind for event in match.state.log] == ["dealt", "card_struck"]
    assert not party.goes_out(guest, host).match.live


@pytest.mark.thorough
def test_a_table_with_the_junior_deck_gets_its_spares_from_that(party, dashboard, host):
    junior = Deck.objects.get(kind="junior")
    big = submitted_deck(host, "Big", *(f"Thing {n}" for n in range(400)))
    dashboard.approves(big)
    lobbies.choose_options(
        party.reloaded(), "thing-thing", Pace.STANDARD, [junior.pk, big.pk], first=big.pk
    )
    party.start()

    dashboard.does("remove", big, sure="yes")

    spares = set(party.reloaded().match.game.setup.cards[400:])
    assert len(spares) == 71
    assert {thing.id for thing in spares} <= set(junior.cards.values_list("pk", flat=True))


def test_a_removal_plays_no_deadline_at_a_table_that_nobody_is_at(
    party, dashboard, guest, monkeypatch
):
    party.start().plays_whole_hand(guest)
    before = party.match
    late = moment(before.game.deadline(before.state)) + timedelta(hours=1)
    monkeypatch.setattr(timezone, "now", lambda: late)
    held = before.state.hands[0][0]

    dashboard.does("remove", row_of(before, held))

    after = party.match
    assert held not in after.state.hands[0]
    assert after.state.turn.table == before.state.turn.table
    assert moment(after.game.deadline(after.state)) > late


def test_a_removal_leaves_other_games_alone(party, dashboard, host, guest):
    other = Party(host, guest)
    deal(other, shared_deck_of(host, *numbered(70)))
    held = party.start().match.state.hands[0][0]

    dashboard.does("remove", row_of(party.match, held))

    moves = [Move.objects.filter(match=each.match.id).count() for each in (party, other)]
    assert moves == [2, 1]


def test_removing_a_shared_copy_of_ones_own_draft_reaches_the_copies_of_it(
    dashboard, host, outsider
):
    shared = deck_services.copy_deck(private_deck(host, "Draft", "Rude Word"), host)
    deck_services.submit_deck(shared)
    dashboard.approves(shared)
    shared.refresh_from_db()
    theirs = deck_services.copy_deck(shared, outsider)

    dashboard.does("remove", shared, sure="yes")

    assert list(theirs.cards.values_list("text", "removed")) == [("Rude Word", True)]


@pytest.mark.thorough
def test_a_removal_from_a_machine_whose_clock_is_ahead_stretches_no_turn(
    dashboard, party, monkeypatch
):
    match, real = party.start().match, timezone.now
    monkeypatch.setattr(timezone, "now", lambda: real() + timedelta(hours=1))
    monkeypatch.setattr(times, "_offset", timedelta(hours=-1))
    monkeypatch.setattr(times, "_database_time", real)

    dashboard.does("remove", row_of(match, match.state.hands[0][0]))

    assert match.game.deadline(party.match.state) == match.game.deadline(match.state)
