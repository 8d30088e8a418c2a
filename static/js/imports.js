// Says that a file or a list is too big before a phone spends a minute sending it.
"use strict";

function fitsLimit(field) {
  const limit = field.dataset.megabytes;
  const [what, content] = field.files ? ["file", field.files[0]] : ["list", new Blob([field.value])];
  const tooBig = content?.size > limit * 2 ** 20;
  field.setCustomValidity(tooBig ? `This ${what} is too big: the limit is ${limit} MB.` : "");
  if (tooBig) field.reportValidity();
  return !tooBig;
}

document.addEventListener("change", ({ target }) => target.dataset.megabytes && fitsLimit(target));

// "Update preview" skips the browser's own validation.
document.addEventListener("submit", (event) => {
  const field = event.target.querySelector("[data-megabytes]");
  if (field && !fitsLimit(field)) event.preventDefault();
});
