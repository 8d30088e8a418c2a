// The poster's Print button.
"use strict";

{
  const button = document.getElementById("print");
  button.hidden = false;
  button.addEventListener("click", () => print());
}
