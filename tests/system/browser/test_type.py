"""The typeface, measured in a browser."""

import json
from pathlib import Path

import pytest
from django.template import engines

from games.decks.faces import Face

DECKS = [Path(__file__).parents[3] / f"games/data/{name}.json" for name in ("things", "junior")]
MISFITS = """async ([cards, width]) => {
  document.body.innerHTML = cards;
  document.body.style.setProperty("--card-width", `${width}px`);
  await document.fonts.load('12px "Lilita One"');
  const misfits = { broken: [], small: [] };
  for (const thing of document.querySelectorAll(".thing")) {
    const isBroken = (word) => {
      const range = new Range();
      range.setStart(thing.firstChild, word.index);
      range.setEnd(thing.firstChild, word.index + word[0].length);
      return range.getClientRects().length > 1;
    };
    const { textContent: text, parentElement: card } = thing;
    const spills = card.scrollHeight > card.clientHeight;
    if (spills || [...text.matchAll(/[^ -]+/g)].some(isBroken)) misfits.broken.push(text);
    if (parseFloat(getComputedStyle(thing).fontSize) < 12) misfits.small.push(text);
  }
  return misfits;
}"""


@pytest.mark.thorough
def test_every_shipped_card_fits_unbroken(people):
    things = [thing for deck in DECKS for thing in json.loads(deck.read_text("utf-8"))]
    faces = [Face(text=thing["text"], emoji=thing.get("emoji", "")) for thing in things]
    template = engines["jinja2"].from_string("{% for f in faces %}{{ card_face(f) }}{% endfor %}")
    cards, page = template.render({"faces": faces}), people[0].page
    page.goto("/")

    for width in (75, 90, 144, 300):
        assert page.evaluate(MISFITS, [cards, width]) == {"broken": [], "small": []}, width
    assert page.evaluate(MISFITS, [cards, 70]) == {"broken": [], "small": ["Homesickness"]}
