// What the scripts of a night's page share. None of them holds game state or names a game.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const on = (name, listener) => document.addEventListener(name, listener);
const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
const currentRace = () => document.querySelector("[data-race]")?.dataset.race;

// :has() arrived in the oldest version of each browser that the site is written for. Any older
// one is shown a sentence in place of the page, and must not count as present at the table.
if (CSS.supports("selector(:has(a))")) document.documentElement.classList.add("supported");
else on("htmx:before:ws:connection", (event) => event.preventDefault());

// Calls `action` with each matching element when it first appears, and with whether that is news:
// it isn't if it came with the page, or happened while the phone was offline or asleep.
function onArrival(selector, action) {
  const noticed = new WeakSet();
  on("night:update", ({ detail }) => {
    for (const element of all(selector)) {
      if (noticed.has(element)) continue;
      noticed.add(element);
      action(element, detail.news);
    }
  });
}

// Storage throws where the browser has been told to keep nothing, and a switch must still work.
function withStorage(use) {
  try {
    use(localStorage);
  } catch {}
}

// Plain http, as on home Wi-Fi, has no randomUUID, and htmx calls it on every send.
{
  let sends = 0;
  crypto.randomUUID ??= () => String(++sends);
}
