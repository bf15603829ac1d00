// Finding and making elements, and showing errors beside them.

import { Refusal } from "./backend.js";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} names
 */
export function offer(select, names) {
  select.replaceChildren(...names.map((name) => new Option(name)));
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string} Such as "1 step" or "1,200 steps".
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Shows an error in `line`, or clears it. Within a form, the line moves under the control that is to
 * blame, or else to the end.
 *
 * @param {HTMLElement} line
 * @param {unknown} [error]
 */
export function complain(line, error) {
  line.textContent = error instanceof Error ? `${error.message}.` : "";
  const form = line.closest("form");
  if (!form) return;
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  const label = error instanceof Refusal ? form.querySelector(`[data-field="${error.field}"]`) : null;
  label?.querySelector("input, select")?.setAttribute("aria-invalid", "true");
  const top = label?.getBoundingClientRect().top;
  const row = [...form.children].filter((child) => child !== line && child.getBoundingClientRect().top === top);
  (row.at(-1) ?? form.lastElementChild)?.after(line);
}
