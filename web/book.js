// The book maker.

import { ask, askForJson } from "./backend.js";
import { Controls } from "./controls.js";
import { counted, find, make, onPress, save } from "./dom.js";
import { BOOK } from "./layout.js";
import { Rules } from "./rules.js";
import { settings } from "./state.js";
import { work } from "./status.js";

/** @import { Maze } from "./maze.js" */

/** A book finds a size and ends for each of its puzzles. */
const NOT_SHARED = ["size", "steps", "split", "start", "goal"];

const [proofs, extent] = [find("#proofs", HTMLElement), find("#extent", HTMLElement)];

export class BookMaker {
  /** @type {Controls | undefined} */
  controls;
  /** The parameters of the preview that is shown. */
  previewed = "";

  /** @param {Maze} maze */
  constructor(maze) {
    this.maze = maze;
    const subject = () => settings["book-title"] ?? settings["book-theme"] ?? settings.text;
    onPress("#preview", () => this.preview());
    onPress("#pages", () => this.download("/api/book", "Making the PDF", [subject(), "maze", this.isBound ? "book" : "worksheets"]));
    this.coverButton = onPress("#cover", () => this.download("/api/cover", "Making the cover", [subject(), "maze book cover"]));
  }

  get isBound() {
    return /\dx\d/.test(settings["book-pages"] ?? "");
  }

  /** @returns {[[string, string][], File | undefined]} */
  get request() {
    const { rules } = this.maze;
    const own = this.controls?.parameters ?? [];
    const shared = rules.parameters([...rules.recipe, ...rules.of(["drawing", "things"])]);
    const isShared = (/** @type {[string, string]} */ [name]) => !NOT_SHARED.includes(name) && !own.some(([other]) => other === name || (other === "section" && name === "difficulty"));
    return this.maze.withUpload([...shared.filter(isShared), ...own, [this.isBound ? "trim" : "paper", settings["book-pages"] ?? "a4"]]);
  }

  /** Follows the settings. The first time, it asks for the options of books, which come with the rest of the engine. */
  show() {
    if (!this.controls) {
      return void work("book", "Loading the book maker", async (task) => {
        const choices = await askForJson(task, "/api/choices", { complete: "1" });
        this.controls = new Controls(BOOK, new Rules(choices));
        this.show();
      });
    }
    this.controls.show();
    this.coverButton.disabled = !this.isBound;
    this.coverButton.title = this.isBound ? "" : "Choose a book under Pages. Worksheets have no cover.";
    if (this.previewed !== String(this.request[0])) this.showProofs([], "");
  }

  /**
   * @param {{ page: number | null, svg: string }[]} pages
   * @param {string} words
   */
  showProofs(pages, words) {
    for (const image of proofs.querySelectorAll("img")) URL.revokeObjectURL(image.src);
    const figures = pages.map(({ page, svg }) => {
      const [src, name] = [URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), page ? `Page ${page}` : "Cover"];
      return make("figure", { className: page ? "" : "cover" }, make("img", { src, alt: name }), make("figcaption", { ariaHidden: "true" }, name));
    });
    proofs.replaceChildren(...figures);
    extent.textContent = words;
  }

  preview() {
    const { request } = this;
    work("book preview", "Laying out the pages", async (task) => {
      const answer = await askForJson(task, "/api/preview", ...request);
      this.previewed = String(request[0]);
      this.showProofs(answer.proofs, `It has ${counted(answer.pages, "page")}. Here are the first few, and where each part begins and ends.`);
      this.show();
      extent.scrollIntoView({ block: "nearest" });
    });
  }

  /**
   * @param {string} path
   * @param {string} label
   * @param {(string | undefined)[]} words Those of the file's name.
   */
  download(path, label, words) {
    const { request } = this;
    work(`book ${path}`, label, async (task) => save(await ask(task, path, ...request), words, "pdf"));
  }
}
