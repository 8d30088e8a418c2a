"""Everyone who has been at a night, as they are shown there, and how they have done."""

from django.db.models import Count, F, Q

from games.models import Night, Seat
from games.models.records import worn_by
from games.rules.basics import Level
from games.rules.words import fingerprint
from games.services.clock import millis
from games.services.snapshots import Person, Tally


class Roster:
    def __init__(self, night: Night) -> None:
        self._night = night
        attendees = night.attendees.annotate(
            real_nickname=worn_by("user"),
            practice_nickname=worn_by("user", practice=True),
            guest=F("user__is_guest"),
            sample=F("user__is_sample"),
            public=Q(user__is_active=True, user__hidden=False),
        )
        alone = sum(bool(each.user_id) and not each.left for each in attendees) < 2
        practising = night.match.practice if night.match else alone
        everyone = {
            each: Person(
                user=each.user_id,
                name=each.name,
                nickname=self.unless_struck(
                    (practising and each.practice_nickname) or each.real_nickname or each.nickname
                ),
                color=each.color,
                guest=bool(each.guest),
                attendee=each.pk,
                level=Level(each.level) if each.level else None,
                watching=each.watching,
                joined=millis(each.joined_at),
                sample=bool(each.sample),
                public=bool(each.public),
            )
            for each in attendees
        }
        self.everyone = tuple(everyone.values())
        self.users = frozenset(person.user for person in self.everyone)
        self.people = tuple(person for each, person in everyone.items() if not each.left)
        self.removed = tuple(person for each, person in everyone.items() if each.removed)
        self.seen = {each.user_id: millis(each.seen_at) for each in attendees if each.user_id}

    def sitter(self, seat: Seat) -> Person:
        return self._find(seat.user_id, seat.name, seat.computer, seat.number)

    def tallies(self, game: str) -> tuple[Tally, ...]:
        rows = (
            Seat.objects.filter(match__night=self._night, match__game=game, place__isnull=False)
            .filter(match__voided=False)
            .values("user", "name", "computer")
            .annotate(
                games=Count("pk"),
                firsts=Count("pk", filter=Q(won=True, place=1)),
                wins=Count("pk", filter=Q(won=True)),
                losses=Count("pk", filter=Q(lost=True)),
            )
            .order_by("-firsts", "-wins", "losses", F("user").asc(nulls_last=True), "name")
        )
        colors = {name: color for color, name in enumerate(self._night.screen_names)}
        return tuple(
            Tally(
                self._find(row["user"], row["name"], row["computer"], colors.get(row["name"], 0)),
                row["games"],
                row["firsts"],
                row["wins"],
                row["losses"],
            )
            for row in rows
        )

    def _find(self, user: int | None, name: str, computer: bool, color: int) -> Person:
        """A seat with neither a user nor a computer in it was typed in, or has been deleted."""
        for person in self.everyone:
            if person.user == user and (user or (computer and person.name == name)):
                return person
        return Person(None, name, None, color)

    def unless_struck(self, nickname: str) -> str | None:
        struck = self._night.struck_nicknames
        return None if not nickname or (struck and fingerprint(nickname) in struck) else nickname
