"""The stored JSON changes only on purpose."""

import pytest

from games.models.matches import FORMAT
from tests.stored import shapes
from tests.stored.sites import RELEASES, Stored

STORED = (RELEASES[-1] / shapes.FILE).read_text()


def is_still_read(stored):
    return shapes.of_this_release(stored.splitlines()) == stored.splitlines()


def test_every_stored_kind_and_field_is_as_its_format_says():
    advice = "The stored JSON has changed. See Stored formats in docs/contributors/architecture.md."

    assert shapes.of_this_release(STORED.splitlines()) == STORED.splitlines(), advice


@pytest.mark.parametrize(
    ("now", "before", "compatible"),
    [
        pytest.param(", worn bool = false", "", True, id="a new field with a default"),
        pytest.param(" body,", "", True, id="a new option"),
        pytest.param("kind, candidate int", "kind", False, id="a new field without one"),
        pytest.param("worn bool = false", "worn bool = true", False, id="a changed default"),
        pytest.param("worn bool", "wore bool", False, id="a renamed field"),
        pytest.param(" body,", " body, mime,", False, id="a dropped option"),
    ],
)
def test_only_a_change_that_old_json_would_notice_needs_a_new_format(now, before, compatible):
    assert now in STORED
    assert is_still_read(STORED.replace(now, before)) == compatible


def test_a_site_is_stored_in_the_current_format():
    assert Stored(RELEASES[-1]).format == FORMAT, "Run `python -m tests.stored.write`."
