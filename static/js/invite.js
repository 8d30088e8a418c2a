// An invitation's Copy and Share buttons.
"use strict";

(() => {
  const NOTE_MILLIS = 3000;
  let fading;

  // On the root, because an invitation is morphed afresh every few seconds.
  document.documentElement.classList.add("can-copy");
  if (navigator.share) document.documentElement.classList.add("can-share");

  // Plain http, as on home Wi-Fi, has no clipboard API, but may still copy what is selected.
  function copySelected(box) {
    const { link } = box.dataset;
    const links = box.closest("section, main").querySelectorAll("a");
    getSelection().selectAllChildren([...links].find((each) => each.getAttribute("href") === link));
    const copied = document.execCommand("copy");
    if (copied) getSelection().removeAllRanges();
    return copied;
  }

  async function copy(box) {
    let copied = true;
    try {
      await navigator.clipboard.writeText(box.dataset.link);
    } catch {
      copied = copySelected(box);
    }
    const note = box.querySelector("[aria-live]");
    note.textContent = copied ? note.dataset.copied : note.dataset.selected;
    clearTimeout(fading);
    fading = setTimeout(() => {
      document.querySelectorAll("[data-copied]").forEach((each) => each.replaceChildren());
    }, NOTE_MILLIS);
  }

  async function share(box) {
    try {
      await navigator.share({ url: box.dataset.link });
    } catch (error) {
      // An AbortError only means that they closed the sheet.
      if (error.name !== "AbortError") copy(box);
    }
  }

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-copies]")) copy(target.closest("[data-link]"));
    if (target.closest("[data-shares]")) share(target.closest("[data-link]"));
  });
})();
