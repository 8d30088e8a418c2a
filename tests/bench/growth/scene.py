"""Opens lobbies of six with one deck chosen, and prints their paths and log-ins as JSON."""

import json
import sys

from tests.bench.load.nights import open_night
from tests.bench.sites import open_scratch_site


def main(count, deck):
    """`deck` is the kind of one of the site's decks, or how many cards a new one has."""
    from games.decks.site_decks import add_to_site_deck
    from games.models import Deck, Night
    from tests.bench.things import entries

    if deck.isdigit():
        chosen, _ = add_to_site_deck("Pairs", entries(int(deck)))
    else:
        chosen = Deck.objects.get(kind=deck)
    nights = [open_night(number) for number in range(count)]
    for night in Night.objects.order_by("-pk")[:count]:
        night.decks.set([chosen])
    print(json.dumps(nights))


if __name__ == "__main__":
    open_scratch_site()
    main(int(sys.argv[1]), sys.argv[2])
