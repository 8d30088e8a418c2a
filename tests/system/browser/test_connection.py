"""A phone always says whether it is connected, and finds its own way back to the table."""

import pytest
from playwright.sync_api import expect

from tests.system.browser.line import Line
from tests.system.browser.scenes import deal, gather

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
HANG_EVERY_ATTEMPT = """() => {
  window.attempts = 0;
  window.WebSocket = class extends EventTarget {
    static CONNECTING = 0;
    static OPEN = 1;
    readyState = 0;
    number = ++attempts;
    close() { this.readyState = 3; }
  };
}"""
WATCH_THE_PAGE = """() => {
  const text = document.createTreeWalker(document.getElementById("hand"));
  window.beingRead = [...document.querySelectorAll("#log p")];
  while (text.nextNode()) beingRead.push(text.currentNode);
  window.heard = [];
  window.disturbed = [];
  const everything = {subtree: true, childList: true, characterData: true};
  new MutationObserver(changes => {
    for (const change of changes) {
      const nodes = change.type === "childList" ? change.addedNodes : [change.target];
      heard.push(...[...nodes].map(node => node.textContent.trim()).filter(Boolean));
    }
  }).observe(document.getElementById("log"), everything);
  new MutationObserver(changes => {
    const removed = changes.flatMap(change => [...change.removedNodes]);
    disturbed.push(...removed.filter(node => beingRead.some(read => node.contains(read))));
  }).observe(document.body, everything);
}"""


def banner(person):
    return person.page.get_by_text("Reconnecting…")


def mark(person, state):
    return person.page.get_by_role("img", name=state, exact=True)


@pytest.fixture
def line(newcomer):
    """The line of someone who is alone in a lobby."""
    line = Line(newcomer())
    gather([line.person])
    return line


@pytest.mark.thorough
def test_a_socket_that_dies_in_silence_gets_a_banner_and_then_the_current_table(people, newcomer):
    line = Line(newcomer())
    first, second = deal([people[0], line.person])
    expect(mark(second, "Connected")).to_be_in_viewport()
    line.blocked = True
    line.dies()

    second.page.clock.run_for(9_000)

    assert banner(second).is_visible()
    assert mark(second, "Not connected").is_visible()
    first.declares("items I'd rescue", first.hand[:2])
    expect(second.table).not_to_contain_text("items I'd rescue")

    line.blocked = False
    second.page.clock.run_for(6_000)

    expect(second.table).to_contain_text("items I'd rescue")
    expect(banner(second)).to_be_hidden()
    expect(mark(second, "Connected")).to_be_visible()
    second.adds(second.hand[0])


@pytest.mark.thorough
def test_a_phone_that_slept_for_two_minutes_wakes_in_its_seat(people, newcomer):
    line = Line(newcomer())
    first, second, third = deal([*people[:2], line.person])
    hand = third.hand
    third.card(hand[0]).check()
    line.dies()
    first.declares("items I'd rescue", first.hand[:2])
    added = second.hand[0]
    second.adds(added)

    third.page.clock.fast_forward("02:00")
    third.page.evaluate(WAKE)
    third.page.clock.run_for(5_000)

    expect(third.table).to_contain_text(added)
    expect(third.page.get_by_role("timer")).not_to_have_text("0")
    assert third.hand == hand
    third.taps("Add card")
    expect(first.log).to_contain_text(f"{third.name} added {hand[0]}")


def test_a_quiet_line_that_answers_its_heartbeat_is_left_alone(line):
    page = line.person.page
    page.evaluate(
        """() => document.addEventListener("htmx:after:ws:message", ({detail}) => {
          if (detail.message.json?.now) document.body.dataset.answered = true;
        })"""
    )
    for _ in range(3):
        page.evaluate("delete document.body.dataset.answered")
        page.clock.fast_forward(4_500)
        expect(page.locator("[data-answered]")).to_be_attached()

    assert len(line.sockets) == 1
    expect(banner(line.person)).to_be_hidden()
    expect(line.person.alert).to_be_empty()


@pytest.mark.thorough
@pytest.mark.sweep
@pytest.mark.parametrize("waking", [WAKE, "dispatchEvent(new Event('online'))"])
def test_waking_checks_the_line_at_once(line, waking):
    sent = line.person.page.evaluate(
        f"""() => {{
          const sent = [];
          WebSocket.prototype.send = message => sent.push(message);
          {waking};
          return sent;
        }}"""
    )

    assert sent == ["beat"]


@pytest.mark.thorough
def test_an_attempt_that_hangs_is_given_up_and_a_tap_meanwhile_is_not_lost_in_silence(line):
    host = line.person
    host.page.evaluate(HANG_EVERY_ATTEMPT)
    line.dies()
    host.page.clock.run_for(9_000)

    host.page.get_by_role("radio", name="Thing-a-ma-Bots").check()
    host.page.clock.run_for(6_000)

    expect(host.alert).to_contain_text("that wasn’t sent")
    assert host.page.evaluate("attempts") >= 2


@pytest.mark.thorough
def test_a_socket_that_is_not_welcome_asks_the_server_why(line):
    page = line.person.page
    path = page.url

    with page.expect_request(f"{path}?closed"):
        line.sockets[-1].close(code=4403)


@pytest.mark.thorough
def test_someone_elses_move_leaves_a_screen_reader_in_its_place_and_is_heard_once(people):
    first, second, third = deal(people)
    first.declares("items I'd rescue", first.hand[:2])
    expect(third.log).to_contain_text("items I'd rescue")
    ticked, reading = third.hand[1], third.hand[4]
    third.card(ticked).check()
    third.card(reading).focus()
    third.page.evaluate(WATCH_THE_PAGE)

    added = second.hand[0]
    second.adds(added)
    expect(third.log).to_contain_text(f"added {added}")

    expect(third.card(ticked)).to_be_checked()
    expect(third.card(reading)).to_be_focused()
    assert third.page.evaluate("disturbed.length") == 0
    assert third.page.evaluate("heard") == [f"{second.name} added {added}."]
    for role in ("status", "log", "alert"):
        expect(third.page.get_by_role(role, include_hidden=True)).to_have_count(1)


@pytest.mark.thorough
def test_buttons_look_out_of_use_until_a_hold_is_lifted_or_its_socket_is_replaced(line):
    host = line.person
    button = host.button("Add computer player")
    line.delivers(alert='<p class="on-hold">Play is on hold.</p>')

    host.alert.click()

    expect(button).to_have_css("border-top-style", "dashed")
    line.blocked = True
    line.sockets[-1].close()
    expect(host.alert).to_be_empty()
    expect(host.page.get_by_text("Reconnecting…")).to_be_visible()
    expect(button).to_have_css("border-top-style", "dashed")
    line.blocked = False
    host.page.clock.run_for(9_000)
    expect(button).to_have_css("border-top-style", "solid")
