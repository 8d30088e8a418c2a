"""Converting between the database's times and the rules' milliseconds."""

from datetime import UTC, datetime

from games.rules.pace import SECOND, Millis


def millis(moment: datetime) -> Millis:
    return round(moment.timestamp() * SECOND)


def moment(now: Millis) -> datetime:
    return datetime.fromtimestamp(now / SECOND, UTC)
