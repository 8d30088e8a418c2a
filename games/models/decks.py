"""Decks, and the cards in them."""

from collections.abc import Iterable
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

CARD_LIMIT = 60
EMOJI_LIMIT = 16


class Deck(models.Model):
    class Kind(models.TextChoices):
        BUILT_IN = "built_in"
        # It owns no cards: it is every approved card from the House decks.
        WINNERS = "winners"
        HOUSE = "house"

    kind = models.CharField(max_length=10, choices=Kind)
    name = models.CharField(max_length=60)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="decks"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["kind"], condition=Q(owner=None), name="one_site_deck_of_each_kind"
            ),
            models.UniqueConstraint(
                fields=["owner"], condition=Q(kind="house"), name="one_house_deck_a_host"
            ),
        ]

    def __str__(self) -> str:
        return self.name


class CardQuerySet(models.QuerySet["Card"]):
    def playable(self) -> Self:
        return self.filter(removed=False)

    def signed(self) -> Self:
        return self.exclude(match=None)

    def in_decks(self, decks: Iterable[Deck]) -> Self:
        decks = list(decks)
        found = self.filter(deck__in=decks)
        if any(deck.kind == Deck.Kind.WINNERS for deck in decks):
            found |= self.signed().filter(status=Card.Status.APPROVED)
        return found.playable()


class Card(models.Model):
    class Status(models.TextChoices):
        PRIVATE = "private", "Just for us"
        WAITING = "waiting", "Waiting for review"
        APPROVED = "approved", "Approved"
        REJECTED = "rejected", "Rejected"

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="cards")
    text = models.CharField(max_length=CARD_LIMIT)
    fingerprint = models.TextField(editable=False, db_index=True)
    emoji = models.CharField(max_length=EMOJI_LIMIT, blank=True)
    tags = models.JSONField(default=list, blank=True)
    status = models.CharField(max_length=10, choices=Status, db_index=True)
    removed = models.BooleanField(default=False, help_text="Gone from every deck and page.")
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="cards"
    )
    match = models.OneToOneField(
        "Match", models.PROTECT, null=True, blank=True, related_name="winners_card"
    )
    written_at = models.DateTimeField(default=timezone.now)
    played = models.BooleanField(default=False, help_text="A signed card has reached the table.")

    objects = CardQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["deck", "fingerprint"], name="no_card_twice_in_a_deck")
        ]

    def __str__(self) -> str:
        return self.text
