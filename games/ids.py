"""Reading an id from what a browser sent."""


def id_from(text: str, digits: int = 18) -> int | None:
    """None for what is no number, or too big for the database."""
    return int(text) if text.isascii() and text.isdigit() and len(text) <= digits else None
