"""Thing-a-ma-Bots in the browser: a whole game typed, and a round in each other way."""

import json
import re

import pytest
from playwright.sync_api import expect

from games.models import Night, times
from games.models.times import millis
from games.nights import matches
from games.nights.loading import load_night
from games.rules import changes
from tests.system.browser.robots import start_one_screen
from tests.system.browser.scenes import SHORT_GAME, deal_robots


def says(person, name):
    person.page.keyboard.type(name)
    person.page.keyboard.press("Enter")


@pytest.mark.thorough
def test_a_whole_game_typed(people, thorough):
    ann, bo, _ = people
    table = deal_robots([ann, bo], None if thorough else SHORT_GAME)
    names, won, last = {}, 0, 58 if thorough else len(SHORT_GAME) - 2

    for flip in range(last + 1):
        robot = table.flip()
        if table.is_on_a_pile(robot):
            table.beats(bo, ann, "Thing-a-ma-Bot!")
            expect(table.center).to_contain_text(re.compile(r"✓ Bo.*– Ann.*\ss behind", re.DOTALL))
        elif robot in names:
            table.beats(bo, ann, "I know its name")
            expect(bo.field("Robot name")).to_be_focused()
            says(bo, names[robot].upper() + "x")
            says(ann, names[robot])
            expect(table.center).to_contain_text("✓ Bo")
            names, won = {}, flip + 1
            if flip < last:
                table.skip("That’s the round")
        elif flip < last:
            names[robot] = table.christen()
        else:
            table.skip("Look!")
            table.skip("A New-bot!")

    expect(ann.status).to_have_text("Bo wins!")
    places = ann.page.get_by_role("list", name="Places").get_by_role("listitem")
    expect(places).to_contain_text([f"{won} cards", "0 cards"])
    expect(ann.page.get_by_role("heading", name="The best names")).to_be_visible()
    ann.page.goto("/leaderboards/")
    ann.page.get_by_role("link", name="Thing-a-ma-Bots").click()
    expect(ann.page.get_by_role("rowheader")).to_contain_text(["Bo", "Ann"])


@pytest.mark.thorough
def test_the_browser_reports_its_reaction_and_an_input_method_keeps_its_enter(people, newcomer):
    ann, bo = people[0], newcomer("Bo")
    sent = []
    bo.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    table = deal_robots([ann, bo], [0, 1])
    table.flip()
    table.skip("Look!")
    ann.field("Robot name").fill("Bert")
    ann.taps("Name it")
    table.skip("Remember its")
    before_flip = bo.page.evaluate("performance.now()")
    table.flip()
    bo.page.evaluate("new Promise(requestAnimationFrame)")
    bo.page.wait_for_timeout(300)

    bo.page.keyboard.press("n")
    at_most = bo.page.evaluate("performance.now()") - before_flip
    expect(bo.button("Say it")).to_be_visible()
    keyboard = bo.context.new_cdp_session(bo.page)
    keyboard.send(
        "Input.imeSetComposition", {"text": "ろぼ", "selectionStart": 2, "selectionEnd": 2}
    )
    # Safari's Enter comes after the composition has ended, marked only by this key code.
    for composing in (True, False):
        enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
        keyboard.send("Input.dispatchKeyEvent", enter)
        if composing:
            keyboard.send("Input.insertText", {"text": "ロボ"})
    expect(bo.field("Robot name")).to_have_value("ロボ")
    assert not any("say_it" in frame for frame in sent)
    bo.page.keyboard.press("Enter")

    expect(bo.field("Robot name")).to_be_hidden()
    assert sum("say_it" in frame for frame in sent) == 1
    [call] = [json.loads(frame)["body"] for frame in sent if "know_it" in frame]
    assert 250 <= call["reaction"] <= at_most
    assert sent.count("pong") >= 3


@pytest.mark.thorough
def test_what_is_in_the_box_is_sent_when_the_time_is_up(people):
    ann, bo, _ = people
    table = deal_robots([ann, bo], [0, 0])
    name, _ = table.until_a_repeat()
    bo.taps("I know its name")
    expect(bo.status).to_contain_text("Type its name")
    bo.page.keyboard.type(name)

    bo.page.evaluate("() => { const {now} = serverClock; serverClock.now = () => now() + 45000; }")

    expect(ann.log).to_contain_text("Bo knew its name")


@pytest.mark.thorough
def test_a_race_that_is_run_again_empties_the_box(people):
    ann, bo, _ = people
    table = deal_robots([ann, bo], [0, 0])
    table.until_a_repeat()
    bo.taps("I know its name")
    expect(bo.status).to_contain_text("Type its name")
    bo.page.keyboard.type("Spagh")

    night = load_night(Night.objects.get().pk)
    matches.change_game(night, changes.Recover(), millis(times.now()))

    expect(bo.status).to_contain_text("Get ready")
    table.skip("Get ready")
    bo.taps("I know its name")
    expect(bo.field("Robot name")).to_be_focused()
    expect(bo.field("Robot name")).to_have_value("")


@pytest.mark.thorough
def test_a_name_is_laughed_at_on_its_tag(people):
    ann, bo, _ = people
    table = deal_robots([ann, bo], [0, 1])
    table.flip()
    name = table.christen()

    bo.taps(f"Laugh at {name}")

    expect(table.center.get_by_role("img", name="1 laugh")).to_be_visible()
    table.flip()
    expect(table.center).not_to_contain_text("😂")


@pytest.mark.thorough
@pytest.mark.parametrize(("width", "height", "least"), [(360, 640, 60), (667, 320, 56)])
def test_ten_piles_the_robot_and_the_buttons_are_in_view_together(newcomer, width, height, least):
    ann = newcomer("Ann")
    ann.page.set_viewport_size({"width": width, "height": height})
    table = deal_robots([ann], None, computers=9)
    table.flip()

    piles = table.piles.get_by_role("listitem").all()
    seats = ann.players.get_by_role("listitem").all()
    buttons = [ann.button(name) for name in ("Flip", "I know its name", "Thing-a-ma-Bot!")]
    assert (len(piles), len(seats)) == (10, 10)
    for each in (table.center.get_by_role("img"), ann.status, *piles, *seats, *buttons):
        expect(each).to_be_in_viewport(ratio=0.99)
    assert (
        min(min(pile.bounding_box()[side] for side in ("width", "height")) for pile in piles)
        >= least
    )
    assert min(button.bounding_box()["height"] for button in buttons) >= 48


@pytest.mark.thorough
def test_a_round_aloud_with_gestures(people):
    ann, bo, cy = people
    table = deal_robots(people, [0, 0], ["aloud", "body", "owed_cards"])
    robot = table.flip()
    table.skip("Look!")
    ann.page.locator("summary", has_text="Need an idea?").click()
    expect(ann.page.get_by_text("Or:")).to_be_visible()
    ann.taps("That’s its move")
    table.skip("Remember its move")
    assert table.flip() == robot

    table.beats(bo, cy, "I know its move")
    expect(bo.status).to_have_text("Do its move now!")
    ann.taps("Wrong")
    expect(cy.status).to_have_text("Do its move now!")
    ann.taps("Right")

    expect(ann.log).to_contain_text("Cy knew its move")
    expect(ann.log).to_contain_text("Oops! Bo owes a card. That wasn’t its move.")
    expect(bo.status).to_contain_text("That’s the round.")
    expect(table.center.get_by_role("img")).to_have_count(0)
    expect(ann.button("Thing-a-ma-Bot!")).to_be_disabled()
    assert table.is_on_a_pile(robot)


@pytest.mark.thorough
def test_in_the_same_name_game_a_name_outlasts_its_round(people):
    ann, bo, _ = people
    table = deal_robots([ann, bo], [0, 1, 1, 0, 0], ["typed", "same_name"])

    def knows(name):
        table.flip()
        bo.taps("I know its name")
        says(bo, name)
        expect(table.center).to_contain_text("✓ Bo")

    table.flip()
    carried_over = table.christen()
    table.flip()
    knows(table.christen())
    table.skip("That’s the round")
    table.flip()
    table.skip("Look!")
    expect(ann.status).to_contain_text("flip")
    expect(table.center).not_to_contain_text(carried_over)
    knows(carried_over)

    expect(table.center).to_contain_text(carried_over)


def test_a_round_on_one_screen_with_an_undo_and_a_duh(people):
    leader = people[0]
    table = start_one_screen(leader, ["Mia", "Ben"])
    robot = table.until_a_spoken_repeat()

    leader.card("Mia").check()
    leader.taps("Name")
    expect(leader.log).to_contain_text("Mia knew its name")
    assert table.is_on_a_pile(robot)
    leader.taps("Undo")
    expect(table.piles.get_by_role("img")).to_have_count(0)
    leader.taps("Flip")
    expect(leader.status).to_contain_text("Anyone remember?")
    leader.taps("Nobody remembers")

    expect(table.piles).to_contain_text("Duh")
    assert table.is_on_a_pile(robot)


@pytest.mark.thorough
def test_a_round_for_younger_players(people):
    leader, children = people[0], ["Ben", "Mia", "Zoe"]
    table = deal_robots([leader], [0, 0], ["one_screen", "younger"], at_screen=children)
    table.until_a_spoken_repeat()
    judge = children.pop((table.flips - 1) % 3)

    expect(leader.status).to_contain_text(f"{judge} judges")
    expect(leader.card(judge)).to_be_disabled()
    for child in children:
        leader.card(child).check()
    leader.taps("Name")

    expect(table.center).to_contain_text("Jinx!")
