// Shows a `data-receipt` for a while, if it arrives in answer to a form in the same region.
"use strict";

(() => {
  const SHOWN_MILLIS = 8000;
  let answering = [];

  on("submit", (event) => (answering = event.composedPath()));
  onArrival("[data-receipt]", (receipt) => {
    if (!answering.includes(byId(receipt.dataset.receipt))) return;
    answering = [];
    receipt.hidden = false;
    receipt.scrollIntoView({ block: "nearest" });
    setTimeout(() => (receipt.hidden = true), SHOWN_MILLIS);
  });
})();
