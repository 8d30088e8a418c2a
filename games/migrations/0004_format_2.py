"""Match format 2, and the values that the new columns should have had all along."""

import json
from random import Random
from typing import Any

from django.db import migrations
from django.db.models import CharField, Exists, F, Max, OuterRef, Q, Subquery
from django.db.models.functions import Cast, Coalesce

# Its own words, because the site's lists may change and this must not.
TITLES = ("Admiral", "Baron", "Captain", "Chief", "Coach", "Doctor", "Mayor", "Professor")
FAILINGS = ("Butterfingers", "Dawdlesocks", "Fumblebee", "Leftovers", "Slowcoach", "Wrongturn")
REWORDING = 1


def encode(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def upgrade_matches(apps: Any, schema_editor: Any) -> None:
    Match, Seat = apps.get_model("games", "Match"), apps.get_model("games", "Seat")
    old = Match.objects.filter(format=1)

    ended_at = Match.objects.filter(pk=OuterRef("match")).values("ended_at")
    Seat.objects.filter(match__game="thing-thing", won=True).update(went_out_at=Subquery(ended_at))
    for pk in list(old.exclude(status="finished").values_list("pk", flat=True)):
        match = Match.objects.get(pk=pk)
        state = json.loads(match.state)
        last_move = match.moves.aggregate(at=Max("made_at"))["at"]
        match.seats.filter(number__in=state.get("out", [])).update(went_out_at=last_move)
        if match.status == "live":
            match.state = encode(state | contest_of(state, json.loads(match.setup)["players"]))
            match.save(update_fields=["state"])

    for pk, stored in list(old.exclude(ballot="").values_list("pk", "ballot")):
        ballot = json.loads(stored)
        if worn := [each for each in ballot["candidates"] if not each["proposers"]]:
            worn[0]["worn"] = True
            Match.objects.filter(pk=pk).update(ballot=encode(ballot))
    old.update(format=2)


def contest_of(state: dict[str, Any], players: list[dict[str, Any]]) -> dict[str, Any]:
    """Format 1 did not say who had moved lately, so all who are not away are taken to have."""
    turn = state["turn"]["number"] if "turn" in state else state["flips"]
    people = {seat for seat, player in enumerate(players) if not player.get("computer")}
    stayed = people.difference(state["left"], state["removed"])
    conceded = len(people) > 1 and len(stayed) < 2 and bool(state["left"])
    return {
        "last_moves": dict.fromkeys(sorted(stayed.difference(state["away"])), turn),
        "counts": conceded or not people.isdisjoint(state.get("out", [])),
    }


def upgrade_nights(apps: Any, schema_editor: Any) -> None:
    Attendee, Night, NightDeck, Seat = (
        apps.get_model("games", name) for name in ("Attendee", "Night", "NightDeck", "Seat")
    )
    # Anyone could have become a stand-in. Each room chooses again, among those who may.
    Night.objects.exclude(absent_host=None).update(host=F("absent_host"), absent_host=None)
    by_a_host = Q(deck__owner=F("night__creator")) | Q(deck__owner=F("night__host"))
    NightDeck.objects.filter(by_a_host).update(by_owner=True)

    seats = Seat.objects.filter(match__night=OuterRef("night"), user=OuterRef("user"))
    belongs = Exists(seats.filter(place__isnull=False)) | Q(user=F("night__creator"))
    Attendee.objects.filter(belongs, removed=False).update(member=True)
    # Coming back to a night used to overwrite the time of first coming.
    earlier = seats.filter(match__started_at__lt=OuterRef("joined_at")).order_by("match_id")
    first = Subquery(earlier.values("match__started_at")[:1])
    Attendee.objects.filter(Exists(earlier)).update(joined_at=first)

    # Nothing says who was connected together, so it goes by who came before another had gone.
    company = Attendee.objects.filter(night=OuterRef("night"), seen_at__gte=OuterRef("joined_at"))
    is_host = Q(user=F("night__creator")) | Q(user=F("night__host"))
    Attendee.objects.filter(is_host | Exists(company.filter(is_host))).update(met_host=True)
    over = apps.get_model("games", "Match").objects.filter(
        night=OuterRef("night"), ended_at__lt=OuterRef("joined_at")
    )
    admitted = Q(met_host=True) | Exists(seats) | Exists(company.filter(Exists(seats)))
    last = Coalesce(Subquery(over.order_by("-pk").values("pk")[:1]), 0)
    Attendee.objects.filter(admitted).update(admitted_after=last)


def upgrade_nicknames(apps: Any, schema_editor: Any) -> None:
    Nickname, Seat = apps.get_model("games", "Nickname"), apps.get_model("games", "Seat")
    rows = Nickname.objects.annotate(ballot=F("given_in__ballot"), lost_at=F("given_in__ended_at"))
    before = None
    for nickname in list(rows.order_by("user", "practice", "given_at", "pk")):
        chance = Random(nickname.pk)
        typed = not nickname.gentle and nickname.ballot and json.loads(nickname.ballot)["winner"]
        stand_in = f"{chance.choice(TITLES)} {chance.choice(FAILINGS)}"
        nickname.generated = stand_in if typed else nickname.text
        replaces = (
            before
            and (before.user_id, before.practice) == (nickname.user_id, nickname.practice)
            and before.ended_at == nickname.given_at
            and not before.lifted_in_id
        )
        nickname.since = before.since if before and replaces else nickname.lost_at
        if not nickname.ended_at:
            lift_if_outlived(nickname, Seat.objects.filter(user=nickname.user_id))
        nickname.save()
        before = nickname
    Nickname.objects.filter(user__is_sample=True).update(public=True)


def lift_if_outlived(nickname: Any, seats: Any) -> None:
    """Logging in used to keep a guest's or an account's nickname on past a later win."""
    seats = seats.filter(match__voided=False, match__practice=nickname.practice)
    last_loss = seats.filter(lost=True).aggregate(at=Max("match__ended_at"))["at"]
    later = seats.filter(went_out_at__gt=last_loss or nickname.lost_at)
    if escape := later.order_by("went_out_at").first():
        nickname.lifted_in_id, nickname.ended_at = escape.match_id, escape.went_out_at


def hide_merged_guests(apps: Any, schema_editor: Any) -> None:
    """A guest is made by joining a night, so one who is at none has logged in to an account."""
    guests = apps.get_model("accounts", "User").objects.filter(is_guest=True)
    guests.filter(attendances=None, seats=None).update(hidden=True)


def clear_staging_decks(apps: Any, schema_editor: Any) -> None:
    """0.1.0 left a hidden deck behind if it was killed during an import, a copy or a deletion."""
    Card, Deck, Report = (apps.get_model("games", name) for name in ("Card", "Deck", "Report"))
    decks = Deck.objects.filter(kind="custom", name="", owner=None, removed=True)
    cards = Card.objects.filter(deck__in=decks)
    unneeded = cards.filter(match=None, dealt=False, removed=False, copies=None)
    for model, rows in (("card", unneeded), ("report", Report.objects.filter(card__in=unneeded))):
        entries = apps.get_model("admin", "LogEntry").objects.filter(
            content_type__model=model, object_id__in=rows.values(id_text=Cast("pk", CharField()))
        )
        entries.update(object_repr="(deleted)")
        entries.filter(action_flag=REWORDING).update(change_message="Changed and approved")
    unneeded.delete()
    cards.filter(match=None, status="waiting").update(status="private")
    decks.delete()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_merged_guests"), ("games", "0003_privacy_and_results")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (
            upgrade_matches,
            upgrade_nights,
            upgrade_nicknames,
            hide_merged_guests,
            clear_staging_decks,
        )
    ]
