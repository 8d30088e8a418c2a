// Shows the moments that arrive, one after another, and takes each away again.
"use strict";

(() => {
  // moments.css fades a moment out just before these end.
  const MILLIS = 2300;
  const BRIEF_MILLIS = 1600;
  // In em, with its margins.
  const SCENE = { width: 19.5, height: 11 };
  const SMALLEST_TEXT = 12;
  let timer;
  let race;

  function showNext() {
    clearTimeout(timer);
    const moment = byId("moment").firstElementChild;
    if (!moment) return;
    const { dataset } = moment.firstElementChild;
    const size = Math.min(byId("moment").offsetWidth / SCENE.width, byId("moment").offsetHeight / SCENE.height);
    byId("moment").style.setProperty("--size", `${size}px`);
    // Nobody should have to type into a field that they can't see.
    const inTheWay = document.activeElement.matches(".felt input:not([type])");
    if (inTheWay || size < SMALLEST_TEXT) moment.classList.add("slim");
    moment.hidden = false;
    tell("night:moment", dataset.moment);
    timer = setTimeout(() => (moment.remove(), showNext()), "brief" in dataset ? BRIEF_MILLIS : MILLIS);
  }

  on("night:update", ({ detail }) => {
    const region = byId("moment");
    const newCard = currentRace() && currentRace() !== race;
    race = currentRace();
    const arrived = region.firstElementChild?.hidden;
    const missed = arrived && (!detail.news || document.hidden);
    // The server clears the way for a race, but at one screen a card is called without one.
    if (newCard || missed) region.replaceChildren();
    else if (arrived) showNext();
  });
})();
