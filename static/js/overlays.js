// What lies over the table: refusals, dialogs and the menu.
"use strict";

(() => {
  const ALERT_MILLIS = 7000;
  const ANNOUNCEMENT_MILLIS = 4000;
  const PASSING = "#alert p:not(.on-hold, #still-waiting)";
  const clearAlert = () => all(PASSING)[0]?.remove();

  onArrival(PASSING, (alert) => setTimeout(() => alert.remove(), ALERT_MILLIS));
  on("htmx:after:ws:request", clearAlert);
  // The next socket may reach a server that never knew of the hold, and so would never lift it.
  on("htmx:ws:close", () => all("#alert .on-hold")[0]?.remove());
  onArrival("#announcement p", (line) => setTimeout(() => line.remove(), ANNOUNCEMENT_MILLIS));

  function say(template) {
    // A hold already says why nothing happens, and only the server lifts it.
    if (all("#alert .on-hold").length) return;
    const sentence = byId(template).content.firstElementChild.cloneNode(true);
    byId("alert").replaceChildren(sentence);
    if (sentence.matches(PASSING)) setTimeout(() => sentence.remove(), ALERT_MILLIS);
  }

  on("htmx:ws:error", ({ target }) => target.hasAttribute("hx-ws:send") && say("unsent"));
  on("night:tap", ({ detail }) => (detail ? say(detail) : byId("still-waiting")?.remove()));

  // Everything outside a modal dialog is dimmed and hidden from screen readers, so these go inside.
  on("DOMContentLoaded", () => {
    const toasts = byId("toasts");
    if (!toasts) return;
    const home = toasts.parentElement;
    new MutationObserver(() => {
      const place = all("dialog[open]").at(-1) ?? home;
      if (toasts.parentElement !== place) place.append(toasts);
    }).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  });

  on("night:update", () => {
    if (byId("desk")?.childElementCount === 0) byId("desk").closest("dialog").close();
  });

  on("click", ({ target }) => {
    if (target.closest("[data-closes]")) target.closest("dialog")?.close();
    if (!target.closest("#menu") || target.closest("#menu button:not([aria-pressed])")) {
      byId("menu")?.removeAttribute("open");
    }
    byId(target.closest("[data-opens]")?.dataset.opens)?.showModal();
    if (target.closest("#alert")) clearAlert();
  });
})();
