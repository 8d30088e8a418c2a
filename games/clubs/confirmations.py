"""Letting another browser in as a guest: how far it reaches, who is told, and ending it.

A host's word is good for their own club alone. The browser is the guest wholly once an organizer
of each of the guest's clubs has confirmed it, or an administrator has.
"""

import hashlib
import secrets
from datetime import datetime
from functools import partial

from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts import event_log
from accounts.models import Reach, User
from accounts.newcomers import let_in
from games.clubs.known_guests import active_guests
from games.errors import Refused
from games.models import Club, Confirmation, GuestBrowser, Membership, Night, times
from games.models.browsers import BROWSER_CODE_LENGTH, DEVICE_LINK_LASTS, GuestBrowserQuerySet
from games.models.nights import CODE_LETTERS
from games.models.times import millis, moment
from games.versions import announce_log_out, refresh_nights

BROWSER = "browser"
"""The session's key for its `GuestBrowser`. The browser in which a guest began has none."""
RETURN_SEEN = "return-seen"
"""The session's key for the time of the latest confirmation that this browser knows of."""
Way = GuestBrowser.Way


def recognize(user: User, session: SessionBase) -> bool:
    """Give `user` the reach of this session's browser. False if that browser has been ended."""
    if not user.is_guest or BROWSER not in session:
        return True
    if not (browser := own_browser(user, session)):
        return False
    user.reach = reach_of_browser(browser)
    return True


def reach_of_browser(browser: GuestBrowser) -> Reach | None:
    if browser.whole:
        return None
    places = list(browser.confirmations.values_list("club", "night"))
    return Reach(
        browser.pk,
        clubs=frozenset(club for club, _ in places if club),
        nights=frozenset(night for _, night in places if night),
    )


def own_browser(guest: User, session: SessionBase) -> GuestBrowser | None:
    return guest.browsers.filter(pk=session[BROWSER]).first() if BROWSER in session else None


def log_in(request: HttpRequest, browser: GuestBrowser) -> None:
    assert browser.guest
    before = request.session.get(BROWSER) if request.user == browser.guest else None
    let_in(request, browser.guest)
    request.session[BROWSER] = browser.pk
    if before != browser.pk:
        request.session[RETURN_SEEN] = millis(times.now())
        GuestBrowser.objects.filter(pk=before or 0).update(session_key="")
    # After one user has replaced another, the session has no key until it is saved.
    request.session.save()
    GuestBrowser.objects.filter(pk=browser.pk).update(session_key=request.session.session_key)


@transaction.atomic
def new_browser(guest: User | None) -> GuestBrowser:
    """It reaches nothing yet."""
    browser = GuestBrowser.objects.create(guest=guest, code=_new_code(), created_at=times.now())
    browser.family = browser.pk
    browser.save(update_fields=["family"])
    return browser


@transaction.atomic
def confirm_at(browser: GuestBrowser, night: Night, *, by_organizer: bool) -> None:
    _lock(browser)
    browser.confirmations.create(club_id=night.club_id, night=night, by_organizer=by_organizer)
    _note_confirmation(browser, Way.HOST, night, whole=by_organizer and _has_every_word(browser))


def needs_confirming(guest: User, night: Night) -> bool:
    """The guest has a past at this night or its club, which is out of this browser's reach."""
    if not guest.reach or _confirmations_at(guest.reach, night).exists():
        return False
    there = Q(night=night) | Q(night__club=night.club_id or 0)
    belonged = guest.memberships.filter(club=night.club_id or 0)
    return guest.attendances.filter(there).exists() or belonged.exists()


def extend_reach(guest: User, night: Night) -> None:
    """Where the guest has never been, there is nothing of theirs to give away."""
    if needs_confirming(guest, night):
        raise Refused("One of this night's hosts has to confirm that it's you.")
    if guest.reach and not _confirmations_at(guest.reach, night).filter(night=night).exists():
        Confirmation.objects.create(browser_id=guest.reach.browser, club=night.club, night=night)


def clubs_of(guest: int | None) -> QuerySet[Club]:
    """Those where they have a past, which leaving a club does not take out of their history."""
    belongs = Membership.objects.active().filter(user=guest)
    came = Night.objects.filter(attendees__user=guest, attendees__admitted_after__isnull=False)
    return Club.objects.filter(Q(pk__in=belongs.values("club")) | Q(pk__in=came.values("club")))


def clubs_to_ask(browser: GuestBrowser) -> QuerySet[Club]:
    """Those of the guest's clubs whose organizers have yet to confirm it."""
    given = browser.confirmations.filter(by_organizer=True, club__isnull=False)
    return clubs_of(browser.guest_id).exclude(pk__in=given.values("club"))


def find_for_organizer(organizer: User, code: str) -> tuple[GuestBrowser, list[Club]] | None:
    """The partly confirmed browser with this code, and the clubs for which they can confirm it."""
    partly = GuestBrowser.objects.filter(whole=False, guest__in=active_guests())
    if browser := partly.filter(code=_letters(code)).select_related("guest").first():
        organized = Membership.objects.of(organizer).organizers().values("club")
        theirs = clubs_of(browser.guest_id).filter(pk__in=organized)
        if clubs := list(theirs.select_related("maker").order_by("pk")):
            return browser, clubs
    return None


@transaction.atomic
def confirm_for_clubs(browser: GuestBrowser, clubs: list[Club]) -> None:
    """On the word of an organizer of each."""
    _lock(browser)
    for club in clubs:
        browser.confirmations.get_or_create(club=club, night=None, by_organizer=True)
    _note_confirmation(browser, Way.ORGANIZER, whole=_has_every_word(browser))


@transaction.atomic
def confirm_wholly(guest: User, code: str, *, alone: bool = False) -> None:
    """On an administrator's word. `alone` ends the other browsers that were let in."""
    if not active_guests().filter(pk=guest.pk).exists():
        raise Refused("Only a guest who isn't banned can be confirmed.")
    found = GuestBrowser.objects.waiting().filter(guest=None) | guest.browsers.filter(whole=False)
    if not (browser := found.filter(code=_letters(code)).first()):
        raise Refused("No browser that is waiting to be this guest has that code.")
    if alone:
        _end(guest.browsers.exclude(pk=browser.pk))
    _lock(browser)
    browser.guest = guest
    _note_confirmation(browser, Way.ADMINISTRATOR, whole=True)


@transaction.atomic
def make_device_link(guest: User, session: SessionBase) -> str:
    """The token that lets a second device in. It replaces any that is still unused."""
    own = own_browser(guest, session)
    if BROWSER in session and not (own and own.whole):
        raise Refused("Only a browser that is wholly confirmed can do that.")
    if own:
        # Or a link made just as this browser was being ended would outlive it.
        _lock(own)
    token = secrets.token_hex(16)
    guest.browsers.exclude(link="").delete()
    guest.browsers.create(
        family=own.family if own else 0, code=_new_code(), link=_hash(token), created_at=times.now()
    )
    return token


def find_device_link(token: str) -> GuestBrowser | None:
    fresh = GuestBrowser.objects.filter(created_at__gt=times.now() - DEVICE_LINK_LASTS)
    return fresh.filter(link=_hash(token), guest__in=active_guests()).first()


@transaction.atomic
def use_device_link(browser: GuestBrowser) -> bool:
    """Of two who use it at once, only one can blank it."""
    if not GuestBrowser.objects.filter(pk=browser.pk).exclude(link="").update(link=""):
        return False
    browser.link = ""
    _note_confirmation(browser, Way.LINK, whole=True)
    return True


def newer_browsers(guest: User, session: SessionBase) -> GuestBrowserQuerySet:
    """Those that this one is told of and can end, earliest first.

    So an intruder can't end the original, nor learn of or end one that reaches further than it.
    """
    newer = guest.browsers.exclude(confirmed_at=None).after(own_browser(guest, session))
    if reach := guest.reach:
        beyond = Confirmation.objects.filter(browser__guest=guest).exclude(
            Q(club__in=reach.clubs) | Q(club=None, night__in=reach.nights)
        )
        newer = newer.filter(whole=False).exclude(pk__in=beyond.values("browser"))
    return newer.select_related("night__creator").order_by("confirmed_at", "pk")


def unseen_browser(guest: User, session: SessionBase) -> GuestBrowser | None:
    """One that has been let in as this guest, unknown to this one."""
    if not guest.is_guest:
        return None
    seen = moment(session.get(RETURN_SEEN, 0))
    return newer_browsers(guest, session).filter(confirmed_at__gt=seen).first()


@transaction.atomic
def end_browser(browser: GuestBrowser) -> None:
    """With it go its sockets, and any second device or link that it may have made."""
    event_log.note("User %s logged out another browser", browser.guest_id)
    _end(GuestBrowser.objects.filter(guest=browser.guest_id, family=browser.family), browser.pk)


def unused_browsers(before: datetime) -> QuerySet[GuestBrowser]:
    """One that has logged out is kept for a while, so that the older ones still hear of it."""
    old = GuestBrowser.objects.filter(created_at__lt=before).exclude(confirmed_at__gt=before)
    return old.exclude(session_key__in=Session.objects.values("pk"))


def _end(browsers: QuerySet[GuestBrowser], first: int = 0) -> None:
    browsers = browsers.filter(pk__gte=first)
    refresh_nights(Night.objects.filter(return_requests__browser__in=browsers))
    list(browsers.select_for_update().order_by("pk"))
    # Read again, for a link that one of them made before it was locked.
    sessions = list(browsers.exclude(session_key="").values_list("session_key", flat=True))
    browsers.delete()
    Session.objects.filter(pk__in=sessions).delete()
    for session in sessions:
        transaction.on_commit(partial(announce_log_out, session))


def _lock(browser: GuestBrowser) -> None:
    try:
        browser.refresh_from_db(from_queryset=GuestBrowser.objects.select_for_update(no_key=True))
    except GuestBrowser.DoesNotExist:
        raise Refused("That browser has just been logged out.") from None


def _has_every_word(browser: GuestBrowser) -> bool:
    return not clubs_to_ask(browser).exists()


def _note_confirmation(
    browser: GuestBrowser, way: str, night: Night | None = None, *, whole: bool
) -> None:
    browser.whole |= whole
    # In whole milliseconds, as a session remembers it.
    browser.confirmed_at, browser.way, browser.night = moment(millis(times.now())), way, night
    browser.save(update_fields=["guest", "whole", "confirmed_at", "way", "night"])
    event_log.note("User %s was confirmed in another browser (%s)", browser.guest_id, way)


def _confirmations_at(reach: Reach, night: Night) -> QuerySet[Confirmation]:
    """From the database, because the first half of a double tap may have added one."""
    there = Q(night=night) | Q(club=night.club_id or 0)
    return Confirmation.objects.filter(there, browser=reach.browser)


def _new_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(BROWSER_CODE_LENGTH))
        if not GuestBrowser.objects.filter(code=code).exists():
            return code


def _letters(code: str) -> str:
    return "".join(filter(str.isalpha, code)).upper()


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
