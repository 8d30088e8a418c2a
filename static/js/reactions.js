// Reactions, which rise and fade. The next batch would replace them, so they are moved aside.
"use strict";

(() => {
  const RISE_MILLIS = 1800;
  const AT_ONCE = 3;
  let race;

  on("night:update", ({ detail }) => {
    const rising = byId("rising");
    const arrived = all("#reactions > *");
    byId("reactions").replaceChildren();
    if (race !== currentRace()) rising.replaceChildren();
    race = currentRace();
    if (!detail.news) return;
    for (const reaction of arrived) {
      rising.append(reaction);
      all(`#rising [data-reaction="${reaction.dataset.reaction}"]`).at(-1 - AT_ONCE)?.remove();
      setTimeout(() => reaction.remove(), RISE_MILLIS);
    }
  });
})();
