// Synthesized sounds, played when an element marked data-sound arrives, and the mute.
"use strict";

(() => {
  const VOLUME = 0.16;
  const MOST_AT_ONCE = 3;
  const GAP_SECONDS = 0.06;
  const MUTED = "thingsite-muted";

  // A note is [seconds in, seconds long, hertz, hertz to slide to].
  const run = (step, length, ...pitches) => pitches.map((hertz, n) => [n * step, length, hertz]);
  const SOUNDS = {
    deal: run(0.055, 0.06, 392, 440, 494, 523, 587, 659),
    flip: [[0, 0.07, 520, 260]],
    play: run(0.07, 0.12, 392, 523),
    add: [[0, 0.11, 523, 659]],
    pass: [[0, 0.16, 392, 294]],
    call: run(0.11, 0.12, 880, 880),
    challenge: run(0.11, 0.16, 587, 415),
    yes: run(0.08, 0.18, 523, 784),
    no: [[0, 0.14, 311, 294], [0.15, 0.26, 262, 208]],
    win: run(0.07, 0.2, 523, 659, 784),
    steal: [[0, 0.18, 294, 988], [0.17, 0.16, 1175]],
    fanfare: [...run(0.1, 0.16, 523, 659, 784), [0.3, 0.5, 1047], [0.3, 0.5, 659]],
    star: [...run(0.2, 0.22, 392, 370, 349), [0.6, 0.55, 330, 294]],
    "your-move": run(0.12, 0.3, 784, 1047),
  };

  let audio;
  let muted = false;
  let waiting = [];

  function showMute() {
    for (const button of all("[data-mutes]")) button.setAttribute("aria-pressed", muted);
  }

  function recallMute() {
    withStorage((storage) => (muted = storage.getItem(MUTED) === "true"));
    showMute();
  }

  // Starting takes long enough to spoil a race, so it is never left until the first sound.
  function startAudio() {
    if (muted || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }

  function playNote(start, length, hertz, slideTo = hertz) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const level = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(hertz, start);
    tone.frequency.exponentialRampToValueAtTime(slideTo, start + length);
    level.gain.setValueAtTime(0, start);
    level.gain.linearRampToValueAtTime(VOLUME, start + 0.008);
    level.gain.exponentialRampToValueAtTime(VOLUME / 50, start + length);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }

  function playWaiting() {
    const sounds = [...new Set(waiting)].slice(-MOST_AT_ONCE);
    waiting = [];
    // A suspended context would save its notes up, and play them all at the next tap.
    if (muted || audio?.state !== "running") return;
    let start = audio.currentTime;
    for (const notes of sounds) {
      for (const [after, ...note] of notes) playNote(start + after, ...note);
      start += Math.max(...notes.map(([after, length]) => after + length)) + GAP_SECONDS;
    }
  }

  // One update can bring several sounds, which take turns.
  function play(name) {
    if (SOUNDS[name] && waiting.push(SOUNDS[name]) === 1) queueMicrotask(playWaiting);
  }

  onArrival("[data-sound]", (mark, news) => news && play(mark.dataset.sound));
  on("night:sound", ({ detail }) => play(detail));
  on("night:update", showMute);

  on("click", ({ target }) => {
    if (!target.closest("[data-mutes]")) return;
    muted = !muted;
    withStorage((storage) => storage.setItem(MUTED, muted));
    showMute();
  });
  addEventListener("storage", recallMute);

  recallMute();
  // Most browsers allow sound only after a tap or a key, and iOS stops it again during sleep.
  for (const name of ["DOMContentLoaded", "click", "keydown"]) on(name, startAudio);
})();
