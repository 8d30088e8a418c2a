// Cards and piles that travel. Only a copy moves, so the table is right from the first frame.
"use strict";

(() => {
  const CARD_MILLIS = 320;
  const PILE_MILLIS = 520;
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const boxOf = (element) => element.getBoundingClientRect();

  let before = { places: new Map(), piles: [] };
  const mayMove = (news) => news && !still.matches && !document.hidden && before.race === currentRace();

  function fly(card, from, to, duration) {
    if (!from.width || !to.width) return;
    const copy = document.createElement("span");
    copy.className = `${card.className} in-flight`;
    copy.inert = true;
    copy.setAttribute("aria-hidden", "true");
    copy.append(...card.cloneNode(true).children);
    // A player's chip is wider than a card, and a card in a crowded row is lower.
    const width = (box) => Math.min(box.width, box.height * 2);
    const size = Math.max(width(from), width(to));
    copy.style.setProperty("--card-width", `${size}px`);
    const at = (box) => ({
      translate: `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)`,
      scale: width(box) / size,
    });
    document.body.append(copy);
    const flight = copy.animate([at(from), at(to)], { duration, easing: "ease-in-out" });
    flight.onfinish = flight.oncancel = () => copy.remove();
  }

  on("htmx:before:ws:message", ({ detail }) => {
    if (detail.message.json || still.matches) return;
    before = {
      race: currentRace(),
      places: new Map(all("[data-place]").map((place) => [place.id, boxOf(place)])),
      piles: all("[data-pile]").map((pile) => ({ card: pile.cloneNode(true), box: boxOf(pile) })),
    };
  });

  // Nothing may fly across a card that people are racing to recognize.
  on("night:update", () => {
    if (before.race !== currentRace()) for (const copy of all(".in-flight")) copy.remove();
  });

  onArrival("[data-arrives-from]", (element, news) => {
    const from = element.dataset.arrivesFrom.split(" ").map((id) => before.places.get(id)).find(Boolean);
    if (!from || !mayMove(news)) return;
    for (const entrance of element.getAnimations()) entrance.finish();
    const card = element.querySelector(".card");
    fly(card, from, boxOf(card), CARD_MILLIS);
    element.animate({ opacity: [0, 0] }, CARD_MILLIS);
  });

  onArrival("[data-moves-pile]", ({ dataset }, news) => {
    if (!mayMove(news)) return;
    const named = (name) => all(`[data-pile="${name}"]`);
    // Piles can share a name, and then the one that moved is the one that is no longer there.
    const gone = ({ card }) => !named(dataset.movesPile).some((pile) => pile.isEqualNode(card));
    const candidates = before.piles.filter(({ card }) => card.dataset.pile === dataset.movesPile);
    const moved = candidates.find(gone) ?? candidates[0];
    for (const name of dataset.to.trim().split(" ")) {
      const taker = named(name).at(-1);
      if (moved && taker) fly(moved.card, moved.box, boxOf(taker), PILE_MILLIS);
    }
  });
})();
