"""What moderators did under 0.1.0 holds after the upgrade."""

from importlib import import_module

from django.apps import apps
from django.contrib.admin.models import LogEntry

from accounts.models import User
from games.audit_log import record
from games.decks.services import delete_deck
from games.models import Card, Deck
from tests.support.decks import shared_deck_of
from tests.support.moderation import reports


def test_the_record_is_applied(party, moderator, dashboard, host, guest, friend):
    deck = shared_deck_of(host, "Rude Word")
    reports(host, "name", friend)
    record(moderator, [guest], "Renamed to “Otter”")
    User.objects.filter(pk=guest.pk).update(name="Otter")
    record(moderator, [friend], "Banned")
    User.objects.filter(pk=friend.pk).update(is_active=False)
    record(moderator, [deck.cards.get()], "Changed to “Rude Word” and approved")
    record(moderator, [deck], "Rejected: Rude cards")
    Deck.objects.filter(pk=deck.pk).update(status="waiting")

    import_module("games.migrations.0002_moderation").apply_past_moderation(apps, None)

    for user, name in ((guest, "Gus"), (friend, "Fay")):
        assert list(user.blocked_names.values_list("name", "until_unbanned")) == [(name, False)]
    assert party.reloaded().person(friend.pk).name == f"Player {friend.pk}"
    assert Card.objects.get(reworded=True) == deck.cards.get()
    assert "Rejected before: “ Rude cards ” 1 card to read" in dashboard.reads()


def test_the_words_that_an_old_entry_quotes_go_with_their_card(moderator, host):
    deck = shared_deck_of(host, "Kind Words")
    record(moderator, [deck.cards.get()], "Changed to “Kind Words” and approved")
    record(moderator, [deck.cards.get()], "Rejected: Changed to the worse")

    import_module("games.migrations.0002_moderation").apply_past_moderation(apps, None)
    delete_deck(deck)

    assert list(LogEntry.objects.order_by("pk").values_list("object_repr", "change_message")) == [
        ("(deleted)", "Changed and approved"),
        ("(deleted)", "Rejected: Changed to the worse"),
    ]
