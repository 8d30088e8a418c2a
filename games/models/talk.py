"""What people say at a night, and what they laugh at."""

from django.db import models

from games.models.matches import Match
from games.models.nights import Attendee

TALK_LIMIT = 140


class TalkLine(models.Model):
    """It is deleted when its night closes, or when the host strikes it."""

    attendee = models.ForeignKey(Attendee, models.CASCADE, related_name="talk_lines")
    text = models.CharField(max_length=TALK_LIMIT)
    sent_at = models.DateTimeField()
    # The night's, once the line was stored. Unlike a clock, it never goes back.
    version = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return self.text


class Laugh(models.Model):
    """It holds no text, so a line that is redacted from its match is gone from here too."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="laughs", db_index=False)
    # The key of a `games.rules.lines.Line`.
    line = models.CharField(max_length=30)
    attendee = models.ForeignKey(Attendee, models.CASCADE, related_name="laughs")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "line", "attendee"], name="one_laugh_a_line")
        ]

    def __str__(self) -> str:
        return f"A laugh at {self.line} in match {self.match_id}"
