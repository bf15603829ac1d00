// Solving a picture that is chosen, dropped, pasted or photographed.

import { askForJson, Refusal } from "./backend.js";
import { find, make, makeSvg, onPress, save, sentence } from "./dom.js";
import { PRIVACY } from "./engine.js";
import { change, settings } from "./state.js";
import { work } from "./status.js";
import { view } from "./view.js";

/** @import { Point, Task } from "./backend.js" */

/** A photograph is scaled down to this many pixels on its longer side, and a drawing in lines up to that. */
const PHOTO_SIDE = 2000;
/** Any other picture may have lines one pixel wide, and is scaled down only past this. */
const PICTURE_SIDE = 4800;
/** A file of more bytes than this is a photograph, whatever its format. */
const LARGEST_DRAWING = 3e6;
const TAP_THE_ENDS = "tap the start and then the goal.";

const verdict = find("#verdict", HTMLElement);

/**
 * The picture as the browser shows it, the right way up. So the page and the library mean the same pixels.
 *
 * @param {File} file
 * @returns {Promise<{ canvas: HTMLCanvasElement, blob: Blob }>}
 */
async function redrawn(file) {
  const image = make("img", { src: URL.createObjectURL(file) });
  const unreadable = () => new Refusal("this browser cannot open that file as a picture; give a JPEG or a PNG, or a screenshot");
  await image.decode().catch(() => Promise.reject(unreadable())).finally(() => URL.revokeObjectURL(image.src));
  const [isPhoto, side] = [/jpeg|hei[cf]|avif|webp/.test(file.type) || file.size > LARGEST_DRAWING, Math.max(image.width, image.height)];
  const scale = file.type.includes("svg") ? PHOTO_SIDE / side : Math.min(1, (isPhoto ? PHOTO_SIDE : PICTURE_SIDE) / side);
  const canvas = make("canvas", { width: Math.round(image.width * scale), height: Math.round(image.height * scale) });
  Object.assign(canvas.getContext("2d") ?? {}, { imageSmoothingQuality: "high", fillStyle: "#fff" });
  // A JPEG would turn what is transparent black.
  if (isPhoto) canvas.getContext("2d")?.fillRect(0, 0, canvas.width, canvas.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, isPhoto ? "image/jpeg" : "image/png", 0.95));
  if (!blob) throw unreadable();
  return { canvas, blob };
}

export class PhotoSolver {
  /** @type {{ name: string, canvas: HTMLCanvasElement, blob: Blob, href: string } | undefined} */
  picture;
  /** The ends that were tapped. @type {Point[]} */
  ends = [];
  /** @type {Point[]} */
  route = [];

  constructor() {
    find("#privacy", HTMLElement).textContent = PRIVACY;
    this.saveButton = onPress("#keep", () => this.save());
    for (const input of find("#photo", HTMLElement).querySelectorAll("input")) {
      input.addEventListener("change", () => {
        this.open(input.files?.[0]);
        input.value = "";
      });
    }
    addEventListener("paste", ({ target, clipboardData }) => {
      if (!(target instanceof Element && target.matches("textarea, input:not([type=radio], [type=file])"))) this.open(clipboardData?.files[0]);
    });
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      if (event.dataTransfer?.files.length) event.preventDefault();
      this.open(event.dataTransfer?.files[0]);
    });
  }

  /** @param {File | undefined} file */
  open(file) {
    if (!file) return;
    if (settings.mode !== "photo") change({ mode: "photo" });
    work("photo", "Solving the picture", async (task) => {
      const { canvas, blob } = await redrawn(file);
      task.signal.throwIfAborted();
      URL.revokeObjectURL(this.picture?.href ?? "");
      [this.picture, this.ends] = [{ name: file.name.replace(/\.\w+$/, ""), canvas, blob, href: URL.createObjectURL(blob) }, []];
      await this.solve(task);
    });
  }

  /** @param {Point} point */
  tap([x, y]) {
    const { width = 0, height = 0 } = this.picture?.canvas ?? {};
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    this.ends = [...this.ends.slice(0, this.ends.length % 2), [Math.floor(x), Math.floor(y)]];
    work("photo", "Solving the picture", async (task) => (this.ends.length < 2 ? this.show([], "Now tap the goal.") : this.solve(task)));
  }

  /** @param {Task} task */
  async solve(task) {
    const ends = this.ends.map((point, index) => /** @type {[string, string]} */ ([index ? "goal" : "start", `${point}px`]));
    this.show([], `Where the ends are unclear, ${TAP_THE_ENDS}`);
    const { route, reason } = await askForJson(task, "/api/solve", ends, this.picture?.blob);
    this.show(route ?? [], route ? `Here is the way through. If its ends are wrong, ${TAP_THE_ENDS}` : `${sentence(reason)} To try other ends, ${TAP_THE_ENDS}`);
  }

  /** The width of the route's line, in the picture. */
  get lineWidth() {
    return Math.max(this.picture?.canvas.width ?? 0, this.picture?.canvas.height ?? 0) / 170;
  }

  /**
   * @param {Point[]} [route]
   * @param {string} [words]
   */
  show(route = this.route, words = verdict.textContent ?? "") {
    [this.route, verdict.textContent, this.saveButton.disabled] = [route, words, !route.length];
    if (settings.mode !== "photo") return;
    if (!this.picture) return view.clear();
    const { canvas: { width, height }, href } = this.picture;
    const ends = route.length ? [route[0], route[route.length - 1]] : this.ends;
    const svg = makeSvg("svg", { viewBox: `0 0 ${width} ${height}` });
    svg.append(
      makeSvg("image", { href, width, height }),
      makeSvg("polyline", { class: "way", points: route.join(" "), "stroke-width": this.lineWidth }),
      ...ends.map(([cx, cy], index) => makeSvg("circle", { class: index ? "end goal" : "end", cx, cy, r: 1.8 * this.lineWidth, "stroke-width": 0.4 * this.lineWidth })),
    );
    view.mount(svg, href);
  }

  save() {
    if (!this.picture) return;
    const { name, canvas: { width, height } } = this.picture;
    const canvas = make("canvas", { width, height });
    const context = canvas.getContext("2d");
    Object.assign(context ?? {}, { strokeStyle: "#e03e36", lineWidth: this.lineWidth, lineCap: "round", lineJoin: "round" });
    context?.drawImage(this.picture.canvas, 0, 0);
    context?.stroke(new Path2D(`M${this.route.join("L")}`));
    canvas.toBlob((file) => file && save(file, [name, "solved"], "png"));
  }
}
