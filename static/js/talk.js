// Lines of talk: adding new ones, opening the panel, and emptying the box once a line is stored.
"use strict";

(() => {
  const ANSWER_MILLIS = 3000;
  const lines = () => all("#transcript p");
  const isOpen = () => byId("talk").classList.contains("open");
  const isColumn = () => getComputedStyle(byId("talk-toggle")).position === "absolute";
  // What has been sent and not yet stored, by its number.
  const drafts = new Map();
  let awaited;
  let sends = 0;

  function addLines() {
    const said = byId("said").firstElementChild;
    if (!said) return;
    said.remove();
    byId("newer").append(...said.children);
    for (const line of lines().slice(0, -said.dataset.keeps)) line.remove();
  }

  function emptyBox() {
    const field = byId("message");
    for (const number of byId("sent").textContent.split(" ")) {
      const text = drafts.get(number);
      if (drafts.delete(number) && text === awaited?.value) awaited = null;
      // They may have begun the next line already.
      if (text && field?.value.startsWith(text)) field.value = field.value.slice(text.length);
    }
    byId("sent").replaceChildren();
  }

  function tellState() {
    if (!byId("talk-toggle")) return;
    const shown = isOpen() || isColumn();
    byId("talk-toggle").setAttribute("aria-expanded", shown);
    byId("transcript").tabIndex = shown && lines().length ? 0 : -1;
  }

  function show(open) {
    byId("talk").classList.toggle("open", open && !isColumn());
    byId("transcript").scrollTop = 0;
    tellState();
  }

  function shut() {
    show(false);
    byId("talk-toggle").focus();
  }

  // The dialog's list is a copy. A line stays in it only for someone who is writing its report.
  let known = [];
  function dropStruck() {
    for (const id of known.filter((id) => !byId(id))) {
      all(`#remarks [data-repeats="${id}"]:not(:has([open]))`)[0]?.remove();
    }
  }

  let race;
  on("night:update", () => {
    dropStruck();
    addLines();
    known = lines().map((line) => line.id);
    emptyBox();
    // The panel would hide the seats from someone who is racing.
    if (race !== currentRace() && isOpen() && !byId("message")?.value) show(false);
    race = currentRace();
    tellState();
  });
  onArrival("#alert p", () => (awaited = null));
  addEventListener("resize", tellState);

  on("htmx:before:ws:request", (event) => {
    if (event.target.id !== "say") return;
    const { value } = byId("message");
    byId("message").focus();
    // The box stays full for a moment, so a double tap would send the line twice.
    if (awaited?.value === value && performance.now() < awaited.until) return event.preventDefault();
    awaited = { value, until: performance.now() + ANSWER_MILLIS };
    const number = String(++sends);
    drafts.set(number, value);
    event.detail.body.draft = number;
  });

  on("click", ({ target }) => {
    if (target.closest("#talk-toggle")) {
      show(!isOpen());
      if (isOpen() || isColumn()) byId("message").focus();
    } else if (target.closest("#transcript") && byId("talk-toggle") && !isOpen()) show(true);
    else if (target.closest("#close-talk")) shut();
    else if (target.closest('[data-opens="remarks-dialog"]')) htmx.trigger(byId("remarks"), "fill");
  });
  on("keydown", ({ key, target }) => {
    if (key === "Escape" && isOpen() && !target.closest("dialog")) shut();
  });
  // The open panel would cover whatever has the focus there.
  const UNDER = ".bar, #door, #players, .felt:has(.results)";
  on("focusin", ({ target }) => isOpen() && target.closest(UNDER) && show(false));
  document.addEventListener(
    "close",
    ({ target }) => target.id === "remarks-dialog" && byId("remarks").replaceChildren(),
    true,
  );
})();
