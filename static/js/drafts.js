// What was typed or ticked inside a `data-draft` element, kept across a reload of this tab.
"use strict";

(() => {
  const KEY = `thingsite-draft-${location.pathname}`;
  const inputs = () => all("[data-draft] input");
  // Not a card's number, which means another card in the next game.
  const nameOf = (input) => input.id || input.ariaLabel || input.name;
  const partOf = (input) => (input.type === "checkbox" ? "checked" : "value");

  function keep() {
    const draft = inputs().map((input) => [nameOf(input), input[partOf(input)]]);
    withStorage(() => sessionStorage.setItem(KEY, JSON.stringify(draft)));
  }

  function restore() {
    const draft = new Map(JSON.parse(sessionStorage.getItem(KEY)));
    for (const input of inputs()) {
      if (draft.has(nameOf(input))) input[partOf(input)] = draft.get(nameOf(input));
    }
  }

  // A phone discards a hidden tab without another word.
  on("visibilitychange", () => document.hidden && keep());
  addEventListener("pagehide", keep);
  on("DOMContentLoaded", () => withStorage(restore));
})();
