// The server's time, counted on from its last word by a clock that the phone's owner can't set.
"use strict";

const serverClock = (() => {
  let offset = 0;
  const now = () => performance.now() + offset;
  const set = (time) => (offset = time - performance.now());
  // A message may have been held up, so it can only show that it is later than we thought.
  const advance = (time) => time > now() && set(time);
  return { now, set, advance };
})();
