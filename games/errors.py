"""Refusing something, in words for the player. The rules use this, so it has no Django."""


class Refused(Exception):
    """Something that may not be done now. The message is the sentence that the player reads."""


def refuse_if(objection: str | None) -> None:
    if objection:
        raise Refused(objection)
