"""The configuration in docs/owners/deploying.md, so that what is tested is what it says."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs" / "owners" / "deploying.md"
NAME = "games.example.com"


def blocks(language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", PAGE.read_text())


def variables(block):
    return dict(line.split("=", 1) for line in block.splitlines())


def adapted(text, changes):
    for old, new in changes.items():
        assert old in text, f"{PAGE.name} no longer says {old!r}."
        text = text.replace(old, str(new))
    return text
