"""Lines of talk and reactions: who may send one, and storing lines together with laughs."""

from collections.abc import Collection, Sequence

from django.db import transaction
from msgspec.structs import replace

from games.errors import Refused, refuse_if
from games.models import Laugh, Night, TalkLine
from games.models.talk import TALK_LIMIT
from games.models.times import moment
from games.nights.loading import load_talk, with_lines
from games.nights.snapshots import NightSnapshot
from games.rules.pace import SECOND, Millis
from games.rules.words import typed
from games.versions import bump_version

REACTIONS = {
    "laugh": "😂",
    "clap": "👏",
    "gasp": "😱",
    "hmm": "🤔",
    "love": "😍",
    "groan": "🙄",
}
LINES_IN_A_ROW, WITHIN = 4, 10 * SECOND
SILENCED = "The host has silenced you for now."


def why_not_react(night: NightSnapshot, user: int) -> str | None:
    if night.talk_off:
        return "The host has switched talk off."
    return SILENCED if user in night.silenced else None


def why_not_say(night: NightSnapshot, user: int) -> str | None:
    match = night.match
    if match and match.live and not match.game.allows_talk:
        return why_not_react(night, user) or f"There are only reactions during {match.game.title}."
    return why_not_react(night, user)


def new_line(
    night: NightSnapshot, user: int, text: str, now: Millis, unsaved: Sequence[TalkLine]
) -> TalkLine:
    person = night.require_admitted(user)
    refuse_if(why_not_say(night, user))
    text = typed(text, "message", TALK_LIMIT)
    lately = sum(each.user == user and each.sent_at > now - WITHIN for each in night.talk.remarks)
    if lately + sum(each.attendee_id == person.attendee for each in unsaved) >= LINES_IN_A_ROW:
        raise Refused("That's a lot of messages, so wait a few seconds and send it again.")
    assert person.attendee
    return TalkLine(attendee_id=person.attendee, text=text, sent_at=moment(now))


@transaction.atomic(savepoint=False)
def store(
    night: NightSnapshot, lines: Collection[TalkLine], laughs: Collection[Laugh]
) -> NightSnapshot:
    version = bump_version(night, state_only=True)
    Night.objects.filter(pk=night.id).update(talk_version=version)
    for row in (*lines, *laughs):
        # The writer may be trying again, after a rollback.
        row.pk = None
    TalkLine.objects.bulk_create(lines)
    Laugh.objects.bulk_create(laughs, ignore_conflicts=True)
    talk = load_talk(night.id, night.match.id if night.match else None)
    return with_lines(replace(night, version=version, talk=talk))
