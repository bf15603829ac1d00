// The TMX map, as Tiled itself draws it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { mazewright, picture, read, run } from "./tools.js";

test("Tiled draws the same tiles as the CSV has", () => {
  mazewright("generate --size 7x5 --seed 2 --corridor-width 2 --wall-color black -o level.tmx -o level.csv");
  run("tmxrasterizer", "--hide-layer", "ends", "level.tmx", "level.png");
  const { width, height, at } = picture("level.png");
  const tile = (x, y) => ({ "0,0,0": 1, "255,255,255": 0 })[at(16 * x + 8, 16 * y + 8)];
  const rows = Array.from({ length: height / 16 }, (_, y) => Array.from({ length: width / 16 }, (_, x) => tile(x, y)));
  assert.equal(`${rows.join("\n")}\n`, read("level.csv"));
  assert.match(read("level.tmx"), /name="start"[^]*name="goal"/);
});
