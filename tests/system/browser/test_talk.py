"""Talk on real pages: the box, the panel, reactions, and reporting from the table."""

import pytest
from playwright.sync_api import expect

from games.models import Report
from tests.system.browser.people import LAPTOP, PHONE
from tests.system.browser.scenes import deal, deal_robots, gather

pytestmark = pytest.mark.thorough

SIDEWAYS = {"width": 667, "height": 320}
SMALL_WINDOW = {"width": 1000, "height": 700}
BOXES = """selector => [...document.querySelectorAll(selector)]
  .map(each => each.getBoundingClientRect().toJSON()).filter(box => box.width && box.height)"""
THE_GAME = "#table, #hand, #actions, #prompt, #status"


def transcript(person):
    return person.page.get_by_role("group", name="What people said")


def says(person, text):
    if not person.field("Message").is_visible():
        person.taps("Talk")
    person.field("Message").fill(text)
    person.taps("Send")
    expect(person.field("Message")).to_have_value("")


def as_host(person, button):
    person.page.locator("#menu > summary").click()
    for name in "Host controls", button, "Close":
        person.taps(name)


def overlap(one, other):
    sides = ("left", "right"), ("top", "bottom")
    return all(min(one[far], other[far]) - max(one[near], other[near]) > 1 for near, far in sides)


def test_a_sent_line_empties_its_box_and_a_refused_one_stays(people):
    ann, bo, _ = people
    gather([ann, bo])

    says(bo, "<i>Hello</i>")

    expect(bo.field("Message")).to_be_focused()
    expect(ann.page.get_by_text("<i>Hello</i>")).to_be_in_viewport()
    bo.field("Message").fill("a" * 141)
    bo.field("Message").press("Enter")
    expect(bo.alert).to_contain_text("140 characters")
    ann.taps("Host controls")
    ann.taps("Silence Bo")
    expect(bo.page.get_by_text("The host has silenced you for now")).to_be_visible()
    expect(bo.field("Message")).to_have_value("a" * 141)
    expect(bo.button("Send")).to_be_disabled()
    assert [bo.page.get_by_role(role).count() for role in ("status", "alert")] == [1, 1]
    expect(bo.log).to_have_count(1)


def test_talk_covers_nothing_of_the_game_and_moves_nothing(people, newcomer):
    ann, bo, _ = deal([newcomer("Ann"), *people[1:]])
    ann.declares("nice stuff", ann.hand[:2])
    sizes, before = (PHONE, SIDEWAYS, SMALL_WINDOW, LAPTOP), []
    for size in sizes:
        ann.page.set_viewport_size(size)
        before.append(ann.page.evaluate(BOXES, THE_GAME))
    says(bo, "A long line, " * 10)
    expect(transcript(ann)).to_contain_text("A long line")

    for size, game in zip(sizes, before, strict=True):
        ann.page.set_viewport_size(size)
        for _ in "shut", "open":
            talk = ann.page.evaluate(BOXES, "#talk, #talk-toggle, #reacting, #rising")
            assert ann.page.evaluate(BOXES, THE_GAME) == game, size
            assert not [(a, b) for a in talk for b in game if overlap(a, b)], size
            ann.taps("Talk")


def test_a_line_is_reported_and_struck_from_the_table(people):
    ann, bo, cy = deal(people)
    says(bo, "Rude line")
    expect(transcript(cy)).to_contain_text("Rude line")

    cy.taps("Talk")
    cy.taps("Report something said")
    cy.page.locator("summary", has_text="Report Rude line").click()
    cy.taps("Send report")
    expect(cy.page.get_by_text("The moderators have your report")).to_be_visible()
    cy.taps("Close")
    bo.taps("Report something said")
    expect(bo.page.get_by_role("dialog")).to_contain_text("Rude line")
    ann.taps("Talk")
    ann.taps("Strike or report something said")
    ann.taps("Strike Rude line")

    for person in people:
        expect(person.page.locator("body")).not_to_contain_text("Rude line")
    assert Report.objects.get().quoted == "Rude line"


def test_the_host_strikes_one_after_another_and_open_lists_follow(people):
    ann, bo, cy = deal(people)
    ann.declares("Rude category", ann.hand[:2])
    says(bo, "Rude line")
    expect(transcript(cy)).to_contain_text("Rude line")
    cy.taps("Talk")
    cy.taps("Report something said")
    cy.page.locator("summary", has_text="Report Rude line").click()
    ann.taps("Talk")
    ann.taps("Strike or report something said")
    place = ann.button("Strike Rude category").bounding_box()

    ann.taps("Strike Rude line")
    expect(ann.page.get_by_role("dialog")).not_to_contain_text("Rude line")
    assert ann.button("Strike Rude category").bounding_box() == pytest.approx(place, abs=1)
    ann.taps("Strike Rude category")

    for person in ann, cy:
        expect(person.page.get_by_role("dialog").get_by_text("(removed)")).to_have_count(2)
        expect(person.page.locator("body")).not_to_contain_text("Rude")


def test_a_silenced_player_is_offered_no_field_and_can_still_challenge(people):
    ann, bo, cy = deal(people)
    played = ann.hand[:2]
    ann.declares("nice stuff", played)
    bo.taps(f"Challenge {played[0]}")
    bo.types("Why not?", "Half a thought")
    as_host(ann, "Silence Bo")
    expect(bo.page.get_by_text("You can still play")).to_be_visible()
    expect(bo.field("Why not?")).to_be_hidden()
    expect(bo.page.get_by_text("A reason is optional")).to_be_hidden()
    bo.taps("Challenge")
    cy.taps("It fits")
    expect(bo.button("Challenge")).to_be_hidden()

    added = bo.hand[0]
    bo.adds(added)
    cy.challenges(added)
    expect(bo.button("No comment")).to_be_visible()
    for invitation in bo.field("Your case"), bo.button("Plead"), bo.page.get_by_text("Make your"):
        expect(invitation).to_be_hidden()

    as_host(ann, "Unsilence Bo")
    expect(bo.page.get_by_text("Make your case!")).to_be_visible()
    bo.pleads("It fits")


def test_a_reaction_is_gone_once_a_look_begins(people, newcomer):
    ann, bo = newcomer("Ann"), people[1]
    deal_robots([ann, bo], (0, 1))
    # Or it would fade by itself.
    ann.page.evaluate("window.setTimeout = () => 0")
    bo.taps("Talk")
    bo.taps("Applause")
    expect(ann.page.locator("#rising")).to_contain_text("👏")

    next(each for each in (ann, bo) if each.button("Flip").is_enabled()).taps("Flip")

    expect(ann.page.locator("#rising")).to_be_empty()


def test_a_computers_remark_leaves_the_strip_and_stays_in_the_panel(server, newcomer):
    ann = newcomer("Ann")
    ann.page.clock.install()
    ann.page.goto("/")
    ann.taps("Try it against the computer")
    ann.taps("Thing Thing")
    expect(ann.cards).to_have_count(7)
    # Two cards could share a rare tag, and then a computer would add to them and say nothing.
    ann.declares("my uncle's obsessions", ann.hand[:6])
    talk, remark = ann.page.locator("#talk"), transcript(ann).locator("p")
    expect(remark).to_have_count(1)
    expect(talk).to_have_css("opacity", "1")

    ann.page.clock.run_for(8_100)

    expect(talk).to_have_css("opacity", "0")
    ann.taps("Talk")
    expect(talk).to_have_css("opacity", "1")
    expect(remark).to_be_in_viewport()
