// The playground: keeps the address, the controls and the picture in step.

import { ask, askForSvg } from "./backend.js";
import { Controls, lookForm, recipeForm } from "./controls.js";
import { complain, counted, find, offer } from "./dom.js";
import { offerDownloads } from "./downloads.js";
import { Game } from "./play.js";
import { compareSolvers } from "./solvers.js";
import { Projector } from "./watch.js";

/** @import { About } from "./backend.js" */

/** Changes that are typed or dragged this close together make one entry in the history. */
const BURST_MILLISECONDS = 1000;

const stage = find("#stage", HTMLElement);
const pageError = find("#page-error", HTMLElement);
const recipeError = find(".error", HTMLElement, recipeForm);
const solver = find("#solver", HTMLSelectElement);

const choices = await ask("/api/choices").then(
  (response) => response.json(),
  (error) => {
    complain(pageError, error);
    throw error;
  },
);
const controls = new Controls(choices, (isTyping) => schedule(() => makeMaze(isTyping)));
const [game, projector] = [new Game(), new Projector()];
/** The maze that is shown. @type {About | undefined} */
let shown;
let lastTyped = -Infinity;

/** The job that is to run next. A newer one replaces it, so a quick hand never builds a queue. @type {(() => Promise<void>) | undefined} */
let pending;

/** @param {() => Promise<void>} job */
async function schedule(job) {
  // Any other job ends by drawing, so a redraw need not displace it.
  pending = job === redraw ? (pending ?? job) : job;
  if (stage.ariaBusy) return;
  stage.ariaBusy = "true";
  while (pending) {
    const next = pending;
    pending = undefined;
    complain(pageError);
    await next().catch((error) => complain(pageError, error));
  }
  stage.ariaBusy = null;
}

/** @param {boolean} isTyping */
async function makeMaze(isTyping) {
  let made;
  try {
    made = await (await ask("/api/recipe", controls.recipe(), controls.upload)).json();
  } catch (error) {
    return complain(recipeError, error);
  }
  complain(recipeError);
  find("#notes", HTMLElement).textContent = made.notes.join("; ");
  const isBurst = isTyping && performance.now() - lastTyped < BURST_MILLISECONDS;
  lastTyped = isTyping ? performance.now() : -Infinity;
  history[isBurst || !shown || made.id === shown.id ? "replaceState" : "pushState"](controls.typed(), "", `#${made.id}`);
  const about = await show(made.id);
  if (!controls.choosesSize) controls.showSize(about);
}

async function followAddress() {
  const id = location.hash.slice(1);
  if (!id) return makeMaze(false);
  complain(recipeError);
  try {
    controls.show(await show(id), history.state);
  } catch (error) {
    if (!shown) await makeMaze(false);
    throw error;
  }
}

async function redraw() {
  if (shown) await show(shown.id);
}

/**
 * @param {string} id
 * @returns {Promise<About>}
 */
async function show(id) {
  const mode = find("#modes :checked", HTMLInputElement).value;
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== mode;
  stage.classList.toggle("playing", mode === "play");
  find("#win", HTMLElement).textContent = "";
  projector.unload();

  // The picture goes up first. Only a very large maze has smaller cells, and is then drawn again.
  const guess = shown?.cellSize ?? 24;
  const picture = (/** @type {number} */ cellSize) => askForSvg(`/maze/${id}.svg`, controls.look(cellSize)).then(mount);
  let svg = await picture(guess).catch(() => picture(4));
  /** @type {About} */
  const about = id === shown?.id ? shown : await (await ask("/api/about", { id })).json();
  if (about.cellSize !== guess) svg = await picture(about.cellSize);
  shown = about;

  const facts = [`Level ${about.difficulty.toFixed(1)}`, counted(about.cells, "cell"), counted(about.deadEnds, "dead end"), counted(about.steps, "step")];
  find("#facts", HTMLElement).textContent = facts.join(" · ");
  find("#id", HTMLElement).textContent = about.id;
  compareSolvers(about);
  if (mode === "play") game.attach(about, svg);
  if (mode === "watch") {
    const film = askForSvg(`/animation/${id}.svg`, { ...controls.colors(), solver: solver.value, duration: "24" });
    await film.then((animation) => projector.load(mount(animation), `${id} ${solver.value}`), (error) => complain(pageError, error));
  }
  return about;
}

/**
 * @param {SVGSVGElement} svg
 * @returns {SVGSVGElement}
 */
function mount(svg) {
  const { width, height } = svg.viewBox.baseVal;
  find("#easel", HTMLElement).style.setProperty("--aspect", String(width / height));
  stage.replaceChildren(svg);
  return svg;
}

offer(solver, choices.solvers);
offerDownloads(controls, () => shown);
for (const element of [lookForm, solver, find("#modes", HTMLElement)]) element.addEventListener("input", () => schedule(redraw));
find("#new", HTMLButtonElement).addEventListener("click", () => {
  controls.reseed();
  schedule(() => makeMaze(false));
});
addEventListener("popstate", () => schedule(followAddress));
schedule(followAddress);
