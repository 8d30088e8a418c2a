"""The leaderboard and the losers' wall."""

from accounts.services import create_guest
from games.models import Standing
from tests.cast import account, browser_of, read
from tests.games.party import Party


def stands(user, firsts=0, wins=0, losses=0):
    Standing.objects.create(user=user, game="thing-thing", firsts=firsts, wins=wins, losses=losses)


def test_empty_boards_say_how_to_get_on_them(db, client):
    assert "Nobody has finished a game yet." in read(client.get("/leaderboards/"))
    assert "Nobody is wearing a nickname" in read(client.get("/losers/"))


def test_the_board_ranks_by_first_outs_then_escapes_then_fewest_losses(db, client):
    stands(account("Ed"), firsts=0, wins=9)
    stands(account("Di"), firsts=1, wins=2, losses=1)
    stands(account("Bo"), firsts=1, wins=2)
    stands(account("Cy"), firsts=1, wins=2)
    stands(account("Al"), firsts=1, wins=3, losses=5)

    page = read(client.get("/leaderboards/"))

    assert "1 Al 1 3 5 2 Bo 1 2 0 2 Cy 1 2 0 4 Di 1 2 1 5 Ed 0 9 0" in page


def test_ranks_run_on_across_pages(db, client):
    for number in range(51):
        stands(create_guest(f"Friend{number}"), firsts=number)

    assert "Lost 51 Friend0 guest" in read(client.get("/leaderboards/?page=2"))
    assert "Page 1 of 2" in read(client.get("/leaderboards/?page=nonsense"))


def test_a_nickname_goes_wherever_the_name_goes_until_a_win(party, host, guest, friend, outsider):
    party.play(host, guest).proposes(host, "Soggy")
    party.close_ballot()
    elsewhere, browser = Party(outsider, friend), browser_of(outsider)
    pages = ["/leaderboards/", f"/players/{friend.pk}/", f"/players/{host.pk}/", elsewhere.url]

    assert "Soggy formerly known as Fay guest" in read(browser.get("/losers/"))
    assert [page for page in pages if "Fay Soggy" not in read(browser.get(page))] == []

    elsewhere.play(friend)

    assert "known as Fay" not in read(browser.get("/losers/"))
    assert [page for page in pages if "Fay Soggy" in read(browser.get(page))] == []


def test_a_player_who_is_turned_off_is_on_no_board(party, host, guest, friend, client):
    party.play(host, guest)
    friend.is_active = False
    friend.save()

    assert "Fay" not in read(client.get("/leaderboards/")) + read(client.get("/losers/"))
