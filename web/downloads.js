// Saving the maze, or a book of mazes like it.

import { ask, Refusal } from "./backend.js";
import { complain, find, make } from "./dom.js";

/** @import { About } from "./backend.js" */
/** @import { Controls } from "./controls.js" */

/** A large maze's PNG gets smaller cells, to stay about this many pixels wide and high. */
const LONGEST_SIDE = 4600;

/**
 * Asks for a file and hands it to the browser, with `button` busy meanwhile.
 *
 * @param {HTMLButtonElement} button
 * @param {HTMLElement} errorLine
 * @param {string} name
 * @param {() => Promise<Response>} request
 */
async function save(button, errorLine, name, request) {
  if (button.ariaBusy) return;
  const label = button.textContent;
  [button.ariaBusy, button.textContent] = ["true", "Working…"];
  complain(errorLine);
  try {
    const href = URL.createObjectURL(await (await request()).blob());
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    complain(errorLine, error);
  }
  [button.ariaBusy, button.textContent] = [null, label];
}

/**
 * @param {Controls} controls
 * @param {() => About | undefined} current
 */
export function offerDownloads(controls, current) {
  const form = find("#book", HTMLFormElement);
  for (const button of find("#files", HTMLElement).querySelectorAll("button")) {
    button.addEventListener("click", () => {
      const about = current();
      if (!about) return;
      const span = about.points.reduce((most, point) => Math.max(most, ...point), 1);
      const cellSize = button.value === "png" ? Math.floor(about.cellSize * Math.min(1, LONGEST_SIDE / span)) : about.cellSize;
      const look = { ...controls.look(cellSize), "cell-size": String(cellSize) };
      const paper = new FormData(form).get("pages") === "paper=a4" ? "a4" : "letter";
      const request = () => ask(`/maze/${about.id}.${button.value}`, button.value === "pdf" ? { ...look, paper } : look);
      save(button, find("#file-error", HTMLElement), `maze.${button.value}`, request);
    });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const errorLine = find(".error", HTMLElement, form);
    const wrong = form.querySelector("input:invalid");
    if (wrong instanceof HTMLInputElement) {
      return complain(errorLine, new Refusal(`give a number from ${wrong.min} to ${wrong.max}`, wrong.closest("label")?.dataset.field));
    }
    const data = new FormData(form);
    const field = (/** @type {string} */ name) => String(data.get(name) ?? "");
    const [binding, size] = field("pages").split("=");
    const parameters = {
      ...controls.common(),
      [binding]: size,
      count: field("count"),
      "per-page": field("per-page"),
      difficulty: `${field("first")}..${field("last")}`,
      title: field("title"),
      "no-answers": String(!data.has("answers")),
    };
    const name = binding === "trim" ? "maze-book.pdf" : "maze-worksheets.pdf";
    save(find("button", HTMLButtonElement, form), errorLine, name, () => ask("/api/book", parameters, controls.upload));
  });
}
