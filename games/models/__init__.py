"""What the site remembers."""

from games.models.browsers import Confirmation, GuestBrowser
from games.models.clubs import Club, Membership, Season
from games.models.decks import Card, Deck, Review
from games.models.matches import Match, Move, Seat
from games.models.nights import Attendee, Night, NightDeck, ReturnRequest, Tv
from games.models.records import Nickname, Standing
from games.models.reports import BlockedClubName, BlockedName, Report
from games.models.talk import Laugh, TalkLine

__all__ = [
    "Attendee",
    "BlockedClubName",
    "BlockedName",
    "Card",
    "Club",
    "Confirmation",
    "Deck",
    "GuestBrowser",
    "Laugh",
    "Match",
    "Membership",
    "Move",
    "Nickname",
    "Night",
    "NightDeck",
    "Report",
    "ReturnRequest",
    "Review",
    "Season",
    "Seat",
    "Standing",
    "TalkLine",
    "Tv",
]
