// Playing the library's animated SVG by hand, so that it can be paused, stepped and scrubbed.

import { find } from "./dom.js";

const pauseButton = find("#pause", HTMLButtonElement);
const scrubber = find("#scrubber", HTMLInputElement);
const transport = find("#transport", HTMLFieldSetElement);
const speed = find("#speed", HTMLSelectElement);

export class Projector {
  /** @type {SVGSVGElement | undefined} */
  svg;
  film = { seconds: 1, frames: 1, solving: 0 };
  /** In frames, and not always a whole one. */
  position = 0;
  /** The pending animation frame, or 0 while paused. */
  request = 0;
  /** Names the maze and the solver. The same film in new colours goes on from where it was. */
  title = "";
  wasPlaying = false;

  constructor() {
    pauseButton.addEventListener("click", () => (this.request ? this.pause() : this.play()));
    scrubber.addEventListener("input", () => this.stopAt(scrubber.valueAsNumber));
    find("#back", HTMLButtonElement).addEventListener("click", () => this.stopAt(Math.floor(this.position) - 1));
    find("#forward", HTMLButtonElement).addEventListener("click", () => this.stopAt(Math.floor(this.position) + 1));
  }

  /**
   * @param {SVGSVGElement} svg An animation that is already in the page.
   * @param {string} title
   */
  load(svg, title) {
    const { seconds, frames, solving } = find(".maze-film", SVGElement, svg).dataset;
    [this.svg, this.film] = [svg, { seconds: Number(seconds), frames: Number(frames), solving: Number(solving) }];
    svg.pauseAnimations();
    scrubber.max = String(this.film.frames - 1);
    const isSame = title === this.title;
    this.title = title;
    transport.disabled = false;
    this.stopAt(isSame ? this.position : 0);
    if (isSame ? this.wasPlaying : !matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
  }

  unload() {
    if (!this.svg) return;
    [this.svg, this.wasPlaying] = [undefined, this.request !== 0];
    this.pause();
    transport.disabled = true;
    find("#act", HTMLElement).textContent = "";
  }

  play() {
    const last = this.film.frames - 1;
    if (this.position >= last) this.position = 0;
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      this.request = requestAnimationFrame(tick);
      this.seek(this.position + ((now - before) / 1000) * (this.film.frames / this.film.seconds) * Number(speed.value));
      before = now;
      if (this.position >= last) this.pause();
    };
    pauseButton.textContent = "Pause";
    tick();
  }

  pause() {
    cancelAnimationFrame(this.request);
    this.request = 0;
    pauseButton.textContent = "Play";
  }

  /** @param {number} frame */
  stopAt(frame) {
    this.pause();
    this.seek(frame);
  }

  /** @param {number} position */
  seek(position) {
    const { seconds, frames, solving } = this.film;
    this.position = Math.min(Math.max(position, 0), frames - 1);
    const frame = Math.floor(this.position);
    this.svg?.setCurrentTime(((frame + 0.5) / frames) * seconds);
    scrubber.value = String(frame);
    find("#act", HTMLElement).textContent = frame < solving ? "Making" : "Solving";
  }
}
