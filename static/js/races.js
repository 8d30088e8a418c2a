// Fair races: reaction time from the moment that a card is painted, and keys.
"use strict";

(() => {
  let race;
  // Unknown for a card that came with the page, so the server's own measurement stands.
  let paintedAt;

  on("DOMContentLoaded", () => (race = currentRace()));
  on("htmx:after:ws:message", () => {
    if (race === currentRace()) return;
    const shown = (race = currentRace());
    paintedAt = undefined;
    // An animation frame runs just before the paint, and a task queued in it just after.
    requestAnimationFrame(() => setTimeout(() => shown === race && (paintedAt = performance.now())));
  });

  on("htmx:before:ws:request", ({ target, detail }) => {
    if (target.matches("[data-timed]") && paintedAt) {
      detail.body.reaction = Math.round(performance.now() - paintedAt);
    }
  });

  // iOS opens the keyboard only inside a tap, and only for a field that is already in the page.
  on("click", ({ target }) => {
    byId(target.closest("[data-opens-keyboard]")?.dataset.opensKeyboard)?.focus();
  });

  on("keydown", (event) => {
    const busy = event.target.closest("input:not([type]), dialog");
    if (busy || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // A layout in another script has no F, so there it is the key in the place of QWERTY's.
    const otherScript = /[^\p{Script=Latin}\p{Script=Common}]/u.test(event.key);
    const key = otherScript ? event.code.replace("Key", "") : event.key;
    const button = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]:enabled`);
    if (!button) return;
    event.preventDefault();
    button.click();
  });
})();
