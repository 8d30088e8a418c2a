// Forms for one typed line, which stand outside the regions so that the line outlasts its occasion.
// A `data-asks` element in a region shows one: a button when it is pressed, and any other at once.
// Someone who is silenced, or whose table is `data-wordless`, is offered no field, and only a form
// that a button asks for.
"use strict";

(() => {
  // Each form that is in use, with the id of what asked for it and the fields that go with the line.
  const occasions = new Map();
  // The form whose line was the last thing sent, or QUIET. A refusal can only be its answer.
  let awaited = null;
  const QUIET = Symbol("nobody is told if this is refused");

  const fieldOf = (form) => form.querySelector("input");
  const isSilenced = () => all("#menu[data-silenced], [data-wordless]").length > 0;
  const fieldsOf = (asker) => Object.fromEntries(new URLSearchParams(asker.dataset.fields));

  function open(asker) {
    const form = byId(asker.dataset.asks);
    // A line that was left from another occasion would be sent unread. What a reload brought back stays.
    const last = occasions.get(form);
    if (last && last.asker !== asker.id && (last.answered || !last.pressed)) fieldOf(form).value = "";
    const begins = form.dataset.begins;
    occasions.set(form, { asker: asker.id, fields: fieldsOf(asker), begins, pressed: asker.matches("button") });
    form.querySelector("[data-about]")?.replaceChildren(asker.getAttribute("aria-label") ?? asker.textContent);
    return form;
  }

  function show() {
    const silenced = isSilenced();
    for (const words of all("[data-invites-words]")) words.hidden = silenced;
    for (const [form, occasion] of occasions) {
      const asker = byId(occasion.asker);
      if (asker) occasion.fields = fieldsOf(asker);
      else if (occasion.answered || silenced) fieldOf(form).value = "";
      // A disabled field isn't sent.
      fieldOf(form).hidden = fieldOf(form).disabled = silenced;
      form.hidden = (!asker && !fieldOf(form).value) || (silenced && !occasion.pressed);
      form.classList.toggle("late", !asker);
    }
    for (const button of all("button[data-asks]")) {
      button.setAttribute("aria-expanded", occasions.get(byId(button.dataset.asks))?.asker === button.id);
    }
  }

  function cancel(form) {
    const asker = byId(occasions.get(form).asker);
    occasions.delete(form);
    fieldOf(form).value = "";
    form.hidden = true;
    show();
    (asker ?? byId("your-controls")).focus({ preventScroll: true });
  }

  onArrival("[data-asks]:not(button)", open);
  on("night:update", show);

  on("click", ({ target }) => {
    if (target.closest("[data-cancels]")) return cancel(target.closest("form"));
    const asker = target.closest("button[data-asks]");
    if (!asker) return;
    const form = open(asker);
    show();
    form.querySelector(":enabled").focus();
  });
  on("keydown", ({ key, target }) => {
    if (key === "Escape" && occasions.get(target.form)?.pressed) cancel(target.form);
  });

  on("input", ({ target: { form } }) => {
    const occasion = occasions.get(form);
    if (!occasion) return;
    occasion.answered = false;
    if (!occasion.begins || occasion.begun || !byId(occasion.asker)) return;
    occasion.begun = occasion.beginning = true;
    form.dispatchEvent(new SubmitEvent("submit", { cancelable: true }));
  });

  on("htmx:before:ws:request", ({ target, detail: { body } }) => {
    const occasion = occasions.get(target);
    awaited = null;
    if (!occasion) return;
    Object.assign(body, occasion.fields);
    awaited = occasion.beginning ? QUIET : target;
    if (occasion.beginning) {
      body.kind = occasion.begins;
      delete body[fieldOf(target).name];
    }
    occasion.beginning = false;
  });
  on("htmx:ws:error", ({ target }) => {
    if (occasions.has(target)) Object.assign(occasions.get(target), { begun: false, beginning: false });
  });

  on("htmx:after:ws:request", ({ target }) => {
    for (const [form, occasion] of occasions) {
      if (form === awaited) occasion.line = fieldOf(form).value;
      // Another button beside the asker is an answer too, in place of the line.
      if (form === awaited || target.contains(byId(occasion.asker))) occasion.answered = true;
    }
    // No update will say that a late line was taken, so its form goes now, and a refusal brings it back.
    if (occasions.has(awaited)) show();
  });

  on("htmx:before:ws:message", (event) => {
    if (!awaited || !event.detail.message.text.includes('class="refusal"')) return;
    const [form, occasion] = [awaited, occasions.get(awaited)];
    awaited = null;
    if (form === QUIET) event.preventDefault();
    if (!occasion) return;
    occasion.answered = false;
    fieldOf(form).value ||= occasion.line;
    const returns = form.hidden;
    show();
    if (returns) fieldOf(form).focus();
  });
})();
