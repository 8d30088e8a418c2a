"""Taking every sample away again."""

from django.db import transaction
from django.db.models import Q

from accounts.models import User
from games.models import Card, Deck, Match, Nickname, Night, Report
from games.services.decks.editing import show_in_lobbies
from games.services.moderation.deeds import forget


@transaction.atomic
def remove_samples() -> bool:
    """False if there were none. A real match keeps its copy of any sample deck that it dealt."""
    players = User.objects.filter(is_sample=True)
    nights = Night.objects.filter(creator__in=players)
    matches = Match.objects.filter(night__in=nights)
    decks, cards = Deck.objects.filter(owner__in=players), Card.objects.filter(author__in=players)
    nicknames = Nickname.objects.filter(user__in=players)
    reports = Report.objects.filter(
        Q(card__in=cards) | Q(deck__in=decks) | Q(nickname__in=nicknames) | Q(player__in=players)
    )
    found = players.exists()
    for deck in decks:
        show_in_lobbies(deck)
    for rows in (reports, nicknames, cards, decks, matches, nights, players):
        forget(rows)
        rows.delete()
    return found
