// A double tap on Join or Host would make two guests or two nights, so a form is sent once.
"use strict";

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.ariaBusy) event.preventDefault();
  form.ariaBusy = "true";
  // If the answer never comes, or Back returns to this page, it can be sent again.
  setTimeout(() => (form.ariaBusy = null), 5000);
});
