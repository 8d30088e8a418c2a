"""Every page and phase, reached through the services. A new one is one more `yield`."""

from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile
from django.template.loader import render_to_string
from django.test import RequestFactory, override_settings

from accounts.resets import reset_link
from accounts.services import create_guest, setup_path
from games.models import Card, Report
from games.rules import changes
from games.rules.basics import Level
from games.rules.pace import SECOND, Pace
from games.rules.thingamabots import actions as bots
from games.rules.thingamabots.state import Kind, Phase
from games.rules.thingthing import actions as things
from games.services import hosts, lobbies, matches, presence, seating
from tests.browser.axe import BOTH, TV, Screen
from tests.browser.people import PHONE
from tests.browser.robots import NAMES
from tests.cast import browser_of
from tests.games.admin.desk import Desk, private_deck, reports, submitted_deck
from tests.games.deckfiles.files import workbook
from tests.games.party import Party


def page(name, path, user=None, *opened, sizes=(PHONE,), post=None, status=200, showing=""):
    browser = browser_of(user)
    answer = browser.post(path, post, follow=True) if post else browser.get(path, follow=True)
    assert answer.status_code == status, name
    assert showing in answer.text, name
    assert not any("/login/?next=" in url for url, _ in answer.redirect_chain), name
    return Screen(name, answer.text, opened, sizes)


class Evening(Party):
    def __init__(self, host):
        self.users = [host, create_guest("Gus"), create_guest("Fay")]
        super().__init__(*self.users)

    def screen(self, name, user, *opened, showing="", sizes=(PHONE,)):
        """`showing` is words that prove that the phase was reached."""
        presence.stamp([person.attendee for person in self.night.people], self.now)
        screen = page(name, self.url, user, *opened, sizes=sizes)
        assert showing in screen.html, name
        return screen

    def tv(self, name):
        return page(f"TV, {name}", f"{self.url}tv/", sizes=(TV,))

    @property
    def now(self):
        """Moves come close enough together to be in one race."""
        return super().now - SECOND + 100

    @property
    def state(self):
        return self.match.state

    @property
    def challenge(self):
        return self.state.turn.challenges - 1

    def at(self, seat):
        return next(user for user in self.users if self.match.seat_of(user.pk) == seat)

    def does(self, user, action):
        self.act(self.night, self.match.seat_of(user.pk), action)

    def change(self, change):
        matches.change_game(self.night, change, self.now)

    def waits(self):
        self.time_runs_out(self.night)

    def chooses_robots(self, *options):
        for _ in ("the game", "the way to play", "its variations"):
            lobbies.choose_options(self.night, "thing-a-ma-bots", Pace.STANDARD, [], options)
        return self

    def flips(self):
        flipper = self.at(self.state.next_flipper)
        self.does(flipper, bots.Flip(self.state.flips))
        return flipper

    def flips_until_a_same_bot(self):
        while True:
            while self.state.phase is not Phase.READY:
                self.waits()
            self.flips()
            if self.state.card.kind is Kind.SAME_BOT:
                return


def site(host, staff):
    night = Evening(host)
    _, guest, loser = night.users
    yield page("home", "/", sizes=BOTH)
    yield page("try", "/try/")
    yield page("Thing Thing's rules", "/rules/thing-thing/")
    yield page("Thing-a-ma-Bots' rules", "/rules/thing-a-ma-bots/")
    yield page("sign-up, refused", "/accounts/signup/", post={"username": "Hana"})
    yield page("log-in, refused", "/accounts/login/", post={"username": "Hana", "password": "x"})
    yield page("no night", "/night/QQQQQQQQ/", status=404)
    yield page("join", night.url)
    yield page("empty leaderboard", "/leaderboards/?game=thing-a-ma-bots")
    yield page("empty losers' wall", "/losers/")
    for error in ("400", "403", "403_csrf", "404", "500"):
        yield Screen(error, render_to_string(f"{error}.html"))
    night.play(guest, host).close_ballot()
    yield page("blank", f"/blanks/{night.match.id}/", guest)
    night.writes(guest, "Moon Jam", "🌙")
    yield page("home, with an open night", "/", host)
    yield page("leaderboard", "/leaderboards/", guest, sizes=BOTH)
    yield page("losers' wall", "/losers/")
    yield page("a winner's profile", f"/players/{guest.pk}/", guest)
    yield page("a loser's profile", f"/players/{loser.pk}/", loser)
    yield page("played before", f"{night.url}played-before/")
    yield page("knocking", f"{night.url}played-before/", post={"guest": guest.pk})
    hosts.remove(night.night, night.night.person(loser.pk).attendee, night.now)
    yield page("removed", night.url, loser)


def set_up(host, staff):
    staff.delete()
    yield page("set-up", setup_path())


def admin(host, staff):
    night = Evening(host)
    night.play(host, night.users[1]).writes(host, "Moon Jam")
    card = Card.objects.signed().get()
    yield page("admin's log-in", "/admin/login/")
    yield page("admin", "/admin/", staff)
    yield page("cards", "/admin/games/card/", staff, sizes=BOTH)
    yield page("card", f"/admin/games/card/{card.pk}/change/", staff)
    yield page("users", "/admin/accounts/user/", staff)
    yield page("user", f"/admin/accounts/user/{host.pk}/change/", staff)
    yield page("password", f"/admin/accounts/user/{host.pk}/password/", staff)


def moderation(host, staff):
    night = Evening(host)
    winner, loser = night.users[1:3]
    hung, refused, _ = (
        night.play(winner, host).writes(winner, text) for text in ("Moon Jam", "Hat", "Moon Jams")
    )
    deck = submitted_deck(host, "Pantry", "Sock Soup", "Sock Soups")
    Desk(staff).approves(hung)
    Desk(staff).does("reject", refused, reason="Too dull")
    yield page("gallery", "/cards/", winner, sizes=BOTH)
    yield page("report", f"/report/card/{hung.pk}/", host)
    for about, thing in [("card", hung), ("name", loser), ("nickname", loser.nicknames.get())]:
        reports(host, about, thing, "Rude")
    yield page("all that is waiting", "/admin/", staff, sizes=BOTH)
    yield page("a deck to review", f"/admin/games/deck/{deck.pk}/change/", staff)
    yield page("who did what", "/admin/admin/logentry/", staff)
    yield page("a deed", f"/admin/admin/logentry/{LogEntry.objects.first().pk}/change/", staff)
    yield page("a card's history", f"/admin/games/card/{hung.pk}/history/", staff)
    for model in ("deck", "match", "nickname", "report"):
        yield page(f"{model} list", f"/admin/games/{model}/", staff)
    yield page("a match", f"/admin/games/match/{night.match.id}/change/", staff)
    yield page("a report", f"/admin/games/report/{Report.objects.first().pk}/change/", staff)
    for model, action, pk in [
        ("games/card", "reject", hung.pk),
        ("games/match", "void", night.match.id),
        ("accounts/user", "ban", loser.pk),
        ("accounts/user", "issue_reset_link", host.pk),
    ]:
        asked = {"action": action, "_selected_action": pk}
        yield page(action, f"/admin/{model}/", staff, post=asked)
    yield page("own cards", "/cards/?mine", winner, showing="Too dull")
    yield page("reported", f"/report/card/{hung.pk}/", host)


def decks(host, staff):
    guest = Evening(host).users[1]
    empty, deck = private_deck(host, "Shed"), submitted_deck(host, "Pantry", "Sock Soup", "Hat")
    at = deck.get_absolute_url()
    yield page("empty deck", empty.get_absolute_url(), host)
    yield page("waiting deck", at, host)
    Desk(staff).approves(deck)
    yield page("a guest's shelf", "/decks/", guest)
    yield page("shelf", "/decks/", host, sizes=BOTH)
    yield page("own deck", at, host, sizes=BOTH, post={"text": "Late Egg"})
    yield page("card, refused", at, host, post={"text": "Hat"}, showing="already in this deck")
    yield page("someone's deck", at, guest)
    yield page("editing a card", f"{at}cards/{deck.cards.first().pk}/", host)
    yield page("renaming, refused", f"{at}rename/", host, post={"name": ""})
    yield page("deleting a deck", f"{at}delete/", host)
    yield page("sheets", f"{at}print/", sizes=BOTH)
    Desk(staff).does("reject", deck, reason="Too dull")
    yield page("rejected deck", at, host, showing="Too dull")


def imports(host, staff):
    at = f"/decks/{private_deck(host, 'Pantry', 'Hat').pk}/import/"
    pasted = "\n".join(["Hat", "Long " * 20, *(f"Sock number {n}" for n in range(30))])
    book = workbook(One=[["Owl", "Egg"], ["Jam", "Fog"]], Two=[["Kite"]])
    yield page("import", at, host)
    yield page("import, refused", at, host, post={"pasted": " "}, showing="choose a file first")
    yield page("preview", at, host, post={"pasted": pasted}, sizes=BOTH, showing="Skip this row")
    yield page("nothing new", at, host, post={"pasted": "Hat"}, showing="No new cards")
    for name, content, showing in [
        ("two.xlsx", book, "Which column"),
        ("old.txt", "Piñata\nCafé".encode("cp1252"), "Encoding"),
    ]:
        file = SimpleUploadedFile(name, content)
        yield page(f"preview of {name}", at, host, post={"file": file}, showing=showing)


def accounts(host, staff):
    guest = create_guest("Gus")
    yield page("settings", "/accounts/settings/", host, sizes=BOTH)
    yield page("settings, refused", "/accounts/settings/", host, post={"change": "password"})
    yield page("a guest's settings", "/accounts/settings/", guest)
    yield page("deleting, refused", "/accounts/delete/", host, post={"password": "x"})
    yield page("deleting a guest", "/accounts/delete/", guest)
    yield page("deleting the administrator", "/accounts/delete/", staff)
    yield page("forgotten password", "/accounts/reset/")
    with override_settings(SENDS_EMAIL=True):
        yield page("reset by email, refused", "/accounts/reset/", post={"email": "x"})
    host.refresh_from_db()
    link = reset_link(RequestFactory().get("/"), host)
    yield page("new password", link[link.index("/accounts/") :], showing="new_password1")
    yield page("used link", "/accounts/reset/MQ/old/")
    yield page("empty profile", f"/players/{host.pk}/", host)
    yield page("empty gallery", "/cards/")


def tv(host, staff):
    night = Evening(host)
    yield night.tv("lobby")
    night.start().plays_whole_hand(host)
    yield night.tv("Thing Thing")
    night.waits()
    night.goes_out(night.users[1]).close_ballot()
    yield night.tv("results")
    lobbies.return_to_lobby(night.night)
    night.chooses_robots("typed").start().flips()
    yield night.tv("Thing-a-ma-Bots")
    hosts.lock(night.night, True)
    yield page("TV, refused", f"{night.url}tv/", status=403)


def recap(host, staff):
    night = Evening(host)
    night.play(host, night.users[1]).close_ballot()
    night.writes(host, "Moon Jam")
    yield page("recap", f"/nights/{night.id}/", host, sizes=BOTH)
    story = f"/matches/{night.match.id}/"
    yield page("Thing Thing's story", story, host, sizes=BOTH)
    night.play(night.users[2], host).close_ballot()
    yield page("losers' wall, with someone set free", "/losers/", showing="Lately set free")
    yield page("tonight's leaderboard", "/leaderboards/?among=tonight", host)
    yield page("a rival's profile", f"/players/{host.pk}/", night.users[1], sizes=BOTH)
    Desk(staff).browser.post(
        "/admin/games/match/", {"action": "void", "_selected_action": night.match.id, "sure": "y"}
    )
    yield page("a voided story", f"/matches/{night.match.id}/", host, showing="void")


def lobby(host, staff):
    night = Evening(host)
    guest = night.users[1]
    seating.add_computer(night.night, Level.EASY)
    yield night.screen("host's lobby", host, "#more-options", sizes=BOTH)
    yield night.screen("guest's lobby, reconnecting", guest, "#offline")
    yield night.screen("invitation", guest, "#invitation")
    yield night.screen("rules dialog", guest, "#rules")
    yield night.screen("host controls", host, "#host-controls", sizes=BOTH)
    yield night.chooses_robots("aloud").screen("robots' lobby", host, "#more-options")
    yield night.screen("menu", host, "#menu", "#leave")
    night.chooses_robots("one_screen")
    lobbies.seat_at_screen(night.night, "Mia")
    yield night.screen("one screen's lobby", host, showing="Add player")


def thing_thing(host, staff):
    night = Evening(host).start()
    turn, hands = night.state.turn.number, night.state.hands
    seats = [(night.state.turn.player + n) % 3 for n in range(3)]
    player, adder, judge = map(night.at, seats)
    played = hands[seats[0]][:3]
    yield night.screen("declaring", player, showing="Your turn!", sizes=BOTH)
    yield night.screen("waiting", adder, showing="thinking of a category")
    night.does(player, things.Declare(turn, played, "anything goes"))
    night.does(adder, things.Add(turn, hands[seats[1]][:1]))
    yield night.screen("adding", judge, showing="Does a card of yours fit?", sizes=BOTH)
    night.does(adder, things.Challenge(turn, 0, played[0]))
    yield night.screen("judging", judge, showing="You judge", sizes=BOTH)
    yield night.screen("defending", player, showing="Make your case!")
    yield night.screen("challenging", adder, showing="Withdraw")
    night.does(player, things.Hold(turn, night.challenge))
    yield night.screen("adjusting", player, showing="Reword your category")
    night.does(player, things.Adjust(turn, night.challenge, "anything at all"))
    night.does(adder, things.Challenge(turn, 1, played[1]))
    night.does(judge, things.ItFits(turn, night.challenge))
    for user in (adder, judge):
        night.does(user, things.Done(turn, 1))
    yield night.screen("last call, with a card backed", adder, showing="Last call")
    night.change(changes.Pause())
    yield night.screen("paused", host, showing="Paused.")
    night.change(changes.Resume(by_host=True))
    night.welcome(watcher := create_guest("Wes"))
    yield night.screen("watching", watcher, showing="You’re watching")
    browser_of().post(f"{night.url}played-before/", {"guest": night.users[1].pk})
    yield night.screen("at the door", host, showing="Is this", sizes=BOTH)
    yield night.screen("host controls in a game", host, "#host-controls")
    while not night.state.away:
        night.waits()
    yield night.screen("away", night.at(min(night.state.away)), showing="I’m back")
    night.abandon()
    yield night.screen("ended early", host, showing="ended early")


def endings(host, staff):
    night = Evening(host).start()
    _, guest, loser = night.users
    yield night.goes_out(guest).screen("prize", guest, showing="Your Thing", sizes=BOTH)
    night.writes(guest, "Moon Jam", "🌙")
    yield night.goes_out(host).screen("proposing", host, showing="Propose a nickname")
    yield night.screen("losing", loser, showing="You lost!")
    night.proposes(host, "Lord Leftovers")
    night.proposes(guest, "The Anchor")
    yield night.screen("voting", guest, showing="The Anchor")
    night.close_ballot()
    yield night.screen("results", host, showing="Play again", sizes=BOTH)
    yield night.screen("the loser's results", loser, showing="You wear this nickname")
    yield page("Thing Thing's hint", "/try/", post={"game": "thing-thing"}, sizes=BOTH)
    yield page("Thing-a-ma-Bots' hint", "/try/", post={"game": "thing-a-ma-bots"})


def typed(host, staff):
    night = Evening(host).chooses_robots("typed", "owed_cards").start()
    _, guest, rival = night.users
    yield night.screen("first flip", night.at(night.state.next_flipper), showing="turn to flip")
    flipper = night.flips()
    yield night.screen("the look", guest, showing="Look!", sizes=BOTH)
    night.waits()
    yield night.screen("naming", flipper, showing="Give it a name")
    night.does(flipper, bots.NameIt(1, NAMES[0]))
    yield night.screen("remembering", guest, showing="Remember its name")
    night.flips_until_a_same_bot()
    night.waits()
    yield night.screen("last chance", guest, showing="has been here before")
    for user in night.users:
        night.does(user, bots.KnowIt(night.state.race.number))
    yield night.screen("typing", guest, showing="Type its name")
    name = night.state.name_of(night.state.card.robot).name
    for user, guess in [(rival, "Wrong"), (host, name), (guest, name)]:
        night.does(user, bots.SayIt(night.state.flips, guess))
    yield night.screen("verdict", guest, showing="Oops!", sizes=BOTH)
    night.flips_until_a_same_bot()
    night.change(changes.Recover())
    yield night.screen("a race run again", guest, showing="Get ready")
    night.abandon()
    yield page("Thing-a-ma-Bots' story", f"/matches/{night.match.id}/", host, sizes=BOTH)


def aloud(host, staff):
    night = Evening(host).chooses_robots("aloud", "body").start()
    guest, flipper = night.users[1], night.flips()
    night.waits()
    yield night.screen("inventing a move", flipper, ".ideas", showing="Invent a gesture")
    night.flips_until_a_same_bot()
    night.does(guest, bots.KnowIt(night.state.race.number))
    night.waits()
    yield night.screen("speaking", guest, showing="Do its move")
    yield night.screen("judging a move", host, showing="You judge", sizes=BOTH)


def one_screen(host, staff):
    night = Evening(host).chooses_robots("one_screen")
    for name in ("Ben", "Mia", "Zoe"):
        lobbies.seat_at_screen(night.night, name)

    def taps(action, *fields):
        match, now = night.match, night.now
        move = action(match.state.flips, *fields)
        step = match.game.act(match.state, match.actor(host.pk), move, now)
        matches.record_move(night.night, step, now, action=move)

    night.start()
    taps(bots.Flip)
    yield night.screen("shouting", host, showing="A shout?", sizes=BOTH)
    while night.state.phase is not Phase.HINT:
        taps(bots.Flip)
    yield night.screen("anyone remember", host, showing="Nobody remembers")
    taps(bots.Shout, "name", (0, 1))
    yield night.screen("a jinx", host, showing="Jinx!")
    while night.match.live:
        taps(bots.Forget if night.state.phase is Phase.HINT else bots.Flip)
    yield night.screen("robots' results", host, showing="Play again")


TOURS = [
    site,
    set_up,
    admin,
    moderation,
    decks,
    imports,
    accounts,
    tv,
    recap,
    lobby,
    thing_thing,
    endings,
    typed,
    aloud,
    one_screen,
]
