"""How the rules' values are written into text columns."""

import msgspec


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()
