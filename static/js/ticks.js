// "Tick all", on the moderators' front page.

document.addEventListener("DOMContentLoaded", () => {
  for (const all of document.querySelectorAll("[data-ticks-all]")) {
    all.closest("label").hidden = false;
    all.addEventListener("change", () => {
      for (const box of all.form.querySelectorAll("[name=_selected_action]")) box.checked = all.checked;
    });
  }
});
