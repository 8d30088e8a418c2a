// What was typed or ticked inside a `data-draft` element, kept across a reload of this tab.
"use strict";

(() => {
  const KEY = `thingsite-draft-${location.pathname}`;
  const inputs = () => [...document.querySelectorAll('[data-draft] input:not([type="hidden"])')];
  // Not a card's number, which means another card in the next game.
  const nameOf = (input) => input.id || input.ariaLabel || input.name;
  const partOf = (input) => (input.type === "checkbox" ? "checked" : "value");

  // Storage throws where the browser has been told to keep nothing.
  function keep() {
    const draft = inputs().map((input) => [nameOf(input), input[partOf(input)]]);
    try {
      sessionStorage.setItem(KEY, JSON.stringify(draft));
    } catch {}
  }

  function restore() {
    try {
      const draft = new Map(JSON.parse(sessionStorage.getItem(KEY)));
      for (const input of inputs()) {
        if (draft.has(nameOf(input))) input[partOf(input)] = draft.get(nameOf(input));
      }
    } catch {}
  }

  // A phone discards a hidden tab without another word.
  document.addEventListener("visibilitychange", () => document.hidden && keep());
  addEventListener("pagehide", keep);
  document.addEventListener("DOMContentLoaded", restore);
})();
