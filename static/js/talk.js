// Lines of talk: adding new ones, opening the panel, and emptying the box once a line is stored.
"use strict";

(() => {
  const ANSWER_MILLIS = 3000;
  const RECHECK_MILLIS = 3000;
  const FLEETING_MILLIS = 8000;
  const lines = () => all("#transcript p");
  const isOpen = () => byId("talk").classList.contains("open");
  const isColumn = () => getComputedStyle(byId("talk-toggle")).position === "absolute";
  // What has been sent and not yet stored, by its number.
  const drafts = new Map();
  let awaited;
  let sends = 0;
  let freshUntil = 0;

  function addLines() {
    const said = byId("said").firstElementChild;
    if (!said) return;
    said.remove();
    byId("newer").append(...said.children);
    for (const line of lines().slice(0, -said.dataset.keeps)) line.remove();
    freshUntil = performance.now() + FLEETING_MILLIS;
    setTimeout(tellState, FLEETING_MILLIS + 50);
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
    // A computer's remark answers one moment, and would soon seem to answer the next.
    const isStale = lines().at(-1)?.matches("[data-fleeting]") && performance.now() > freshUntil;
    byId("talk").classList.toggle("stale", Boolean(isStale));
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

  // The dialog's list is a copy, and no update says that something long off the table was struck.
  async function markStruck() {
    const rows = all("#remarks [data-repeats]");
    if (!rows.length || document.hidden) return;
    const list = await fetchList();
    if (!list) return;
    for (const row of rows) {
      if (row.dataset.repeats && !list.querySelector(`[data-repeats="${row.dataset.repeats}"]`)) blank(row);
    }
  }

  async function fetchList() {
    try {
      const answer = await fetch(byId("remarks").getAttribute("hx-get"), { redirect: "error" });
      return answer.ok && new DOMParser().parseFromString(await answer.text(), "text/html");
    } catch {
      return null;
    }
  }

  // The row keeps its height, or the next Strike would move under the host's thumb.
  function blank(row) {
    const hadFocus = row.contains(document.activeElement);
    row.style.minHeight = `${row.offsetHeight}px`;
    row.replaceChildren(byId("struck-remark").content.cloneNode(true));
    delete row.dataset.repeats;
    row.tabIndex = -1;
    if (hadFocus) row.focus({ preventScroll: true });
  }

  let known = [];
  let striking = false;
  setInterval(markStruck, RECHECK_MILLIS);
  on("htmx:after:ws:request", ({ target }) => (striking ||= Boolean(target.closest("#remarks"))));

  let race;
  on("night:update", () => {
    if (striking || known.some((id) => !byId(id))) markStruck();
    striking = false;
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
