"""The stored JSON changes only on purpose."""

from games.models.matches import FORMAT
from tests.stored import shapes
from tests.stored.sites import RELEASES, Stored


def test_every_stored_kind_and_field_is_as_its_format_says():
    advice = "The stored JSON has changed. See Stored formats, in docs/architecture.md."

    assert shapes.of_this_release() == shapes.FILE.read_text().splitlines(), advice


def test_a_site_is_stored_in_the_current_format():
    assert Stored(RELEASES[-1]).format == FORMAT, "Run `python -m tests.stored.write`."
