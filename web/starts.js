// A few mazes to start from. docs/pictures/rebuild draws their pictures.

import { find, make } from "./dom.js";

/** @import { Settings } from "./state.js" */

/** @type {{ name: string, label: string, settings: Settings }[]} */
const STARTS = [
  { name: "child", label: "For a child", settings: { mask: "turtle", style: "tubes", difficulty: "1.5", "start-picture": "snail", "goal-picture": "strawberry" } },
  { name: "name", label: "A name", settings: { text: "EMMA" } },
  { name: "hard", label: "A hard one", settings: { shape: "circle", difficulty: "hard" } },
  { name: "hidden", label: "A hidden picture", settings: { mask: "heart", reveal: "1", size: "36" } },
  { name: "dungeon", label: "A dungeon", settings: { rooms: "6", sparse: "0.4", size: "28x20" } },
];

/** @param {(settings: Settings) => void} begin */
export function offerStarts(begin) {
  const buttons = STARTS.map(({ name, label, settings }) =>
    make("button", { type: "button", onclick: () => begin(settings) }, make("img", { src: `starts/${name}.png`, alt: "" }), label),
  );
  find("#starts", HTMLElement).append(...buttons);
}
