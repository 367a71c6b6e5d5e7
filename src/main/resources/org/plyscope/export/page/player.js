// Shows what PageData.java has drawn and worded. It knows nothing of searches.

/**
 * Three numbers for each group of marks: which it is, and its x and y in tenths.
 * @typedef {number[]} Picture
 */

/**
 * @typedef {object} Step
 * @property {Picture} code
 * @property {number} litAt the height of the lit line in that
 * @property {string} headline
 * @property {string} detail
 * @property {string} counter
 * @property {Record<"over" | "overBack" | "out" | "nextCutoff" | "previousCutoff", number>} jumps how far each leads
 */

/**
 * An area that the trees were drawn for.
 * @typedef {object} Frame
 * @property {number} width
 * @property {number} height
 * @property {number} leastText
 * @property {Picture[]} pictures one for each step; at first as its changes to the one before
 */

/**
 * @typedef {object} Recording
 * @property {Step[]} steps
 * @property {string[]} marks SVG elements, with their text escaped
 * @property {number[][]} groups the numbers of each one's marks
 * @property {number} first the number of the first step
 * @property {number} opening the step to show if the address names none
 * @property {Frame[]} frames the roomiest first
 * @property {number} codeWidth
 * @property {number} codeHeight
 */

/** Browsers refuse an address that changes many times a second. */
const ADDRESS_DELAY_MILLIS = 200;

/** In pixels. */
const LEAST_TEXT = 11;

const trees = element("trees", SVGSVGElement);
const code = element("code", SVGSVGElement);
const listing = element("listing", HTMLElement);
const slider = element("slider", HTMLInputElement);
const speed = element("speed", HTMLSelectElement);

element("headline", HTMLElement).textContent = "Loading the replay.";
element("detail", HTMLElement).textContent = "It needs a browser from 2023 or later.";
const recording = await unpack(element("recording", HTMLScriptElement).text);
for (const { pictures } of recording.frames) {
  pictures.forEach((changes, i) => (pictures[i] = applied(changes, pictures[i - 1] ?? [])));
}
const first = recording.first;
const last = first + recording.steps.length - 1;

let current = first;
/** The timer of a running replay, or 0. */
let running = 0;
let addressTimer = 0;

/**
 * Where each move leads from the current step. A button with its name as id makes it.
 * @type {Record<string, () => number>}
 */
const moves = {
  first: () => first,
  back: () => current - 1,
  forward: () => current + 1,
  last: () => last,
  over: () => current + step().jumps.over,
  overBack: () => current + step().jumps.overBack,
  out: () => current + step().jumps.out,
  nextCutoff: () => current + step().jumps.nextCutoff,
  previousCutoff: () => current + step().jumps.previousCutoff,
};

/** @type {Record<string, string | undefined>} */
const keys = {
  arrowright: "forward",
  pagedown: "forward",
  arrowleft: "back",
  pageup: "back",
  home: "first",
  end: "last",
  "shift arrowright": "over",
  "shift arrowleft": "overBack",
  arrowup: "out",
  n: "nextCutoff",
  "shift n": "previousCutoff",
  " ": "play",
  p: "pseudocode",
};

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page lacks its ${id}`);
  }
  return found;
}

/**
 * @param {string} base64
 * @returns {Promise<Recording>}
 */
function unpack(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = letters.charCodeAt(i);
  }
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * A negative number and the one after it stand for a run of the picture before: its length, and where it starts.
 * @param {number[]} changes
 * @param {Picture} before
 * @returns {Picture}
 */
function applied(changes, before) {
  const picture = [];
  for (let i = 0; i < changes.length; i += changes[i] < 0 ? 2 : 3) {
    const start = changes[i + 1];
    picture.push(...(changes[i] < 0 ? before.slice(start, start - changes[i]) : changes.slice(i, i + 3)));
  }
  return picture;
}

function step() {
  return recording.steps[current - first];
}

/** @param {number} number */
function nearest(number) {
  return Math.max(first, Math.min(last, number));
}

/**
 * @param {SVGSVGElement} svg
 * @param {Picture} picture
 * @param {number} width
 * @param {number} height
 */
function draw(svg, picture, width, height) {
  let markup = "";
  for (let i = 0; i < picture.length; i += 3) {
    const marks = recording.groups[picture[i]].map((mark) => recording.marks[mark]);
    markup += `<g transform="translate(${picture[i + 1] / 10} ${picture[i + 2] / 10})">${marks.join("")}</g>`;
  }
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.innerHTML = markup;
}

/** The roomiest frame whose text can be read on this screen; or else the one with the largest text. */
function frameInUse() {
  const room = trees.getBoundingClientRect();
  const sizes = recording.frames.map((frame) => ({
    frame,
    text: frame.leastText * Math.min(room.width / frame.width, room.height / frame.height),
  }));
  return (sizes.find((size) => size.text >= LEAST_TEXT) ?? sizes.sort((a, b) => b.text - a.text)[0]).frame;
}

function drawPictures() {
  const frame = frameInUse();
  draw(trees, frame.pictures[current - first], frame.width, frame.height);
  draw(code, step().code, recording.codeWidth, recording.codeHeight);
  listing.scrollTop = (step().litAt * listing.clientWidth) / recording.codeWidth - listing.clientHeight / 2;
}

/** @param {number} number */
function show(number) {
  current = nearest(number);
  drawPictures();
  for (const part of /** @type {const} */ (["headline", "detail", "counter"])) {
    element(part, HTMLElement).textContent = step()[part];
  }
  slider.valueAsNumber = current;
  slider.setAttribute("aria-valuetext", step().counter);
  // A button that is really disabled would lose the keyboard's focus.
  for (const [name, target] of Object.entries(moves)) {
    document.getElementById(name)?.setAttribute("aria-disabled", String(nearest(target()) === current));
  }
}

/** @param {boolean} runs */
function setRunning(runs) {
  clearInterval(running);
  running = runs ? setInterval(runOn, 1000 / Number(speed.value)) : 0;
  element("play", HTMLButtonElement).textContent = runs ? "Pause" : "Run";
}

function runOn() {
  show(current + 1);
  if (current === last) {
    setRunning(false);
  }
  noteAddress();
}

/** @param {number} number */
function pauseAt(number) {
  setRunning(false);
  show(number);
  noteAddress();
}

function noteAddress() {
  // A page that was pasted into a frame's srcdoc has no address of its own.
  if (addressTimer === 0 && location.protocol !== "about:") {
    addressTimer = setTimeout(() => {
      addressTimer = 0;
      history.replaceState(null, "", `#step=${current}`);
    }, ADDRESS_DELAY_MILLIS);
  }
}

/** @param {string} name a move, or the id of another button */
function act(name) {
  if (name === "pseudocode") {
    listing.hidden = !listing.hidden;
    element(name, HTMLButtonElement).setAttribute("aria-pressed", String(!listing.hidden));
    drawPictures();
  } else if (name !== "play") {
    pauseAt(moves[name]());
  } else if (running) {
    pauseAt(current);
  } else {
    show(current === last ? first : current);
    setRunning(true);
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const name = keys[(event.shiftKey ? "shift " : "") + event.key.toLowerCase()];
  const choosesSpeed = event.target === speed && (name === "out" || name === "play");
  const pressesButton = event.target instanceof HTMLButtonElement && name === "play";
  if (name && !choosesSpeed && !pressesButton && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    act(name);
  }
}

/** The number may be written as the page writes it: 1,200. */
function showStepInAddress() {
  const digits = /^#step=(\d+)$/.exec(location.hash.replaceAll(/,|%2C/gi, ""))?.[1];
  clearTimeout(addressTimer);
  addressTimer = 0;
  setRunning(false);
  show(Number(digits ?? recording.opening));
}

slider.min = String(first);
slider.max = String(last);
slider.addEventListener("input", () => pauseAt(slider.valueAsNumber));
speed.addEventListener("change", () => setRunning(running !== 0));
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", (event) => {
    // A button keeps the focus, and with it Space, only if the keyboard has given it.
    if (event.detail > 0) {
      button.blur();
    }
    act(button.id);
  });
}
addEventListener("keydown", onKey);
addEventListener("hashchange", showStepInAddress);
addEventListener("resize", drawPictures);
element("controls", HTMLElement).hidden = false;
showStepInAddress();
