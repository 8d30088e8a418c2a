"""The notation of this package's word lists: a key, a colon, and entries between semicolons."""


def listed(*blocks: str) -> dict[str, tuple[str, ...]]:
    """Each key's entries. An indented line continues the one above."""
    entries: dict[str, tuple[str, ...]] = {}
    for line in "".join(blocks).replace("\n  ", "; ").splitlines():
        if line:
            key, rest = line.split(": ")
            entries[key] = (*entries.get(key, ()), *rest.split("; "))
    return entries
