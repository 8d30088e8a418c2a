// Synthesized sounds, played when an element marked data-sound arrives, and the mute.
"use strict";

(() => {
  const VOLUME = 0.16;
  const MOST_AT_ONCE = 3;
  const GAP_SECONDS = 0.06;
  const MUTED = "thingsite-muted";

  // A note is [seconds in, seconds long, hertz, hertz to slide to, wave].
  const run = (step, length, ...pitches) => pitches.map((hertz, n) => [n * step, length, hertz]);
  const chord = (start, length, ...pitches) => pitches.map((hertz) => [start, length, hertz]);
  const brass = (notes) => notes.map(([start, length, hertz, to]) => [start, length, hertz, to, "sawtooth"]);
  // As a moment's stamp lands.
  const THUD = [0.2, 0.16, 170, 45];
  const after = (wait, notes) => notes.map(([start, ...note]) => [wait + start, ...note]);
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
    laugh: [[0, 0.05, 1175, 1047], [0.08, 0.05, 1047, 932]],
  };
  const MOMENTS = {
    fits: [THUD, ...after(0.3, run(0.09, 0.14, 659, 784)), ...chord(0.48, 0.5, 1047, 1319)],
    "goes-back": [THUD, ...brass([[0.32, 0.22, 196, 185], [0.56, 0.6, 165, 117]])],
    "thing-thing": [[0.05, 0.16, 740, 988], [0.25, 0.3, 740, 988]],
    thing: [[0.05, 0.14, 587, 1175], ...chord(0.2, 0.5, 1175, 1480)],
    out: [THUD, ...after(0.25, run(0.07, 0.14, 523, 659, 784)), ...chord(0.46, 0.45, 784, 1047)],
    "first-out": [THUD, ...brass([...after(0.3, run(0.11, 0.12, 392, 392, 392, 523, 659)), ...chord(0.9, 0.9, 523, 659, 784)])],
    champion: [THUD, ...brass([...chord(0.3, 0.2, 349, 440), ...chord(0.52, 0.2, 392, 494), ...chord(0.76, 1, 523, 659, 784)])],
    signed: [...run(0.06, 0.3, 784, 988, 1175, 1568, 1976), ...chord(0.36, 0.6, 1568, 2349)],
    secret: run(0.09, 0.2, 1319, 1760),
    stolen: [[0, 0.2, 1400, 200], THUD, ...after(0.4, run(0.1, 0.08, 220, 262, 311)), [0.72, 0.3, 330, 660]],
    saved: [THUD, [0.3, 0.25, 880, 440], [0.58, 0.3, 523, 659]],
    jinx: [THUD, ...chord(0.25, 0.14, 880, 932), ...chord(0.43, 0.14, 880, 932), ...chord(0.61, 0.4, 1245, 1319)],
    coronation: [...run(0.05, 0.05, ...Array(10).fill(147)), ...brass([...after(0.6, run(0.24, 0.26, 311, 294, 277)), [1.32, 0.8, 262, 220]])],
  };

  let audio;
  let muted = false;
  let waiting = [];
  let marked = [];
  let moment;
  // The count of each line that is in view, by its key.
  let laughs = new Map();

  function showMute() {
    for (const button of all("[data-mutes]")) button.setAttribute("aria-pressed", muted);
    for (const hint of all("[data-until-sound]")) hint.hidden = muted || audio?.state !== "suspended";
  }

  function recallMute() {
    withStorage((storage) => (muted = storage.getItem(MUTED) === "true"));
    showMute();
  }

  // Starting takes long enough to spoil a race, so it is never left until the first sound.
  function startAudio() {
    if (muted || !window.AudioContext) return;
    audio ??= Object.assign(new AudioContext(), { onstatechange: showMute });
    showMute();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }

  function playNote(start, length, hertz, slideTo = hertz, type = "triangle") {
    const volume = type === "triangle" ? VOLUME : VOLUME / 2;
    const tone = new OscillatorNode(audio, { type, frequency: hertz });
    const level = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(hertz, start);
    tone.frequency.exponentialRampToValueAtTime(slideTo, start + length);
    level.gain.setValueAtTime(0, start);
    level.gain.linearRampToValueAtTime(volume, start + 0.008);
    level.gain.exponentialRampToValueAtTime(volume / 50, start + length);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }

  function playWaiting() {
    // A moment stands for its whole move, whose lines in the log would say the same again.
    const sounds = [...new Set([...(moment ? [moment] : marked), ...waiting])].slice(-MOST_AT_ONCE);
    [moment, marked, waiting] = [undefined, [], []];
    // A suspended context would save its notes up, and play them all at the next tap.
    if (muted || audio?.state !== "running") return;
    let start = audio.currentTime;
    for (const notes of sounds) {
      for (const note of after(start, notes)) playNote(...note);
      start += Math.max(...notes.map(([wait, length]) => wait + length)) + GAP_SECONDS;
    }
  }

  // One update can bring several sounds, which take turns.
  function play(name, list) {
    if (SOUNDS[name]) list.push(SOUNDS[name]);
    queueMicrotask(playWaiting);
  }

  onArrival("[data-sound]", (mark, news) => news && play(mark.dataset.sound, marked));
  on("night:sound", ({ detail }) => play(detail, waiting));
  on("night:moment", ({ detail }) => {
    moment = MOMENTS[detail];
    queueMicrotask(playWaiting);
  });
  on("night:update", ({ detail }) => {
    const before = laughs;
    const counted = (mark) => [mark.dataset.line ?? mark.value, Number(mark.querySelector("b")?.textContent ?? 0)];
    laughs = new Map(all("button.laugh, [data-line]").map(counted));
    const rose = ([line, count]) => before.has(line) && count > before.get(line);
    if (detail.news && [...laughs].some(rose)) play("laugh", marked);
  });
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
