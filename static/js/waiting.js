// A page that asks for news again and again until it is let in.
"use strict";

{
  let leaving = false;
  addEventListener("beforeunload", () => (leaving = true));
  addEventListener("pageshow", () => (leaving = false));

  document.addEventListener("htmx:before:request", (event) => {
    // Being let in logs the browser in, after which this page's CSRF token is refused.
    if (leaving) event.preventDefault();
    // A forgotten tab must not seat someone who isn't there.
    if (document.hidden && event.target.id === "waiting") event.preventDefault();
  });
}
