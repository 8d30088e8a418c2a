"""What can't be seen can't blank or spoof a name, and every script and emoji still works."""

import json

import pytest
from emoji import EMOJI_DATA

from accounts.models import User
from accounts.text import fold, tidy
from games.decks.files.entries import Entry
from games.decks.services import add_card, create_deck
from games.errors import Refused
from games.live.envelope import decode
from games.rules.words import fingerprint
from tests.support.cast import PASSWORD, account, browser_of, read
from tests.support.decks import deck_of
from tests.support.party import Party

# Unicode's default ignorable code points, then controls, surrogates and other blanks.
UNSEEN = [
    *(0xAD, 0x34F, 0x61C, 0x115F, 0x1160, 0x17B4, 0x17B5, *range(0x180B, 0x1810)),
    *(*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x2070), 0x3164),
    *(*range(0xFE00, 0xFE10), 0xFEFF, 0xFFA0, *range(0xFFF0, 0xFFF9)),
    *(*range(0x1BCA0, 0x1BCA4), *range(0x1D173, 0x1D17B), *range(0xE0000, 0xE1000)),
    *(*range(0x21), *range(0x7F, 0xA1), 0xD800, 0xDFFF, 0x2028, 0x2800, 0x3000, 0xFFFC, 0x1D159),
]
ONE_OF_EACH = "\u200b\u200d\U000e0041\ufe01\U000e0100\u3164\u202e\u200f\u2800\x00"
NAMES = [
    "שָׁרָ֑ה",
    "مُحَمَّد",
    "علی\u200cرضا",
    "ශ්\u200dරී",
    "क्\u200cषमा",
    "അവന്\u200d",
    "ᠮᠣᠩᠭ\u180bᠣᠯ ᠨᠡᠷ\u180eᠡ",
    "น้ำผึ้ง",
    "བསྒྲུབས",
    "မြွှို့",
    "葛\U000e0100城",
    "ｶﾞｸ",
    "민준",
    "Nguyễn",
    "⠎⠁⠍",
    "( ͡° ͜ʖ ͡°)",
]


def test_nothing_unseen_makes_a_name_or_tells_two_apart():
    for unseen in map(chr, UNSEEN):
        sams = [tidy(sam) for sam in (f"{unseen}Sam", f"Sam{unseen}", f"Sam {unseen}{unseen}")]

        assert tidy(f"{unseen} {unseen * 2}") == "", ascii(unseen)
        assert {*map(fold, sams), *map(fingerprint, sams)} == {"sam"}, ascii(unseen)
        assert fold(f"Sa{unseen}m") in ("sam", "sa m"), ascii(unseen)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (" Ann\n\tLee ", "Ann Lee"),
        ("A\x00nn\ud83e", "Ann"),
        ("\u202eAnn\u200f\u2067", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("🏴\U000e0061\U000e007f", "🏴"),
        ("x" + "\u0301" * 20, "x" + "\u0301" * 5),
        ("x" + "\u0301\u200b" * 20, "x" + "\u0301" * 5),
        ("x" + "\u0301\u200d" * 20, "x\u0301\u200d\u0301\u200d\u0301"),
        ("ก" + "\u0e49" * 20, "ก" + "\u0e49" * 5),
        ("\u0301\u0301", ""),
    ],
    ids=range(10),
)
def test_a_line_keeps_only_what_shows_and_stays_in_its_place(typed, kept):
    assert tidy(typed) == kept


def test_every_script_and_every_emoji_is_kept_as_it_is():
    assert [name for name in [*NAMES, *EMOJI_DATA] if tidy(name) != name] == []
    assert len({*map(fold, NAMES)}) == len(NAMES)


@pytest.mark.sweep
@pytest.mark.parametrize("unseen", [ONE_OF_EACH, ONE_OF_EACH[1:5]], ids=len)
def test_a_second_sam_cannot_sign_up_sit_down_or_be_a_card_beside_the_first(decks, staff, unseen):
    sam, twin = account("Sam"), f"Sam{unseen}"
    party, deck = Party(sam), deck_of(sam, "Sam")

    signed_up = browser_of().post("/accounts/signup/", {"username": twin, "password": PASSWORD})
    edit = f"/admin/accounts/user/{staff.pk}/change/"
    edited = browser_of(staff).post(
        edit,
        {
            "username": twin,
            "name": unseen,
            **dict.fromkeys(["is_active", "is_staff", "is_superuser"], "on"),
        },
    )
    browser_of().post(party.url, {"name": twin})

    assert "That username is taken" in read(signed_up)
    assert set(edited.context["adminform"].form.errors) == {"name", "username"}
    assert [fold(name) for name in party.names] == ["sam", "sam 2"]
    with pytest.raises(Refused, match="already"):
        add_card(deck, Entry(twin))


def test_no_way_of_typing_a_name_takes_a_blank_one(host):
    party, deck = Party(host), deck_of(host)

    browser_of().post(party.url, {"name": ONE_OF_EACH})
    browser_of().post("/accounts/signup/", {"username": ONE_OF_EACH, "password": PASSWORD})
    sent = json.dumps({"body": {"kind": "propose", "nickname": ONE_OF_EACH}})

    assert User.objects.count() == 1
    assert decode(sent, "thing-thing").asked.nickname == ""
    with pytest.raises(Refused, match="Type a deck's name"):
        create_deck(host, ONE_OF_EACH)
    with pytest.raises(Refused, match="Type a card"):
        add_card(deck, Entry(ONE_OF_EACH))
