// What a night's page needs and HTML can't do. It holds no game state.
"use strict";

(() => {
  const NOT_WELCOME = 4403;
  const ALERT_MILLIS = 7000;
  const DOUBLE_TAP_MILLIS = 450;
  const byId = (id) => document.getElementById(id);
  const on = (name, listener) => document.addEventListener(name, listener);

  // Plain http, as on home Wi-Fi, has no randomUUID, and htmx calls it on every send.
  let sends = 0;
  crypto.randomUUID ??= () => String(++sends);

  // Countdowns run by the server's clock, which comes with every update.
  let skew = 0;

  function tick() {
    const now = Date.now() + skew;
    for (const countdown of document.querySelectorAll("[data-ends]")) {
      // Someone whose answer is sent for them needs to see how long they have for that.
      const ends = document.querySelector("[data-presses-at]")?.dataset.pressesAt ?? countdown.dataset.ends;
      const left = Math.max(0, ends - now);
      countdown.textContent = Math.ceil(left / 1000);
      countdown.style.setProperty("--left", left / (ends - countdown.dataset.since));
    }
    for (const control of document.querySelectorAll("[data-from]")) {
      control.hidden = now < control.dataset.from;
    }
    for (const button of document.querySelectorAll("[data-presses-at]")) {
      if (now < button.dataset.pressesAt) continue;
      delete button.dataset.pressesAt;
      button.click();
    }
  }

  // Does something to each matching element when it first appears.
  const noticed = new WeakSet();
  const once = (selector, action) => {
    for (const element of document.querySelectorAll(selector)) {
      if (!noticed.has(element)) action(element);
      noticed.add(element);
    }
  };

  function afterUpdate() {
    skew = byId("clock").value - Date.now();
    tick();
    once("[data-focuses]", (marker) => {
      const field = byId(marker.dataset.focuses);
      field.focus();
      field.setSelectionRange(field.value.length, field.value.length);
    });
    once("[data-starts-at-top]", (element) => (element.closest("main").scrollTop = 0));
    once("[data-comes-into-view]", (element) => {
      // On a phone the keyboard is up, and scrolling could push the field behind it.
      const typing = document.activeElement.matches("input:not([type])");
      if (!typing) element.scrollIntoView({ block: "nearest", inline: "nearest" });
    });
    once("#alert p", (alert) => setTimeout(() => alert.remove(), ALERT_MILLIS));
  }

  on("DOMContentLoaded", () => {
    afterUpdate();
    setInterval(tick, 250);
  });
  on("htmx:after:ws:message", ({ detail }) => detail.message.json || afterUpdate());
  on("htmx:after:ws:request", () => byId("alert").replaceChildren());

  // A move can put a new button under the thumb, and the second half of a double tap would hit it.
  on("submit", ({ target }) => {
    const region = target.closest("#actions, #prompt, #controls, #table, #prize");
    region?.classList.add("just-tapped");
    setTimeout(() => region?.classList.remove("just-tapped"), DOUBLE_TAP_MILLIS);
  });

  on("htmx:after:ws:connection", () => (byId("offline").hidden = true));
  on("htmx:ws:close", (event) => {
    // The page that the server gives next says why this one is no longer welcome.
    if (event.detail.code === NOT_WELCOME) location.reload();
    else byId("offline").hidden = false;
  });
  on("htmx:ws:error", (event) => {
    if (event.target.hasAttribute("hx-ws:send")) {
      byId("alert").replaceChildren(byId("unsent").content.cloneNode(true));
    }
  });
  // htmx closes the socket when the page is hidden, and Back would bring the page back without it.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  on("keydown", (event) => {
    // The Enter that picks an input method's candidate is not one that sends. Safari says 229.
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  });
  on("change", ({ target }) => {
    for (const box of target.closest("[data-pick-one]")?.querySelectorAll(":checked") ?? []) {
      box.checked = box === target;
    }
  });
  on("click", ({ target }) => {
    byId(target.closest("[data-opens]")?.dataset.opens)?.showModal();
    if (target.closest("#alert")) byId("alert").replaceChildren();
    if (!target.closest("#menu") || target.closest("#menu button")) byId("menu").open = false;
  });
})();
