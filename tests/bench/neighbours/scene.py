"""Adds lobbies, accounts and a big deck to a crowded site, and prints what visitors need."""

import json
import sys
from base64 import b64encode

from django.contrib.auth.hashers import make_password

from tests.bench.load.nights import log_in, open_night
from tests.bench.neighbours.chores import BURST, PASSWORD
from tests.bench.sites import open_scratch_site


def main(count):
    from accounts.models import User
    from games.decks import services as deck_services
    from games.decks.files.writing import FORMATS
    from games.decks.services import add_cards
    from games.limits import CARDS_IN_A_DECK
    from games.models import Deck
    from tests.bench.things import entries

    hashed, usernames = make_password(PASSWORD), [f"Pupil{number}" for number in range(BURST)]
    for name in usernames:
        User.objects.create(username=name, name=name, password=hashed)
    staff, cards = User.objects.get(username="Stef"), entries(CARDS_IN_A_DECK)
    deck = deck_services.create_deck(staff, "Pairs")
    add_cards(deck, cards)
    deck_services.submit_deck(deck)
    path, winners = deck.get_absolute_url(), Deck.objects.get(kind="winners").get_absolute_url()
    scene = {
        "nights": [open_night(number) for number in range(count)],
        "usernames": usernames,
        "session": log_in(staff),
        "files": {
            key: b64encode(FORMATS[key].write("", cards)).decode() for key in ("csv", "xlsx")
        },
        "deck": path,
        "slow_pages": [
            f"{path}print/",
            f"{path}export.xlsx",
            f"/admin/games/deck/{deck.pk}/change/",
            f"{winners}print/",
            "/admin/",
            "/admin/games/card/?q=zebra",
        ],
    }
    print(json.dumps(scene))


if __name__ == "__main__":
    open_scratch_site()
    main(int(sys.argv[1]))
