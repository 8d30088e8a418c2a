"""Someone with a keyboard and a screen reader, and no pointer."""

from playwright.sync_api import expect

from tests.system.browser.people import LAPTOP, PASSWORD, Person

MOST_TABS = 30
WAY_TO = """control => {
  if (control === document.activeElement) return null;
  const position = control.compareDocumentPosition(document.activeElement);
  return position & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
}"""
# A model of a screen reader: once an update is in, it says what changed in each live region that
# was already there, the assertive ones first, and the whole region if that is atomic.
LISTEN = """
  window.heard = [];
  const LIVE = "[aria-live], [role=status], [role=log], [role=alert]";
  const words = node => node.nodeType === Node.TEXT_NODE ? node.data
    : node.ariaHidden || node.hidden ? "" : [...node.childNodes].map(words).join("");
  addEventListener("DOMContentLoaded", () => new MutationObserver(changes => {
    const said = new Map();
    for (const {type, target, addedNodes} of changes) {
      const region = (target.closest ? target : target.parentElement)?.closest(LIVE);
      if (!region?.checkVisibility()) continue;
      const changed = type === "childList" ? addedNodes : [target];
      const nodes = region.role === "status" ? [region] : changed;
      for (const node of nodes) said.set(node, region.ariaLive === "assertive");
    }
    for (const [node] of [...said].sort((a, b) => b[1] - a[1])) {
      const text = words(node).replace(/\\s+/g, " ").trim();
      if (text) heard.push(text);
    }
  }).observe(document.body, {subtree: true, childList: true, characterData: true}));
"""


class Typist(Person):
    def __init__(self, browser, url, name):
        super().__init__(browser, url, name, LAPTOP)
        self.page.add_init_script(LISTEN)
        self.keyboard = self.page.keyboard
        self.landing = self.page.get_by_role("heading", name="Your controls")

    def tabs_to(self, control):
        """Return how many presses it took."""
        expect(control).to_be_enabled()
        element = control.element_handle()
        for presses in range(MOST_TABS):
            if not (key := element.evaluate(WAY_TO)):
                return presses
            self.keyboard.press(key)
        raise AssertionError(f"Tab doesn't reach {control}")

    def presses(self, control, key="Enter"):
        presses = self.tabs_to(control)
        self.keyboard.press(key)
        return presses

    def taps(self, name):
        return self.presses(self.button(name))

    def ticks(self, card):
        return self.presses(self.card(card), "Space")

    def types(self, field, text):
        presses = self.tabs_to(self.page.get_by_label(field, exact=True).filter(visible=True))
        self.keyboard.type(text)
        return presses

    def signs_up(self):
        self.types("Username", self.name)
        self.types("Password", f"{PASSWORD}\n")

    def joins(self, path):
        self.page.goto(path)
        self.types("Your name", f"{self.name}\n")
        self.presses(self.page.get_by_role("link", name="Go to your controls"))

    def declares(self, category, cards):
        presses = sum(map(self.ticks, cards)) + self.types("Category", f"{category}\n")
        expect(self.table).to_contain_text(category)
        return presses

    def adds(self, card):
        self.ticks(card)
        self.taps("Add card")
        expect(self.card(card)).to_have_count(0)

    def hears(self):
        """What has been announced since this was last asked."""
        return self.page.evaluate("heard.splice(0)")
