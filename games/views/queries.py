"""Reading ids from a page's address."""

from django.http import HttpRequest


def id_in(request: HttpRequest, name: str) -> int | None:
    """None for what is missing, no number, or too big for the database."""
    text = request.GET.get(name, "")
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else None
