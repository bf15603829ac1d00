// From the settings to a maze: its ID, what the library says about it, and its pictures.

import { askForJson } from "./backend.js";
import { GAME } from "./play.js";
import { SILHOUETTES } from "./rules.js";
import { change, note, settings, without } from "./state.js";
import { work } from "./status.js";

/** @import { About, Task } from "./backend.js" */
/** @import { Rules } from "./rules.js" */

export class Maze {
  /** The last that was described. @type {About | undefined} */
  about;
  /** The user's own pictures, by the ID of their mask. After a reload the mask alone is left, and serves instead. @type {Map<string, File>} */
  uploads = new Map();
  /**
   * The last ID, the notes on its making, and the look that its silhouette brings, such as the picture behind tubes.
   *
   * @type {{ id: string, notes: string[], look: Record<string, string> }}
   */
  made = { id: "", notes: [], look: {} };

  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
  }

  /** @param {File} file */
  upload(file) {
    work("upload", "Reading the picture", async (task) => {
      const { id } = await askForJson(task, "/api/recipe", {}, file);
      this.uploads.set(id, file);
      change(this.rules.consequences("mask-of", id));
    });
  }

  /**
   * The parameters and the upload of a request that takes the maze's silhouette.
   *
   * @param {[string, string][]} parameters
   * @returns {[[string, string][], File | undefined]}
   */
  withUpload(parameters) {
    const file = this.uploads.get(settings["mask-of"]);
    return [parameters.filter(([name]) => name !== "mask-of" || !file), file];
  }

  /**
   * @param {Task} task
   * @returns {Promise<string>} The ID for the settings as they are now.
   */
  async identify(task) {
    const [{ id }, recipe] = [settings, this.rules.parameters(this.rules.recipe)];
    const make = (/** @type {[string, string][]} */ parameters) => askForJson(task, "/api/recipe", ...this.withUpload(parameters));
    if (!id) {
      this.made = await make(recipe);
    } else if (id !== this.made.id) {
      // The address has the ID already. Only the look is missing, and that needs no search.
      const hasLook = settings.style && SILHOUETTES.some((name) => settings[name]);
      const { look } = hasLook ? await make(recipe.filter(([name]) => ["style", "ink", "reveal", "invert", ...SILHOUETTES].includes(name))) : { look: {} };
      this.made = { id, notes: [], look };
    }
    task.notices.push(...this.made.notes);
    return this.made.id;
  }

  /**
   * @param {Task} task
   * @param {string} id
   * @returns {Promise<About>}
   */
  async describe(task, id) {
    const about = id === this.about?.id ? this.about : await askForJson(task, "/api/about", { id });
    task.notices.push(...about.notes);
    return about;
  }

  /**
   * Makes a maze the page's own, once all that is needed to show it has come.
   *
   * @param {About} about
   */
  adopt(about) {
    const isBare = settings.id && !this.rules.recipe.some(({ name, group }) => group !== "look" && settings[name]);
    const isNew = !settings.id && about.id !== this.about?.id;
    note({ ...(isBare ? about.options : {}), ...(isNew ? without([...GAME, "step"]) : {}), id: about.id });
    this.about = about;
  }

  /**
   * @param {"/maze" | "/animation"} route
   * @returns {[string, string][]} The look, for a picture of an ID. That has its own ends, and shows the shortest route.
   */
  look(route) {
    const { rules } = this;
    const groups = rules.choices.groups[route].filter((group) => group !== "ends" && group !== "animation" && (group !== "solver" || route !== "/maze"));
    return [...(route === "/maze" ? Object.entries(this.made.look) : []), ...rules.parameters(rules.of(groups))];
  }
}
