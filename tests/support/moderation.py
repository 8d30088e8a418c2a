"""Someone at the admin, who loads a page and then acts on what it showed."""

import re

from games.decks import services as deck_services
from games.models import Card, Deck, Report
from tests.support.cast import browser_of, read
from tests.support.decks import deck_of


class Dashboard:
    def __init__(self, user):
        self.browser = browser_of(user)
        self.seals = []

    def reads(self, path="/admin/"):
        page = self.browser.get(path)
        assert page.status_code == 200
        self.seals = re.findall(r'name="seal" value="(\w+)"', page.text)
        return read(page)

    def does(self, action, *things, **fields):
        meta = things[0]._meta
        fields |= {"action": action, "_selected_action": [each.pk for each in things]}
        path = f"/admin/{meta.app_label}/{meta.model_name}/"
        return read(self.browser.post(path, {"seal": self.seals, **fields}, follow=True))

    def approves(self, *things):
        self.reads()
        return self.does("approve", *things)


def card(text, **where):
    return Card.objects.get(text=text, **where)


def private_deck(owner, name, *texts):
    return deck_of(owner, *texts, name=name)


def submitted_deck(owner, name, *texts):
    deck = private_deck(owner, name, *texts)
    deck_services.submit_deck(deck)
    return Deck.objects.get(pk=deck.pk)


def reports(user, about, thing, reason=""):
    return browser_of(user).post(f"/report/{about}/{thing.pk}/", {"reason": reason}, follow=True)


def open_reports():
    return list(Report.objects.filter(settled_at=None).values_list("quoted", flat=True))
