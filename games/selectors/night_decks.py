"""The decks that a night plays with, and those that its host can choose."""

from collections.abc import Sequence

from django.db.models import QuerySet

from games.models import Card, Deck, Night, Review
from games.models.decks import CardQuerySet
from games.models.prepared import prepared
from games.selectors.decks import house_deck_of, newest_winners

SHARED_DECKS_ON_OFFER = 10


class NightDecks:
    def __init__(self, night: Night) -> None:
        self._night = night
        self.chosen = _chosen_at(night.pk)
        self.house = _house_deck(night.creator_id or 0)
        """Its creator's, if they have one yet."""

    def on_offer(self) -> list[Deck]:
        """The site's decks, the host's own, those already chosen, and others' newest."""
        host, hosts = self._night.host_id, self._night.hosts
        # A chosen deck may since have been withdrawn, or given a name that nobody has reviewed.
        chosen = [
            deck
            for deck in self.chosen
            if not deck.removed
            and (deck.status == Review.APPROVED or (deck.owner_id and deck.owner_id in hosts))
        ]
        return sorted(
            {*_listed_for(host or 0), *chosen},
            key=lambda d: (d.kind == d.Kind.CUSTOM, d.owner_id != host, d.kind, d.name, d.pk),
        )

    def cards(self, players: Sequence[int | None], *, to_count: bool = False) -> CardQuerySet:
        """Those of the chosen decks and the House deck, and those that `players` wrote.

        `to_count` leaves out the older cards of a big Winners' deck.
        """
        decks = [*self.chosen, *self.house]
        ordinary = [deck for deck in decks if deck.kind != Deck.Kind.WINNERS]
        theirs = Card.objects.playable().signed().filter(author__in=players)
        sources = [Card.objects.in_decks(ordinary, seen_by=self._night.hosts)]
        if ordinary != decks and to_count:
            sources.append(Card.objects.filter(pk__in=newest_winners().values("pk")))
        elif ordinary != decks:
            sources.append(Card.objects.of_winners_deck().order_by())
        # Given these as one condition, SQLite reads every card on the site.
        ids = theirs.values("pk").union(*(each.values("pk") for each in sources), all=True)
        return Card.objects.filter(pk__in=ids).exclude(fingerprint__in=self._night.struck_cards)


@prepared
def _chosen_at(night: int) -> QuerySet[Deck]:
    return Deck.objects.filter(pk__in=Night.objects.filter(pk=night).values("decks"))


@prepared
def _house_deck(user: int) -> QuerySet[Deck]:
    return house_deck_of(user)


@prepared
def _listed_for(host: int) -> QuerySet[Deck]:
    newest = Deck.objects.public().filter(owner__is_sample=False).order_by("-pk")
    return (
        Deck.objects.public().filter(owner=None)
        | Deck.objects.owned_by(host).filter(kind=Deck.Kind.CUSTOM)
        | Deck.objects.filter(pk__in=newest.values("pk")[:SHARED_DECKS_ON_OFFER])
    )
