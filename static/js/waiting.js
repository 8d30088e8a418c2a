// A forgotten tab must not seat someone who isn't there, so only a page in view asks for news.
"use strict";

document.addEventListener("htmx:before:request", (event) => {
  if (document.hidden && event.target.id === "waiting") event.preventDefault();
});
