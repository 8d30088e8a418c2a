"""A code is taken however a chat app or a keyboard hands it over."""

import pytest

from games.models import Night
from tests.support.cast import browser_of

LINK = "/night/XGRCB/"


@pytest.fixture(autouse=True)
def night(party):
    Night.objects.update(code="XGRCB")


@pytest.mark.sweep
@pytest.mark.parametrize(
    "typed",
    [
        *(
            "XGRCB.",
            "XG-RCB",
            " x g r c b ",
            "“xgrcb”",
            "\u200bXGRCB\u200e",
            "#XGRCB!",
            "X.G.R.C.B",
        ),
        "\uff58\uff47\uff52\uff43\uff42",  # Full width.
        "\u0425GR\u0421\u0412",  # Three of them Cyrillic.
        "code: XG-RCB",
        "http://192.168.1.20:8000/night/XGRCB/",
        "<https://games.example.com/night/xgrcb/tv/?from=chat>",
        "Come to https://games.example.com and type XGRCB, quick!",
    ],
)
def test_the_box_finds_the_code(typed):
    assert browser_of().post("/", {"code": typed}).url == LINK


@pytest.mark.sweep
@pytest.mark.parametrize("typed", ["XGRCBB", "XGRC", "XGRCB or BCDFG", "...", "XGR0B"])
def test_it_does_not_guess(typed):
    page = browser_of().post("/", {"code": typed})

    assert page.status_code == 200
    assert "No open night has that code" in page.text


@pytest.mark.sweep
@pytest.mark.parametrize(
    "tail", ["/)", "/).", ")", ".", "/,", "/%E2%80%9D", "/%20", "/!/", "/_", "%E3%80%82"]
)
def test_a_link_with_punctuation_after_it_opens(tail):
    page = browser_of().get(f"/night/XGRCB{tail}", follow=True)

    assert (page.status_code, page.request["PATH_INFO"]) == (200, LINK)


def test_so_does_a_link_to_the_tv():
    assert browser_of().get(f"{LINK}tv/).", follow=True).request["PATH_INFO"] == f"{LINK}tv/"
