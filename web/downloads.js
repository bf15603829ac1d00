// Saving the maze as a file.

import { ask } from "./backend.js";
import { Controls } from "./controls.js";
import { find, save } from "./dom.js";
import { FILE } from "./layout.js";
import { settings } from "./state.js";
import { work } from "./status.js";

/** @import { About } from "./backend.js" */
/** @import { Maze } from "./maze.js" */

/** A large maze's PNG gets smaller cells, to stay about this many pixels wide and high. */
const LONGEST_SIDE = 4600;
const SOLIDS = ["dxf", "stl"];

/**
 * @param {Record<string, string>} look
 * @param {Record<string, string>} own The download's own options.
 * @param {string} format
 * @param {About} about
 * @returns {Record<string, string>}
 */
function parameters(look, own, format, { cellSize, pictureSize }) {
  const isTrueSize = SOLIDS.includes(format) || Object.keys(own).some((name) => !["title", "paper", "poster", "dpi"].includes(name));
  const isScene = (look.style ?? (look.theme && "scene")) === "scene";
  const shrink = format === "png" && !isTrueSize ? Math.min(1, LONGEST_SIDE / Math.max(...pictureSize)) : 1;
  const cell = Math.max(1, Math.floor(cellSize * shrink));
  // The thicknesses on the screen are pixels of its own cells.
  const width = (/** @type {string} */ name) => [name, look[name] && !isTrueSize ? String((Number(look[name]) * cell) / cellSize) : ""];
  const lengths = { ...Object.fromEntries(["wall-width", "path-width"].map(width)), "cell-size": shrink < 1 ? String(cell) : "" };
  return { ...look, ...lengths, ...own, ...(format === "pdf" || isScene ? {} : { title: "" }) };
}

/**
 * @param {Maze} maze
 * @returns {Controls}
 */
export function offerDownloads(maze) {
  const controls = new Controls(FILE, maze.rules);
  for (const button of find("#files", HTMLElement).querySelectorAll("button")) {
    const format = button.value;
    button.addEventListener("click", () => {
      const [look, own, subject] = [maze.look("/maze"), controls.parameters, settings["file-title"] ?? settings.text ?? settings.mask];
      work(`file ${format}`, `Making the ${format.toUpperCase()}`, async (task) => {
        const about = await maze.describe(task, await maze.identify(task));
        // The maze's own notices are in view already.
        task.notices.length = 0;
        const file = await ask(task, `/maze/${about.id}.${format}`, parameters(Object.fromEntries(look), Object.fromEntries(own), format, about));
        save(file, [subject, about.shape, "maze", `${about.width}x${about.height}`, about.seed.slice(0, 8)], format);
      });
    });
  }
  return controls;
}
