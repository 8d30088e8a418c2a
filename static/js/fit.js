// Shrinks what is in each `data-fits` box until it fits, for a screen that nobody can scroll.
"use strict";

(() => {
  const SMALLEST = 0.1;
  const HALVINGS = 6;
  const heightOf = (element) => element.getBoundingClientRect().height;

  function fit(box) {
    const fitsAt = (scale) => {
      box.style.setProperty("--fit", scale);
      return heightOf(box.firstElementChild) <= heightOf(box);
    };
    if (fitsAt(1)) return;
    // Text wraps anew at each size, so the right one has to be searched for.
    let [small, large] = [SMALLEST, 1];
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (small + large) / 2;
      if (fitsAt(middle)) small = middle;
      else large = middle;
    }
    fitsAt(small);
  }

  const fitAll = () => document.querySelectorAll("[data-fits]").forEach(fit);
  document.addEventListener("night:update", fitAll);
  addEventListener("load", fitAll);
  addEventListener("resize", fitAll);
})();
