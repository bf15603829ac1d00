// Replays a search that was recorded when the page was written. Nothing here solves a maze.

/**
 * @typedef {object} Recording
 * @property {[number, number]} start The column and row of the start.
 * @property {string} moves E, S, W or N for a step on; lower case for a step back.
 * @property {boolean} solved Whether the moves end at a goal.
 * @property {string | null} entrance The side of the start that is open to the outside.
 * @property {string | null} exit The same for the goal that is reached.
 * @property {number} cell The size of a cell, in the overlay's units.
 * @property {number} corner Where the first cell begins, in the overlay's units.
 */

/** @type {Record<string, [number, number]>} */
const OFFSETS = { e: [1, 0], s: [0, 1], w: [-1, 0], n: [0, -1] };
/** At its usual speed the search is slow enough to follow, unless it would then take longer than so many seconds. */
const MOVES_A_SECOND = 8;
const MOST_SECONDS = 12;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}.`);
  return element;
}

const maze = find("#maze", HTMLElement);
const table = find("table", HTMLTableElement);
const controls = find("#controls", HTMLFormElement);
const solveButton = find("#solve", HTMLButtonElement);
const pauseButton = find("#pause", HTMLButtonElement);
const speed = find("#speed", HTMLSelectElement);
const thickness = find("#thickness", HTMLInputElement);
const statusLine = find("#status", HTMLElement);
const line = document.createElementNS("http://www.w3.org/2000/svg", "polyline");

/** @type {Recording} */
const recording = JSON.parse(find("#recording", HTMLScriptElement).text);
/** The cells from the start to where the search now is. @type {[number, number][]} */
let trail = [];
let played = 0;
let visited = 0;
/** The pending animation frame, or 0 at rest. */
let frame = 0;

/**
 * @param {[number, number]} cell
 * @returns {DOMTokenList}
 */
function classesOf([x, y]) {
  return table.rows[y].cells[x].classList;
}

/**
 * @param {[number, number]} cell
 * @param {string | null} [side] Gives the middle of this side, not of the cell.
 * @returns {string}
 */
function pointOf([x, y], side) {
  const [dx, dy] = side ? OFFSETS[side] : [0, 0];
  const place = (/** @type {number} */ cells) => recording.corner + (cells + 0.5) * recording.cell;
  return `${place(x + dx / 2)},${place(y + dy / 2)}`;
}

/** @param {[number, number]} cell */
function enter(cell) {
  trail.push(cell);
  classesOf(cell).add("route");
  visited += 1;
}

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} count The number of moves to have played. */
function playTo(count) {
  for (; played < count; played += 1) {
    const move = recording.moves[played];
    const here = trail[trail.length - 1];
    if (move in OFFSETS) {
      classesOf(here).replace("route", "tried");
      trail.pop();
    } else {
      const [dx, dy] = OFFSETS[move.toLowerCase()];
      enter([here[0] + dx, here[1] + dy]);
    }
  }
  const done = played === recording.moves.length;
  const points = [pointOf(recording.start, recording.entrance), ...trail.map((cell) => pointOf(cell))];
  if (done) points.push(pointOf(trail[trail.length - 1], recording.exit));
  line.setAttribute("points", points.join(" "));
  if (done) {
    stop();
    const outcome = recording.solved ? `Solved in ${counted(trail.length - 1, "step")}` : "There is no path";
    statusLine.textContent = `${outcome}; ${counted(visited, "cell")} visited.`;
  }
}

function stop() {
  cancelAnimationFrame(frame);
  frame = 0;
  solveButton.textContent = "Solve";
  [pauseButton.disabled, pauseButton.textContent] = [true, "Pause"];
}

function clear() {
  stop();
  for (const cell of table.querySelectorAll(".route, .tried")) cell.classList.remove("route", "tried");
  maze.querySelector("g.maze-solution")?.remove();
  line.removeAttribute("points");
  statusLine.textContent = "";
  [trail, played, visited] = [[], 0, 0];
}

function solve() {
  const total = recording.moves.length;
  if (frame) return playTo(total);
  clear();
  enter(recording.start);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return playTo(total);
  solveButton.textContent = "Skip";
  statusLine.textContent = "Trying east, then south, then west, then north…";
  pauseButton.disabled = false;
  let [before, moves] = [performance.now(), 0];
  const rate = Math.max(MOVES_A_SECOND, total / MOST_SECONDS) / 1000;
  const tick = () => {
    const now = performance.now();
    frame = requestAnimationFrame(tick);
    if (pauseButton.textContent === "Pause") moves += (now - before) * rate * Number(speed.value);
    before = now;
    playTo(Math.min(total, Math.floor(moves)));
  };
  tick();
}

function restyle() {
  maze.dataset.view = String(new FormData(controls).get("view"));
  maze.style.setProperty("--path-share", thickness.value);
  thickness.disabled = maze.dataset.view !== "line";
}

// A maze that has no ends has no recording.
if (recording) {
  line.classList.add("maze-solution");
  find("svg", SVGSVGElement).prepend(line);
  solveButton.addEventListener("click", solve);
  find("#clear", HTMLButtonElement).addEventListener("click", clear);
  pauseButton.addEventListener("click", () => (pauseButton.textContent = pauseButton.textContent === "Pause" ? "Go on" : "Pause"));
  controls.addEventListener("input", restyle);
  // After Back, a browser gives the controls their old values only once this script has run.
  addEventListener("pageshow", () => setTimeout(restyle));
  controls.hidden = false;
  restyle();
}
