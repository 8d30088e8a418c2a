"""The screenshots' scenes can still be reached, and the docs show every picture."""

import re

import pytest
from django.conf import settings

from tests.screenshots.camera import IMAGES
from tests.screenshots.scenes import PICTURES
from tests.support.cast import Friends


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["lobby", "tv", "phones"])
def test_a_pictures_games_are_played_to_what_it_shows(name, decks, client):
    friends = Friends()
    for scene in PICTURES[name]:
        shot = scene(friends)
        client.cookies[settings.SESSION_COOKIE_NAME] = shot.session

        assert shot.showing in client.get(shot.path).text


def test_the_docs_show_every_picture_and_no_other():
    docs = IMAGES.parent
    pages = [*docs.rglob("*.md"), docs.parent / "README.md"]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    shown = set(re.findall(r"!\[[^]]+\]\((?:docs|\.\.)/images/([^)]+)\)", text))

    assert shown == {path.name for path in IMAGES.iterdir()} == {f"{n}.webp" for n in PICTURES}
