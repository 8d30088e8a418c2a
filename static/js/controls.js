// Focus, scrolling, taps and ticks: what the table's controls need and HTML can't do.
"use strict";

(() => {
  const DOUBLE_TAP_MILLIS = 450;

  onArrival("[data-focuses]", (marker) => {
    const field = byId(marker.dataset.focuses);
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  });
  onArrival("[data-starts-at-top]", (element) => element.closest("main")?.scrollTo({ top: 0 }));
  onArrival("[data-comes-into-view]", (element) => {
    // On a phone the keyboard is up, and scrolling could push the field behind it.
    const typing = document.activeElement.matches("input:not([type])");
    if (!typing) element.scrollIntoView({ block: "nearest", inline: "nearest" });
  });

  // A move can put a new button under the thumb, and the second half of a double tap would hit it.
  on("submit", ({ target }) => {
    const region = target.closest("#actions, #prompt, #controls, #table, #prize, #door, #desk");
    region?.classList.add("just-tapped");
    setTimeout(() => region?.classList.remove("just-tapped"), DOUBLE_TAP_MILLIS);
  });

  on("keydown", (event) => {
    // The Enter that picks an input method's candidate is not one that sends. Safari says 229.
    if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  });
  on("change", ({ target }) => {
    for (const box of target.closest("[data-pick-one]")?.querySelectorAll(":checked") ?? []) {
      box.checked = box === target;
    }
  });
})();
