"""The table fits a small phone, with the longest things that people can type."""

from playwright.sync_api import expect

from tests.browser.scenes import deal

SPILLS = """() => {
  const page = document.documentElement;
  return page.scrollWidth > innerWidth || page.scrollHeight > innerHeight;
}"""


def test_the_longest_words_move_no_action_off_a_phones_screen(people):
    for person, name in zip(people, ["W" * 24, "م" * 24, "語" * 24], strict=True):
        person.name = name
    first, second, third = deal(people)
    place = third.button("Pass").bounding_box()

    first.declares("W" * 120, first.hand[:6])
    added = second.hand[0]
    second.adds(added)
    first.taps(f"Challenge {added}")

    expect(third.button("It fits")).to_be_in_viewport(ratio=1)
    expect(third.status).to_be_in_viewport(ratio=1)
    expect(third.table.get_by_text(added, exact=True).first).to_be_in_viewport()
    assert third.button("Done").bounding_box() == place
    assert place["height"] >= 48
    assert not any(person.page.evaluate(SPILLS) for person in people)
