"""Moments, notices, a solo game's menu, and a tap that gets no answer."""

import time

import pytest
from playwright.sync_api import expect

from tests.system.browser.line import Line
from tests.system.browser.scenes import deal, deal_robots, gather

pytestmark = pytest.mark.thorough

NOTES = """
  window.notes = [];
  window.OscillatorNode = class extends OscillatorNode {
    start(when) { notes.push(this.frequency.value); super.start(when); }
  };
"""
SILENT_UNTIL_A_KEY = """
  window.AudioContext = class {
    state = "suspended";
    async resume() {
      if (window.event?.type !== "keydown") return;
      this.state = "running";
      this.onstatechange();
    }
  };
"""
THUD, THE_LOGS_YES = 170, 523
CHIRP = 1175
ANOTHER_LINE = """() => {
  const other = document.querySelector(".laugh").cloneNode(true);
  other.dataset.line = "another";
  byId("table").append(other);
  tell("night:update", {news: true});
}"""
TWO_MOMENTS = "".join(
    f'<div id="moment-{n}" class="moment" hidden><div class="moment-scene">{n}</div></div>'
    for n in ("first", "second")
)


def moment(person):
    return person.page.locator(".moment:visible")


def stop_the_clock(person):
    person.page.clock.pause_at(time.time() + 1)


@pytest.fixture
def line(newcomer):
    line = Line(newcomer())
    gather([line.person])
    stop_the_clock(line.person)
    return line


def test_a_verdict_sounds_once_covers_no_control_and_goes_by_itself(people, newcomer):
    judge = Line(newcomer()).person
    judge.page.add_init_script(NOTES)
    first, second, _ = deal([*people[:2], judge])
    played = first.hand[:3]
    first.declares("items I'd rescue", played)
    second.taps(f"Challenge {played[0]}")
    if second.button("Challenge").is_visible():
        second.taps("Challenge")
    expect(judge.button("It fits")).to_be_visible()
    stop_the_clock(judge)
    judge.page.evaluate("notes.length = 0")

    judge.taps("It fits")

    expect(moment(judge)).to_contain_text("It fits!")
    expect(moment(judge)).to_have_css("pointer-events", "none")
    notes = judge.page.evaluate("notes")
    assert (notes.count(THUD), notes.count(THE_LOGS_YES)) == (1, 0)
    box = moment(judge).bounding_box()
    assert box["y"] + box["height"] <= judge.page.locator("#hand").bounding_box()["y"]
    judge.page.clock.run_for(2_400)
    assert moment(judge).count() == 0


def test_moments_take_turns(line):
    line.delivers(moment=TWO_MOMENTS)

    expect(moment(line.person)).to_have_text("first")
    line.person.page.clock.run_for(2_400)
    expect(moment(line.person)).to_have_text("second")


def test_a_moment_that_came_while_the_phone_slept_is_dropped(line):
    line.dead = list(line.sockets)
    line.person.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    line.delivers(moment=TWO_MOMENTS, status="Awake")

    expect(line.person.status).to_have_text("Awake")
    assert line.person.page.locator(".moment").count() == 0


def test_the_next_card_at_one_screen_clears_a_jinx(newcomer):
    leader = Line(newcomer()).person
    table = deal_robots([leader], [0, 0], ["one_screen"], at_screen=["Di", "Ed", "Flo"])
    table.until_a_spoken_repeat()
    stop_the_clock(leader)
    for name in ("Di", "Ed"):
        leader.card(name).check()
    leader.button("Name").press("Enter")
    expect(moment(leader)).to_contain_text("Jinx!")

    table.flip()

    assert moment(leader).count() == 0


def test_the_tv_asks_for_a_key_until_it_has_sound_and_says_when_the_night_is_over(people, newcomer):
    host, tv = people[0], newcomer().page
    path = gather([host])
    tv.add_init_script(SILENT_UNTIL_A_KEY)
    tv.goto(f"{path}tv/")
    hint = tv.get_by_text("press any key for sound")
    expect(hint).to_be_visible()
    tv.keyboard.press("Space")
    expect(hint).to_be_hidden()

    host.page.locator("#menu > summary").click()
    host.page.get_by_role("link", name="Close this night").click()
    host.taps("Close the night")

    expect(tv.get_by_role("heading")).to_have_text("That night is over")


def test_a_hosts_notice_covers_no_seat_and_moves_no_action(people):
    host, _ = deal(people[:2])
    places = [each.bounding_box() for each in (host.players, host.button("Pass"))]

    people[2].page.goto(host.page.url)
    people[2].field("Your name").fill("Cy")
    people[2].taps("Join")

    notice = host.page.locator(".at-the-door")
    expect(notice).to_contain_text("Cy is watching")
    assert [each.bounding_box() for each in (host.players, host.button("Pass"))] == places
    assert notice.bounding_box()["y"] >= places[0]["y"] + places[0]["height"]


def test_a_solo_player_pauses_and_invites_from_the_menu(people):
    solo = people[0]
    solo.page.goto("/try/")
    solo.page.locator("button[value=thing-thing]").click()
    expect(solo.connected).to_be_visible()
    for name in ("Pause", "Skip", "Invite"):
        expect(solo.page.get_by_role("button", name=name)).to_have_count(0)

    for name, shown in [("Skip", "skipped"), ("Pause", "paused")]:
        solo.page.locator("#menu > summary").click()
        solo.taps(name)
        expect(solo.log).to_contain_text(shown)
    expect(solo.button("Resume")).to_be_visible()
    solo.page.locator("#menu > summary").click()
    solo.taps("Invite friends")

    expect(solo.page.get_by_role("dialog", name="Invite friends")).to_be_visible()


def test_a_guest_who_is_logged_out_is_shown_the_way_back(people, newcomer):
    line = Line(newcomer())
    gather([people[0], line.person])
    line.person.context.clear_cookies()

    line.sockets[-1].close(code=4403)

    expect(line.person.page.get_by_text("you can get your seat back")).to_be_visible()


def test_a_tap_on_a_dead_line_is_answered_and_what_was_typed_stays(people, newcomer):
    line = Line(newcomer())
    first, _ = deal([line.person, people[0]])
    cards = first.hand[:2]
    for card in cards:
        first.card(card).check()
    first.field("Category").fill("items that hum")
    line.dies()
    stop_the_clock(first)

    first.taps("Play cards")
    first.page.clock.run_for(1_500)
    assert "hasn’t answered yet" in first.alert.inner_text()
    first.page.clock.run_for(7_000)
    expect(first.alert).to_contain_text("may not have arrived")
    first.page.clock.resume()

    expect(first.connected).to_be_visible()
    expect(first.field("Category")).to_have_value("items that hum")
    first.taps("Play cards")
    expect(first.table).to_contain_text("items that hum")


def test_a_slow_line_is_kept_and_a_second_tap_is_not_sent(line):
    host = line.person
    line.dead = list(line.sockets)

    for _ in range(2):
        host.button("Add computer player").press("Enter")
        host.page.clock.run_for(1_500)
    expect(host.alert).to_contain_text("hasn’t answered yet")
    line.delivers(status="At last")

    expect(host.alert).to_be_empty()
    assert sum("add_computer" in message for message in line.said) == 1
    assert len(line.sockets) == 1


def test_only_a_rise_in_a_lines_own_count_is_heard_as_a_laugh(people, newcomer):
    author = newcomer("Ann")
    author.allows_sound_and_motion()
    author.page.add_init_script(NOTES)
    _, second, _ = deal([author, *people[1:]])
    author.declares("items I'd rescue", author.hand[:2])
    chirps = f"notes.filter(hertz => hertz === {CHIRP}).length"

    second.laughs_at("items I'd rescue")
    expect(author.table.get_by_role("img", name="1 laugh")).to_be_visible()
    assert author.page.evaluate(chirps) == 1

    author.page.evaluate(ANOTHER_LINE)
    assert author.page.evaluate(chirps) == 1
