// Asking the library, wherever it runs.

import { send } from "./engine.js";

/**
 * What the library says about a maze.
 *
 * @typedef {object} About
 * @property {string} id
 * @property {string} shape
 * @property {number} width
 * @property {number} height
 * @property {string} algorithm
 * @property {string} seed
 * @property {number} braid
 * @property {number} weave
 * @property {string} ends
 * @property {boolean} masked
 * @property {number} cells
 * @property {number} deadEnds
 * @property {number} steps
 * @property {number} difficulty
 * @property {{ name: string, steps: number | null, visited: number }[]} solvers
 * @property {number} cellSize
 * @property {[number, number][]} points Each cell's middle, in the picture.
 * @property {number[][]} ways For each cell, those that are one step from it.
 * @property {number[]} under The cells that lie under a bridge.
 * @property {number} start
 * @property {number[]} goals
 */

/** @typedef {Record<string, string>} Parameters */

/** A request that was refused, and the parameter that is to blame, if one is. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} [field]
   */
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

/**
 * @param {string} path
 * @param {Parameters} [parameters]
 * @param {Blob} [upload]
 * @returns {Promise<Response>}
 */
export async function ask(path, parameters = {}, upload = undefined) {
  const response = await send(`${path}?${new URLSearchParams(parameters)}`, upload).catch(() => {
    throw new Refusal("the maze engine cannot be reached; check the connection, and try again");
  });
  if (response.ok) return response;
  const { error, field } = await response.json().catch(() => ({ error: `the request failed with status ${response.status}` }));
  throw new Refusal(error, field);
}

/**
 * @param {string} path
 * @param {Parameters} parameters
 * @returns {Promise<SVGSVGElement>}
 */
export async function askForSvg(path, parameters) {
  const text = await (await ask(path, parameters)).text();
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (!(svg instanceof SVGSVGElement)) throw new Refusal("the picture arrived damaged; try again");
  return svg;
}
