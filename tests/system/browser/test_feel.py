"""Sound, motion, the buzz, countdowns, icons, and what lies over the table."""

from contextlib import ExitStack
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.system.browser.line import Line
from tests.system.browser.scenes import deal, deal_robots, gather

SENSES = """
  window.felt = {notes: [], buzzes: 0, flights: [], locks: 0};
  window.OscillatorNode = class extends OscillatorNode {
    start(when) { felt.notes.push(this.frequency.value); super.start(when); }
  };
  navigator.vibrate = () => felt.buzzes++;
  navigator.wakeLock = {request: async () => (felt.locks++, window.lock = new EventTarget())};
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    const flight = animate.apply(this, how);
    if (this.matches(".in-flight")) {
      flight.currentTime = how[1].duration - 1;
      const {x, y, width, height} = this.getBoundingClientRect();
      felt.flights.push({x: x + width / 2, y: y + height / 2});
      flight.currentTime = 0;
    }
    return flight;
  };
"""
NO_CONTROLS = """document.addEventListener("DOMContentLoaded", () => {
  for (const part of document.querySelectorAll("#toasts, #menu, #connection, dialog")) {
    part.remove();
  }
  document.getElementById("actions").id = "elsewhere";
})"""


@pytest.fixture
def people(people):
    with ExitStack() as scripts:
        for person in people:
            person.allows_sound_and_motion()
            scripts.enter_context(person.page.add_init_script(SENSES))
        yield people


def felt(person, sense):
    return person.page.evaluate("sense => felt[sense]", sense)


def forget(person):
    person.page.evaluate("Object.assign(felt, {notes: [], buzzes: 0, flights: []})")


def touch(person):
    """Browsers allow sound and a buzz only after a tap."""
    expect(person.connected).to_be_visible()
    person.status.click()


def lands_on(flight, locator):
    box = locator.bounding_box()
    return 0 < flight["x"] - box["x"] < box["width"] and 0 < flight["y"] - box["y"] < box["height"]


@pytest.mark.thorough
def test_your_turn_buzzes_and_changes_the_title_until_you_have_moved(people):
    first, second, third = deal(people)
    title = second.page.title()
    for person in (second, third):
        touch(person)

    first.taps("Pass")

    expect(second.page).to_have_title(f"▶ Your move · {title}")
    expect(first.page).to_have_title(title)
    assert [felt(person, "buzzes") for person in (second, third)] == [1, 0]


@pytest.mark.thorough
def test_only_news_makes_a_sound_and_the_mute_is_remembered(people, newcomer):
    line = Line(newcomer())
    line.person.allows_sound_and_motion()
    line.person.page.add_init_script(SENSES)
    first, second, third = deal([*people[:2], line.person])
    touch(third)
    forget(third)
    first.declares("items I'd rescue", first.hand[:2])
    expect(third.log).to_contain_text("items I'd rescue")
    assert felt(third, "notes")

    third.page.reload()
    touch(third)
    line.dies()
    missed = second.hand[0]
    second.adds(missed)
    third.page.clock.run_for(9_000)
    expect(third.log).to_contain_text(f"added {missed}")
    assert felt(third, "notes") == felt(third, "flights") == []

    third.taps("Rules")
    third.taps("Mute sounds")
    third.page.reload()
    third.taps("Rules")
    expect(third.button("Mute sounds")).to_have_attribute("aria-pressed", "true")
    second.taps("Done")
    third.taps("Close")
    third.adds(third.hand[0])
    assert felt(third, "notes") == []


@pytest.mark.thorough
def test_cards_slide_to_the_table_unless_motion_is_reduced(people):
    first, second, third = deal(people)
    third.page.emulate_media(reduced_motion="reduce")

    first.declares("items I'd rescue", first.hand[:2])

    for person in (first, second):
        cards = person.table.get_by_role("listitem")
        expect(cards).to_have_count(2)
        assert all(map(lands_on, felt(person, "flights"), cards.all()))
        assert len(felt(person, "flights")) == 2
        expect(person.page.locator(".in-flight")).to_have_count(0)
    expect(third.table).to_contain_text("items I'd rescue")
    assert felt(third, "flights") == []


@pytest.mark.thorough
def test_a_new_bot_and_a_same_bot_sound_alike(people):
    ann, bo, _ = people
    table = deal_robots([ann, bo], [0, 0])
    touch(ann)
    seen, sounds = set(), set()

    while True:
        expect(ann.status).to_contain_text("flip")
        forget(ann)
        robot = table.flip()
        sounds.add(tuple(felt(ann, "notes")))
        if robot in seen:
            break
        seen.add(robot)
        table.christen()

    assert len(sounds) == 1
    assert sounds != {()}


@pytest.mark.thorough
def test_won_and_stolen_piles_travel_to_their_takers(people):
    leader = people[0]
    table = deal_robots([leader], [0, 0, 0], ["one_screen"], at_screen=["Di", "Ed", "Flo", "Gus"])

    def takes_a_pile(taker, call):
        forget(leader)
        leader.card(taker).check()
        leader.button(call).press("Enter")
        expect(table.center).to_contain_text(f"✓ {taker}")
        pile = table.piles.get_by_role("listitem").filter(has_text=taker)
        assert [lands_on(flight, pile) for flight in felt(leader, "flights")] == [True]

    table.until_a_spoken_repeat()
    takes_a_pile("Di", "Name")
    assert table.is_on_a_pile(table.flip())
    takes_a_pile("Gus", "Thing-a-ma-Bot")

    table.flip()
    assert leader.page.locator(".in-flight").count() == 0


@pytest.mark.thorough
def test_a_countdown_ignores_the_phones_clock(people, newcomer):
    right, wrong = people[0], newcomer()
    wrong.page.clock.install(time="2001-01-01")
    deal([right, wrong])

    def left(person):
        return int(person.page.get_by_role("timer").inner_text())

    for day in ("2001-01-01", "2090-06-06", "1990-01-01"):
        wrong.page.clock.set_system_time(day)
        before = left(right)
        wrong.page.clock.run_for(250)
        assert before + 2 >= left(wrong) >= left(right) - 2 > 0


@pytest.mark.thorough
def test_the_screen_is_kept_awake_again_after_the_page_was_hidden(people):
    host = people[0]
    gather([host])
    touch(host)
    assert felt(host, "locks") == 1

    host.page.evaluate("lock.dispatchEvent(new Event('release'))")
    host.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    assert felt(host, "locks") == 2


@pytest.mark.thorough
def test_a_screen_without_controls_follows_the_game_and_is_nobodys_turn(people):
    first, second = deal(people[:2])
    with second.page.add_init_script(NO_CONTROLS):
        second.page.reload()
    title = second.page.title()
    second.status.click()

    first.taps("Pass")

    expect(second.status).to_contain_text("Your turn!")
    expect(second.page.get_by_role("timer")).not_to_be_empty()
    assert (second.page.title(), felt(second, "buzzes")) == (title, 0)


@pytest.mark.thorough
def test_the_hosts_dialog_shows_refusals_and_closes_when_it_is_done_with(newcomer):
    host = newcomer()
    line = Line(host)
    gather([host])
    dialog = host.page.get_by_role("dialog", name="Host controls")
    touch(host)
    host_panel = """<form hx-ws:send><button name="kind" value="nonsense">Ask</button></form>
        <button data-closes>Finish</button>"""

    def opens():
        line.delivers(desk=host_panel)
        expect(host.page.locator("#desk")).to_contain_text("Finish")
        host.page.evaluate("document.getElementById('host-controls').showModal()")

    opens()
    host.taps("Ask")
    expect(dialog.get_by_role("alert")).to_contain_text("didn't understand")
    expect(host.alert).to_be_in_viewport(ratio=1)
    host.taps("Finish")
    expect(dialog).to_be_hidden()
    expect(host.alert).to_be_visible()

    opens()
    line.delivers(desk="")
    expect(dialog).to_be_hidden()


def test_the_manifest_and_its_icons_are_served(people):
    page = people[0].page
    page.goto("/")
    address = page.locator("[rel=manifest]").evaluate("link => link.href")
    manifest = page.evaluate("address => fetch(address).then(reply => reply.json())", address)
    icons = {icon["sizes"]: urljoin(address, icon["src"]) for icon in manifest["icons"]}
    icons["180x180"] = page.locator("[rel=apple-touch-icon]").get_attribute("href")
    measure = """async src => {
      const icon = Object.assign(new Image(), {src});
      await icon.decode();
      return `${icon.width}x${icon.height}`;
    }"""

    sizes = [page.evaluate(measure, icon) for icon in icons.values()]

    assert sizes == list(icons) == ["192x192", "512x512", "180x180"]
