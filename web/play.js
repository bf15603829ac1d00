// Walking the maze. The library says which cells lead to which; this picks the one that a key or a
// finger points at.

import { counted, find } from "./dom.js";

/** @import { About } from "./backend.js" */

/** @type {Record<string, [number, number]>} */
const KEYS = {
  ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0],
  KeyW: [0, -1], KeyS: [0, 1], KeyA: [-1, 0], KeyD: [1, 0],
  KeyQ: [-1, -1], KeyE: [1, -1], KeyZ: [-1, 1], KeyC: [1, 1],
};
/** The cosine of the widest angle between a key's direction and a way that it takes. */
const LEAST_ALIGNMENT = 0.35;

const stage = find("#stage", HTMLElement);
const win = find("#win", HTMLElement);
const timer = find("#timer", HTMLElement);
const undoButton = find("#undo", HTMLButtonElement);
const line = document.createElementNS("http://www.w3.org/2000/svg", "path");
const player = document.createElementNS("http://www.w3.org/2000/svg", "circle");
line.classList.add("trail");
player.classList.add("player");

export class Game {
  /** @type {About | undefined} */
  about;
  /** The cells from the start to the player. @type {number[]} */
  trail = [];
  steps = 0;
  /** When the first step was taken. */
  began = 0;
  ticker = 0;

  constructor() {
    undoButton.addEventListener("click", () => this.undo());
    find("#restart", HTMLButtonElement).addEventListener("click", () => this.restart());
    document.addEventListener("keydown", (event) => this.press(event));
    // A radio button that was clicked would go on taking the arrow keys. One reached by Tab still does.
    document.addEventListener("click", ({ detail, target }) => {
      if (detail > 0 && target instanceof HTMLInputElement && target.type === "radio") target.blur();
    });
    stage.addEventListener("pointerdown", (event) => {
      stage.setPointerCapture(event.pointerId);
      this.follow(event);
    });
    stage.addEventListener("pointermove", (event) => event.buttons && this.follow(event));
  }

  get here() {
    return this.trail[this.trail.length - 1];
  }

  get isWon() {
    return Boolean(this.about?.goals.includes(this.here));
  }

  /** @returns {About | undefined} The board, if a move can be made on it now. */
  get board() {
    return player.isConnected && !this.isWon ? this.about : undefined;
  }

  /**
   * Plays on a picture. The same maze in new colours keeps its game.
   *
   * @param {About} about
   * @param {SVGSVGElement} svg
   */
  attach(about, svg) {
    const isNew = about.id !== this.about?.id;
    this.about = about;
    line.setAttribute("stroke-width", String(0.3 * about.cellSize));
    player.setAttribute("r", String(0.32 * about.cellSize));
    player.setAttribute("stroke-width", String(0.06 * about.cellSize));
    if (isNew) this.restart();
    else this.draw();
    svg.append(line, player);
  }

  restart() {
    if (!this.about) return;
    clearInterval(this.ticker);
    [this.trail, this.steps, this.ticker] = [[this.about.start], 0, 0];
    timer.textContent = "0:00";
    this.draw();
  }

  undo() {
    if (this.board && this.trail.length > 1) this.step(this.trail[this.trail.length - 2]);
  }

  /** @param {number} cell One step from here. Going back along the trail takes it up. */
  step(cell) {
    if (this.steps === 0) {
      this.began = performance.now();
      this.ticker = setInterval(() => this.tick(), 250);
    }
    if (cell === this.trail.at(-2)) this.trail.pop();
    else this.trail.push(cell);
    this.steps += 1;
    if (this.isWon) clearInterval(this.ticker);
    this.draw();
  }

  tick() {
    const seconds = Math.floor((performance.now() - this.began) / 1000);
    timer.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { board, here } = this;
    const isInField = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), select");
    if (!board || isInField || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === "KeyU" || event.code === "Backspace") return this.undo();
    if (!(event.code in KEYS)) return;
    event.preventDefault();
    const [dx, dy] = KEYS[event.code];
    const ways = board.ways[here].map((cell) => {
      const [x, y] = [0, 1].map((axis) => board.points[cell][axis] - board.points[here][axis]);
      // Of two ways that are equally near, the one that goes on wins over the one that goes back.
      const bias = cell === this.trail.at(-2) ? -0.01 : 0;
      return { cell, alignment: (x * dx + y * dy) / Math.hypot(x, y) / Math.hypot(dx, dy) + bias };
    });
    const way = ways.filter(({ alignment }) => alignment > LEAST_ALIGNMENT).sort((a, b) => b.alignment - a.alignment)[Number(event.shiftKey)];
    if (way) this.step(way.cell);
  }

  /**
   * Steps toward the pointer for as long as that gets nearer to it.
   *
   * @param {PointerEvent} event
   */
  follow(event) {
    const toPicture = player.ownerSVGElement?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
    for (let board = this.board; board; board = this.board) {
      const { points, ways } = board;
      const distance = (/** @type {number} */ cell) => Math.hypot(points[cell][0] - x, points[cell][1] - y);
      const nearest = ways[this.here].reduce((best, cell) => (distance(cell) < distance(best) ? cell : best), this.here);
      if (nearest === this.here) return;
      this.step(nearest);
    }
  }

  draw() {
    if (!this.about) return;
    const { points, under, steps: shortest } = this.about;
    const lower = new Set(under);
    /** Where the line meets a bridge, on the way from `outside` to the `cell` under it. */
    const mouth = (/** @type {number} */ cell, /** @type {number} */ outside) => points[cell].map((at, axis) => (at + points[outside][axis]) / 2);
    const legs = this.trail.map((cell, index) => {
      if (!lower.has(cell)) return `${index ? "L" : "M"}${points[cell]}`;
      return `L${mouth(cell, this.trail[index - 1])}M${mouth(cell, this.trail[index + 1] ?? cell)}`;
    });
    line.setAttribute("d", legs.join(""));
    player.setAttribute("cx", String(points[this.here][0]));
    player.setAttribute("cy", String(points[this.here][1]));
    player.setAttribute("opacity", lower.has(this.here) ? "0.4" : "1");
    find("#steps", HTMLElement).textContent = String(this.steps);
    undoButton.disabled = this.trail.length < 2 || this.isWon;
    const verdict = this.steps === shortest ? "That is the shortest way." : `The shortest way takes ${shortest}.`;
    win.textContent = this.isWon ? `You made it in ${counted(this.steps, "step")} and ${timer.textContent}. ${verdict}` : "";
  }
}
