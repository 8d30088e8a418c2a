// Says that a file is too big before a phone spends a minute sending it.
"use strict";

document.addEventListener("change", ({ target: input }) => {
  const limit = input.dataset.megabytes;
  if (!limit) return;
  const tooBig = input.files[0]?.size > limit * 2 ** 20;
  input.setCustomValidity(tooBig ? `This file is too big: the limit is ${limit} MB.` : "");
  if (tooBig) input.reportValidity();
});
