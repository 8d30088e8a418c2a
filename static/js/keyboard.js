// Where focus goes when its control is gone, ways past long rows of controls, and single keys.
"use strict";

(() => {
  const KEYS_OFF = "thingsite-keys-off";
  const menuButton = () => document.querySelector("#menu > summary");
  // The inside of a closed <details> still has boxes, so it takes a test of its own.
  const folded = (control) => control.closest("details:not([open]) > :not(summary)");
  const usable = (control) =>
    control.getClientRects().length && !control.matches(":disabled") && !folded(control);

  // Never on a move's button, which the second half of a double Enter would press.
  function land(place = byId("your-controls")) {
    (all("dialog[open] button")[0] ?? place)?.focus({ preventScroll: true });
  }

  let held;
  on("htmx:before:ws:message", () => (held = document.activeElement));
  on("night:update", () => {
    const moved = ![held, document.body].includes(document.activeElement);
    if (held && !moved && !usable(held)) land();
    held = null;
    for (const history of all(".history")) history.tabIndex = history.querySelector("p") ? 0 : -1;
  });

  // A dialog gives focus back to its opener, which is out of reach if that was in the menu.
  let opener;
  on("click", ({ target }) => {
    opener = target.closest("[data-opens]") ?? opener;
    if (target.closest("#door summary")) setTimeout(land);
  });
  document.addEventListener("close", () => opener && !usable(opener) && land(menuButton()), true);

  on("click", (event) => {
    if (!event.target.matches(".skip-link")) return;
    event.preventDefault();
    land();
  });

  // An open menu would cover whatever has the focus next.
  on("focusin", ({ target }) => target.closest("#menu") || byId("menu")?.removeAttribute("open"));
  on("keydown", ({ key, target }) => {
    if (key !== "Escape" || !target.closest("#menu")) return;
    byId("menu").open = false;
    menuButton().focus();
  });

  on("keydown", (event) => {
    const row = event.target.closest("[data-arrow-keys]");
    if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
    const boxes = [...row.querySelectorAll("input")];
    const at = boxes.indexOf(event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: boxes.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    boxes[to]?.focus();
  });

  // Dictation or a stray key would make a call, so these can be turned off (WCAG 2.1.4).
  let keysOff = false;
  withStorage((storage) => (keysOff = storage.getItem(KEYS_OFF) === "true"));

  function showKeys() {
    for (const toggle of all("[data-toggles-keys]")) toggle.setAttribute("aria-pressed", !keysOff);
    const [from, to] = keysOff ? ["aria-keyshortcuts", "data-key"] : ["data-key", "aria-keyshortcuts"];
    for (const button of all(`[${from}]`)) {
      button.setAttribute(to, button.getAttribute(from));
      button.removeAttribute(from);
    }
  }

  on("night:update", showKeys);
  on("click", ({ target }) => {
    if (!target.closest("[data-toggles-keys]")) return;
    keysOff = !keysOff;
    withStorage((storage) => storage.setItem(KEYS_OFF, keysOff));
    showKeys();
  });
})();
