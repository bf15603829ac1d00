// The dialog in which a built-in picture is chosen.

import { find, make, onPress } from "./dom.js";

/** @import { Choices } from "./rules.js" */

const dialog = find("#picker", HTMLDialogElement);
const search = find("input", HTMLInputElement, dialog);
const grid = find("#pictures", HTMLElement);

onPress("#unpick", () => dialog.close());
search.addEventListener("input", () => {
  for (const button of grid.querySelectorAll("button")) button.hidden = !button.value.includes(search.value.trim().toLowerCase().replaceAll(" ", "-"));
});
// Enter takes the first that matches.
search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  [...grid.querySelectorAll("button")].find((button) => !button.hidden)?.click();
});

/**
 * @param {Choices["pictures"]} pictures
 * @param {(name: string) => void} choose
 */
export function pickPicture(pictures, choose) {
  const button = (/** @type {Choices["pictures"][0]} */ { name, emoji }) =>
    make("button", { value: name, onclick: () => choose(name) }, make("span", { ariaHidden: "true" }, emoji), name.replaceAll("-", " ") || "None");
  grid.replaceChildren(...[{ name: "", emoji: "∅" }, ...pictures].map(button));
  search.value = "";
  dialog.showModal();
  dialog.scrollTop = 0;
  // On a phone the keyboard would hide the pictures.
  if (matchMedia("(pointer: coarse)").matches) search.blur();
}
