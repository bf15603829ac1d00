// The library's table of options, and what goes with what.

import { sentence } from "./dom.js";
import { settings, without } from "./state.js";

/** @import { Settings } from "./state.js" */

/**
 * A row of the table.
 *
 * @typedef {object} Option
 * @property {string} name
 * @property {string} group
 * @property {string} kind
 * @property {string | null} form What its value looks like, such as `0..1` or `COLOR`.
 * @property {string | null} default
 * @property {string[] | null} values
 * @property {boolean} repeats
 * @property {string[]} excludes
 * @property {string[]} needs
 * @property {string} help
 */

/**
 * @typedef {object} Choices
 * @property {Option[]} options
 * @property {Record<string, string[]>} groups Those that each route takes.
 * @property {{ between: { option: string, value: string | null }[], reason: string }[]} conflicts
 * @property {{ name: string, round: boolean }[]} shapes
 * @property {{ name: string, emoji: string }[]} pictures
 */

/** Each of these gives the maze a silhouette. */
export const SILHOUETTES = ["text", "mask", "mask-of"];

/** @param {Settings} all */
const hasSilhouette = (all) => SILHOUETTES.some((name) => all[name]?.trim());
/** @param {string | undefined} difficulty */
const isLevel = (difficulty) => Boolean(difficulty) && !difficulty?.endsWith("est");

/**
 * @param {Option} option
 * @returns {string} What it is when it is not given.
 */
export const usual = (option) => option.default ?? "";

export class Rules {
  /** @param {Choices} choices */
  constructor(choices) {
    this.choices = choices;
    this.recipe = this.of(choices.groups["/api/recipe"]);
  }

  /**
   * @param {string[]} groups
   * @returns {Option[]}
   */
  of(groups) {
    return this.choices.options.filter(({ group }) => groups.includes(group));
  }

  /**
   * The settings that are among `options`, as parameters. An option that repeats has a line for each value.
   *
   * @param {Option[]} options
   * @param {string} [prefix]
   * @returns {[string, string][]}
   */
  parameters(options, prefix = "") {
    const isExcluded = (/** @type {string} */ name) => options.some((other) => other.excludes.includes(name) && settings[prefix + other.name]);
    return options
      .filter(({ name }) => settings[prefix + name] && !isExcluded(name))
      .flatMap(({ name }) => settings[prefix + name].split("\n").map((value) => /** @type {[string, string]} */ ([name, value])));
  }

  /**
   * Why two options cannot both be as given, if they cannot.
   *
   * @param {[string, string]} first
   * @param {[string, string]} second
   */
  conflict(first, second) {
    const choiceOf = (/** @type {string} */ name) =>
      SILHOUETTES.includes(name) ? (settings.reveal ? "reveal" : "mask") : name.replace(/^(start|goal)$/, "ends");
    const isAmong = (/** @type {Choices["conflicts"][0]["between"]} */ pair, /** @type {[string, string]} */ [name, value]) =>
      pair.some((choice) => choice.option === choiceOf(name) && (choice.value ?? value) === value);
    if (choiceOf(first[0]) === choiceOf(second[0])) return undefined;
    return this.choices.conflicts.find(({ between }) => isAmong(between, first) && isAmong(between, second))?.reason;
  }

  /** @returns {[string, string][]} The options of the maze that are not as usual. */
  get chosen() {
    return this.recipe.filter((option) => settings[option.name] && settings[option.name] !== usual(option)).map(({ name }) => [name, settings[name]]);
  }

  /**
   * Why an option cannot take a value now, if it cannot. What has been chosen can always be undone, and so can the shape.
   *
   * @param {Option} option
   * @param {string} prefix
   * @param {string} [value] By default, any that is not the usual one.
   * @returns {string | undefined}
   */
  whyNot(option, prefix, value) {
    const { name, needs } = option;
    if (prefix) {
      const rival = this.choices.options.find((other) => other.excludes.includes(name) && settings[prefix + other.name]);
      return rival && `The ${rival.name}s decide this.`;
    }
    const isChosen = this.chosen.some((pair) => pair[0] === name && (value ?? pair[1]) === pair[1]);
    if (name === "shape" || isChosen || value === "" || value === usual(option)) return undefined;
    if (needs.length && !needs.some((other) => settings[other])) return needs.includes("text") ? "Give a word or a picture first." : `Give the ${needs[0]} first.`;
    const reason = this.chosen.map((other) => this.conflict([name, value ?? "any"], other)).find(Boolean);
    return reason && sentence(reason);
  }

  /**
   * @param {string} name
   * @param {string} value
   * @returns {Map<string, string>} The settings that must give way to a new shape, each with the reason.
   */
  casualties(name, value) {
    const reasons = this.chosen.map((other) => /** @type {[string, string]} */ ([other[0], this.conflict([name, value], other) ?? ""]));
    return new Map(name === "shape" ? reasons.filter(([, reason]) => reason) : []);
  }

  /**
   * @param {string} name
   * @param {string} value
   * @returns {Settings} All that changes when one setting does.
   */
  consequences(name, value) {
    const after = { ...settings, ...(SILHOUETTES.includes(name) ? without(SILHOUETTES) : {}), [name]: value };
    const isRound = (/** @type {Settings} */ all) => Boolean(this.choices.shapes.find((shape) => shape.name === all.shape)?.round);
    Object.assign(after, without([...this.casualties(name, value).keys()]));
    // A size is kept for as long as it measures the same thing.
    if (isRound(after) !== isRound(settings) || hasSilhouette(after) !== hasSilhouette(settings)) after.size = "";
    if (name === "difficulty" && isLevel(value)) after.size = "";
    if (name === "size" && isLevel(after.difficulty)) after.difficulty = "";
    if (!after.rooms) after["room-size"] = "";
    if (!hasSilhouette(after)) after.invert = after.reveal = "";
    // The style decides only how a silhouette is fitted.
    if (this.recipe.some((option) => option.name === name) && (!["style", "ink"].includes(name) || hasSilhouette(after))) after.id = "";
    if (name === "solver") after.step = "";
    return after;
  }
}
