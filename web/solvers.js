// The table that compares solvers.

import { counted, find, make } from "./dom.js";

/** @import { About } from "./backend.js" */

/** @param {About} about */
export function compareSolvers({ solvers, cells }) {
  const rows = [...solvers].sort((a, b) => a.visited - b.visited).map(({ name, steps, visited }) => {
    const meter = make("div", { className: "meter" });
    meter.style.width = `${(100 * visited) / cells}%`;
    const columns = [name, visited.toLocaleString("en"), meter, steps === null ? "gave up" : counted(steps, "step")];
    return make("tr", {}, ...columns.map((content) => make("td", {}, content)));
  });
  find("#solvers", HTMLElement).replaceChildren(...rows);
}
