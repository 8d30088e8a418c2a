// The Print button, and sheets that follow the choices above them.
"use strict";

{
  const button = document.getElementById("print");
  button.hidden = false;
  document.getElementById("update").hidden = true;
  button.addEventListener("click", () => print());
  button.form.addEventListener("change", () => {
    // The sheets on the page are out of date until the new ones load.
    button.disabled = true;
    if (button.form.reportValidity()) button.form.submit();
  });
  addEventListener("pageshow", () => {
    button.form.reset();
    button.disabled = false;
  });
}
