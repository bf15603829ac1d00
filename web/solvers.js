// The table that compares solvers.

import { counted, find, make } from "./dom.js";
import { SOLVERS } from "./layout.js";

/** @import { About } from "./backend.js" */

/** @param {About} about */
export function compareSolvers({ solvers, cells }) {
  const ranked = solvers.toSorted((a, b) => Number(a.steps === null) - Number(b.steps === null) || a.visited - b.visited);
  const rows = ranked.map(({ name, steps, visited }) => {
    const meter = make("div", { className: "meter" });
    meter.style.width = `${(100 * visited) / cells}%`;
    const columns = [SOLVERS[name] ?? name, visited.toLocaleString("en"), meter, steps === null ? "Gave up" : counted(steps, "step")];
    return make("tr", {}, ...columns.map((content) => make("td", {}, content)));
  });
  find("#solvers", HTMLElement).replaceChildren(...rows);
}
