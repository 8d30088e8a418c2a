"""Seeded nights in which everything goes wrong for the players, and nothing for the site."""

import os
from collections import Counter

import pytest
from asgiref.sync import sync_to_async
from django.db import connections

from games.models import Card
from tests.games.live.chaos import checks, evening
from tests.games.live.chaos.ambushes import MISHAPS, ambush_for
from tests.games.live.chaos.company import Company
from tests.games.live.chaos.disturbances import DISTURBANCES
from tests.games.live.chaos.lockstep import LockstepParty
from tests.games.live.chaos.phases import PHASES, THING_A_MA_BOTS, THING_THING
from tests.games.live.chaos.players import URGES
from tests.games.live.chaos.voices import ARGUMENTS, ASIDES

ASKED_FOR = int(os.environ.get("THINGSITE_CHAOS_NIGHTS", "0"))
FIRST_SEED = int(os.environ.get("THINGSITE_CHAOS_SEED", "0"))
ENOUGH_TO_COVER = 100
SAMPLE = range(0, ENOUGH_TO_COVER, 17)
"""Six nights, each with another mishap and another phase."""
FEATURES = {
    *("thing-thing", "thing-a-ma-bots", "typed", "aloud", "one_screen", "said_aloud"),
    *("standard", "relaxed", "no_timers"),
    *("computers", "practice", "host not playing", "TV", "two hubs", "children"),
}


@pytest.fixture
async def small_deck(transactional_db, decks):
    await Card.objects.filter(pk__in=Card.objects.order_by("pk").values("pk")[90:]).adelete()
    yield
    await sync_to_async(connections.close_all)()


async def spend_night(seed, hits, caplog):
    with pytest.MonkeyPatch.context() as patch:
        party = LockstepParty(seed, patch, caplog)
        company = Company(party, seed)
        recordings = checks.count_recordings(patch)
        ambush = ambush_for(seed)
        evening.shorten_games(ambush, company.chance, patch)
        try:
            await evening.gather(company, ambush)
            await evening.play_until_ambushed(company, ambush, hits)
            await evening.play_through_disturbances(company, hits)
            await evening.see_the_game_out(company)
            await checks.pages_are_current_and_someone_is_host(company)
            await checks.rooms_are_freed(party)
            users = [tab.user for tab in company.phones]
            await sync_to_async(checks.each_match_has_one_result)(party.night_id, recordings)
            await sync_to_async(checks.standings_are_what_the_seats_say)(party.night_id, users)
            await sync_to_async(checks.laughs_are_at_stored_lines_of_others)(party.night_id)
            assert not party.errors
        except Exception as error:
            print(*company.story, sep="\n")
            error.add_note(f"Replay it with THINGSITE_CHAOS_SEED={seed} THINGSITE_CHAOS_NIGHTS=1")
            raise
        finally:
            await party.ends()
    return company


async def test_every_game_finishes_and_is_recorded_once(small_deck, caplog, thorough):
    hits, seen = Counter(), set()
    seeds = range(FIRST_SEED, FIRST_SEED + (ASKED_FOR or ENOUGH_TO_COVER))
    seeds = seeds if thorough or ASKED_FOR else SAMPLE
    for seed in seeds:
        company = await spend_night(seed, hits, caplog)
        seen |= company.features | {form["kind"] for _, form in company.sent}

    print(chart(hits))
    if len(seeds) >= ENOUGH_TO_COVER:
        assert {phase for phase, _, _ in hits} == set(PHASES)
        assert {name for _, name, _ in hits} == set(DISTURBANCES)
        assert FEATURES.union(URGES, ARGUMENTS, ASIDES) - seen == set()
        for game in (THING_THING, THING_A_MA_BOTS):
            befell_host = {name for phase, name, host in hits if host and phase in game}
            assert befell_host >= set(MISHAPS)


def chart(hits):
    rows = [["", *PHASES]]
    for name in DISTURBANCES:
        rows.append([name, *(hits[each, name, True] + hits[each, name, False] for each in PHASES)])
    return "\n".join(f"{name:12}" + "".join(f"{n:>11}" for n in rest) for name, *rest in rows)
