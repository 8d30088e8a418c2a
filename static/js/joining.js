// Presses Join for a member, once they are looking at the page.
"use strict";

{
  const join = () => document.getElementById("joining").submit();
  if (document.hidden) document.addEventListener("visibilitychange", join, { once: true });
  else join();
}
