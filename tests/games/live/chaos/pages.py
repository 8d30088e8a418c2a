"""Reading from a page what can be pressed on it."""

import re
from functools import lru_cache
from html import unescape
from typing import NamedTuple

TAG = re.compile(r"<(/?(?:form|fieldset)|input|button)\b([^>]*)>")
ATTRIBUTE = re.compile(r'([\w:-]+)(?:="([^"]*)")?')


class Button(NamedTuple):
    fields: dict
    """What pressing it sends, before anything is typed or ticked."""
    boxes: list
    """The values of its form's enabled checkboxes that make up a list."""
    shown_from: int

    @property
    def kind(self):
        return self.fields["kind"]


def buttons(tab, *kinds):
    """The enabled buttons of these kinds that the tab shows now."""
    now = tab.party.clock.now()
    return [
        button
        for html in tab.regions.values()
        if "<form" in html
        for button in buttons_in(html)
        if button.kind in kinds and button.shown_from <= now
    ]


@lru_cache(maxsize=512)
def buttons_in(html):
    found, fields, boxes = [], {}, []
    form_shown = fieldset_disabled = False
    for tag, rest in TAG.findall(html):
        has = {name: unescape(value) for name, value in ATTRIBUTE.findall(rest)}
        if tag.endswith("form"):
            form_shown, fields, boxes = "hx-ws:send" in has and "hidden" not in has, {}, []
        elif tag.endswith("fieldset"):
            fieldset_disabled = "disabled" in has
        elif not form_shown or fieldset_disabled or "disabled" in has or "tabindex" in has:
            continue
        elif tag == "button":
            if "hidden" not in has or "data-from" in has:
                own = {has["name"]: has["value"]} if "name" in has else {}
                found.append(Button(fields | own, boxes, int(has.get("data-from", 0))))
        elif has["name"].endswith("[]"):
            boxes.append(has["value"])
        elif has.get("type") not in ("checkbox", "radio"):
            fields[has["name"]] = has.get("value", "")
    return found


def offered(tab, field):
    """The values among which the lobby's options let this field be chosen."""
    return re.findall(f'name="{re.escape(field)}" value="([^"]*)"', tab.regions["table"])


def card_names(tab):
    names = re.findall(r'name="cards\[\]" value="\d+" aria-label="([^"]*)"', tab.regions["hand"])
    return [unescape(name) for name in names]
