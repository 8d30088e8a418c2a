// What the forms of every page need.
"use strict";

// A double tap on Join or Host would make two guests or two nights, so a form is sent once.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.ariaBusy) event.preventDefault();
  form.ariaBusy = "true";
  // If the answer never comes, or Back returns to this page, it can be sent again.
  setTimeout(() => (form.ariaBusy = null), 5000);
});

// A night's dates are those of the place where it was opened.
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
document.cookie = `time-zone=${timeZone}; path=/; max-age=31536000; samesite=lax`;
