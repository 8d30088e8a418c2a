"""A small site with some of everything, made by the services."""

from accounts.models import User
from accounts.services import create_guest
from games import audit_log
from games.account_data.deletion import delete_account
from games.clubs.seasons import end_season
from games.clubs.services import rename_club
from games.decks import services as deck_services
from games.decks.files.entries import Entry
from games.models import Card, Deck, Report
from games.models.matches import FORMAT
from games.moderation import review
from games.moderation.report_targets import ReportTarget
from games.moderation.reports import file_report
from games.nights import laughs, lobbies, matches, talk
from games.nights import services as nights
from games.rules import changes
from games.rules.basics import Level
from games.rules.thingthing.actions import BeginPlea, Challenge, ItFits, Plead
from tests.stored.players import next_move
from tests.support.cast import (
    PASSWORD,
    account,
    admin_account,
    moderator_account,
    session_of,
)
from tests.support.party import Party
from thingsite.management.database import prepare_database

MOVES_LEFT = 15


def set_the_scene():
    """Return what a test needs to know of it."""
    prepare_database()
    hana, gus, sara = account("Hana"), create_guest("Gus 🐙"), create_guest("שרה")
    stef = admin_account()
    mo, leaver = moderator_account(), create_guest("Lee")
    deck = _share_a_deck(hana, mo)
    User.objects.filter(pk=gus.pk).update(emoji="🐙")

    past = Party(hana, gus, sara)
    past.choose_decks(Deck.Kind.BUILT_IN, Deck.Kind.CUSTOM)
    past.start().plays_whole_hand(gus, "things in old stories")
    past.welcome(leaver)
    _argue(past, owner=gus, challenger=hana, judge=sara, watcher=leaver)
    past.time_runs_out(past.night)
    card = past.writes(gus, "Moon Jam", "🌙")
    review.approve_cards(mo, Card.objects.filter(pk=card.pk), [review.seal_of(card)])
    past.goes_out(hana).proposes(hana, "Soggy Biscuit")
    past.proposes(gus, "Captain Crumbs")
    for voter in (hana, gus):
        past.votes(voter, "Soggy Biscuit")
    story = f"/matches/{past.match.id}/"
    lobbies.return_to_lobby(past.night)
    lobbies.add_computer(past.night, Level.SHARP)
    _play(past.start(), leaving=MOVES_LEFT)
    for change in (changes.Pause(), changes.Resume(by_host=True), changes.Abandon()):
        matches.change_game(past.night, change, past.now)
    lobbies.return_to_lobby(past.night)
    _play(past.start_robots(), leaving=0)
    nights.close_night(past.id)
    delete_account(leaver, past.now)
    club = hana.clubs_made.get()
    rename_club(club, "Tuesday Things", by=hana)
    end_season(club, 1, by=hana)

    voting = Party(hana, gus, sara)
    voting.choose_decks(Deck.Kind.BUILT_IN)
    voting.play(hana, gus)
    voting.proposes(hana, "Wet Sock")
    things = Party(hana, gus, sara).start()
    turn = things.plays_whole_hand(hana, "things that hum").match.state.turn
    things.act(
        things.night,
        things.match.seat_of(gus.pk),
        Challenge(turn.number, 0, reason="None of them hums"),
    )
    _chat(things, gus, "Good luck with that", laughers=[gus, sara])
    robots = Party(hana, gus, sara).start_robots()
    _play(robots, leaving=MOVES_LEFT)
    Party(hana, gus).choose_decks(Deck.Kind.BUILT_IN)

    nickname = sara.nicknames.earliest("pk")
    file_report(sara, ReportTarget(Report.About.NICKNAME, nickname.pk, nickname.text), "Unkind")
    audit_log.dismiss_reports(mo, Report.objects.all())
    file_report(hana, ReportTarget(Report.About.CARD, card.pk, card.text), "Too sticky")
    people = {"host": hana, "guest": gus, "loser": sara, "moderator": mo, "administrator": stef}
    return {
        "format": FORMAT,
        "written_at": robots.now,
        "password": PASSWORD,
        "sessions": {who: session_of(user) for who, user in people.items()},
        "in_play": [things.id, robots.id],
        "voting": voting.id,
        "words": {
            story: [
                "things in old stories",
                "Which story?",
                "All of them",
                "Soggy Biscuit",
                "Gus 🐙",
                "שרה",
            ],
            things.url: ["things that hum", "None of them hums"],
            club.get_absolute_url(): ["Tuesday Things", "Season 1", "Moon Jam"],
            "/cards/": ["Moon Jam"],
            "/leaderboards/": ["Hana", "Gus 🐙", "שרה"],
            deck.get_absolute_url(): ["Pantry", "Crème brûlée"],
        },
    }


def _share_a_deck(owner, moderator):
    deck = deck_services.create_deck(owner, "Pantry")
    deck_services.add_cards(
        deck, [Entry("Crème brûlée", "🍮"), Entry('A "big" \\ spoon'), Entry("Oats")]
    )
    deck_services.submit_deck(deck)
    shared = Deck.objects.filter(pk=deck.pk)
    seal = review.seal_of_deck(shared.get(), list(deck.cards.all()))
    assert review.approve_decks(moderator, shared, [seal])
    return deck


def _argue(party, *, owner, challenger, judge, watcher):
    turn, seat_of = party.state.turn.number, party.match.seat_of
    party.act(party.night, seat_of(challenger.pk), Challenge(turn, 0, reason="Which story?"))
    party.act(party.night, seat_of(owner.pk), BeginPlea(turn, 0))
    party.act(party.night, seat_of(owner.pk), Plead(turn, 0, "All of them"))
    _chat(party, challenger, "He has a point", laughers=[challenger, judge, watcher])
    wait, voter = party.match.game.poll(party.state).wait, party.night.person(watcher.pk).attendee
    matches.change_game(party.night, changes.AudienceVote(wait, voter, True, 1), party.now)
    party.act(party.night, seat_of(judge.pk), ItFits(turn, 0))


def _chat(party, speaker, text, *, laughers):
    night = party.night
    shown = laughs.on_show(night.match)
    given = [laughs.new_laugh(night, user.pk, key) for user in laughers for key in shown]
    talk.store(night, [talk.new_line(night, speaker.pk, text, party.now, ())], given)


def _play(party, *, leaving):
    """Work the whole game out, and store all but its last few moves."""
    match, now, moves = party.match, party.now, []
    game, state = match.game, match.state
    while not game.result(state):
        due, seat, action = next_move(game, state, now)
        now = max(now, due)
        step = (
            game.act(state, frozenset([seat]), action, now) if action else game.expire(state, now)
        )
        moves.append((step, now, seat, action))
        state = step.state
    night = party.night
    for step, now, seat, action in moves[: len(moves) - leaving]:
        night = matches.record_move(night, step, now, action=action, seat=seat)
