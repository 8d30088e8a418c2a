// Countdowns, and the controls that appear or press themselves at a time that the server set.
"use strict";

(() => {
  const TICK_MILLIS = 250;

  function tick() {
    const now = serverClock.now();
    for (const countdown of all("[data-ends]")) {
      // Someone whose answer is sent for them needs to see how long they have for that.
      const ends = all("[data-presses-at]")[0]?.dataset.pressesAt ?? countdown.dataset.ends;
      const left = Math.max(0, ends - now);
      const seconds = String(Math.ceil(left / 1000));
      if (countdown.textContent !== seconds) countdown.textContent = seconds;
      countdown.style.setProperty("--left", left / (ends - countdown.dataset.since));
    }
    for (const control of all("[data-from]")) {
      control.hidden = now < control.dataset.from;
    }
    for (const button of all("[data-presses-at]")) {
      if (now < button.dataset.pressesAt) continue;
      delete button.dataset.pressesAt;
      button.click();
    }
  }

  on("DOMContentLoaded", () => setInterval(tick, TICK_MILLIS));
  on("night:update", tick);
})();
