"""What a page shows of talk, which reaches it in pieces."""

import re

from tests.support.pages import Page, regions_in


def lines_on(tab):
    shown = []
    for regions in map(regions_in, tab.messages):
        if "lines" in regions:
            shown = []
        html = regions.get("lines") or regions.get("said") or ""
        lines = re.findall(r"<span><b>.*?</p>", html)
        shown += [Page({"line": line}).text("line") for line in lines]
    return shown


def messages_with(tab, region):
    return [message for message in tab.messages if region in regions_in(message)]


async def says(tab, text, **fields):
    tab.regions.pop("alert", None)
    await tab.sends("say", text=text, **fields)
    await tab.party.waits(0.25)


async def reacts(tab, emoji="clap"):
    tab.regions.pop("alert", None)
    await tab.sends("react", emoji=emoji)
    await tab.party.waits(0.25)


async def argue(party):
    """Bo challenges a card of Ann's, and she pleads. Return them in turn order, with the judge."""
    first, second, third = await party.deals("Ann", "Bo", "Cy")
    await first.plays("declare", cards=first.hand[:2], category="nice stuff")
    await second.plays("challenge", card=second.table[0], reason="Rude  reason")
    await first.plays("plead", challenge=0, plea="Rude plea")
    return first, second, third
