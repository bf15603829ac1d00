// Which part of the picture is on the stage.

import { find, onPress } from "./dom.js";

/** @import { Point } from "./backend.js" */

/** The most pixels of the screen for one of the picture. */
const CLOSEST = 6;

const easel = find("#easel", HTMLElement);
export const stage = find("#stage", HTMLElement);

class View {
  /** @type {SVGSVGElement | undefined} */
  svg;
  /** Names what is shown. Another picture of the same thing keeps the view. */
  subject = "";
  /** @type {Point} */
  size = [1, 1];
  /** The point of the picture that is in the middle. @type {Point} */
  center = [0, 0];
  /** At 1, the whole picture fits. */
  zoom = 1;

  constructor() {
    this.fitButton = onPress("#fit", () => this.zoomBy(0));
    this.outButton = onPress("#out", () => this.zoomBy(1 / 1.6));
    onPress("#in", () => this.zoomBy(1.6));
    new ResizeObserver(() => this.apply()).observe(stage);
  }

  /** @returns {Point} */
  get room() {
    return [stage.clientWidth || 1, stage.clientHeight || 1];
  }

  /** The pixels of the screen for one of the picture. */
  get scale() {
    return this.zoom * Math.min(this.room[0] / this.size[0], this.room[1] / this.size[1]);
  }

  /**
   * @param {SVGSVGElement} svg
   * @param {string} subject
   */
  mount(svg, subject) {
    svg.dataset.whole ??= svg.getAttribute("viewBox") ?? "";
    const [, , width, height] = svg.dataset.whole.split(" ").map(Number);
    if (subject !== this.subject) {
      this.zoom = 1;
      easel.classList.remove("large");
    }
    [this.svg, this.subject, this.size] = [svg, subject, [width, height]];
    easel.style.setProperty("--aspect", String(width / height));
    stage.style.background = svg.querySelector(".maze-background")?.getAttribute("fill") ?? "";
    easel.classList.remove("bare");
    stage.replaceChildren(svg);
    this.apply();
  }

  clear() {
    [this.svg, this.subject] = [undefined, ""];
    easel.classList.add("bare");
    stage.replaceChildren();
  }

  /**
   * Gives the picture more room, and comes this close to a point of it.
   *
   * @param {Point} point
   * @param {number} scale
   */
  closeUp(point, scale) {
    easel.classList.add("large");
    [this.zoom, this.center] = [(this.zoom * scale) / this.scale, point];
    this.apply();
  }

  /**
   * @param {Point} place In the window.
   * @returns {Point}
   */
  toPicture([x, y]) {
    const { left, top, width, height } = stage.getBoundingClientRect();
    return [this.center[0] + (x - left - width / 2) / this.scale, this.center[1] + (y - top - height / 2) / this.scale];
  }

  /**
   * @param {number} factor
   * @param {Point} [place] The place in the window that stays put.
   */
  zoomBy(factor, place) {
    const [fixed, before] = [place ? this.toPicture(place) : this.center, this.zoom];
    this.zoom = Math.max(1, Math.min(before * factor, (before * CLOSEST) / this.scale));
    this.moveTo((axis) => fixed[axis] + ((this.center[axis] - fixed[axis]) * before) / this.zoom);
  }

  /** @param {Point} way In pixels of the screen. */
  panBy(way) {
    this.moveTo((axis) => this.center[axis] - way[axis] / this.scale);
  }

  /**
   * Pans as little as will keep a point clear of the edges.
   *
   * @param {Point} point
   * @param {number} margin As a share of the stage.
   */
  reveal(point, margin) {
    this.moveTo((axis) => {
      const reach = ((0.5 - margin) * this.room[axis]) / this.scale;
      return Math.min(Math.max(this.center[axis], point[axis] - reach), point[axis] + reach);
    });
  }

  /** @param {(axis: number) => number} place */
  moveTo(place) {
    this.center = [place(0), place(1)];
    this.apply();
  }

  apply() {
    this.zoom = Math.max(this.zoom, 1);
    const span = this.room.map((pixels) => pixels / this.scale);
    const [x, y] = [0, 1].map((axis) => {
      const spare = Math.max(this.size[axis] - span[axis], 0) / 2;
      return Math.min(Math.max(this.center[axis], this.size[axis] / 2 - spare), this.size[axis] / 2 + spare);
    });
    this.center = [x, y];
    this.svg?.setAttribute("viewBox", `${x - span[0] / 2} ${y - span[1] / 2} ${span.join(" ")}`);
    this.fitButton.hidden = this.outButton.hidden = !easel.classList.toggle("zoomed", this.zoom > 1);
  }
}

export const view = new View();
