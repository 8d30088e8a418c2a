"""What the site remembers."""

from games.models.decks import Card, Deck, Review
from games.models.matches import Match, Move, Seat
from games.models.nights import Attendee, Night, NightDeck, ReturnRequest, Tv
from games.models.records import Nickname, Standing
from games.models.reports import BlockedName, Report

__all__ = [
    "Attendee",
    "BlockedName",
    "Card",
    "Deck",
    "Match",
    "Move",
    "Nickname",
    "Night",
    "NightDeck",
    "Report",
    "ReturnRequest",
    "Review",
    "Seat",
    "Standing",
    "Tv",
]
