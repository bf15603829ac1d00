// The HTML table and inline SVG, in a real browser.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { folder, launchBrowser, mazewright, picture, read, run } from "./tools.js";

const browser = await launchBrowser();
after(() => browser.close());

mazewright("generate --size 12x8 --seed 4 --solution -o answer.json");
mazewright("render answer.json -o maze.html -o maze.svg");
const { cells, passages, solution } = JSON.parse(read("answer.json"));
const address = pathToFileURL(join(folder, "maze.html")).href;

const indexesOf = (page, name) =>
  page.$$eval("td", (all, name) => all.flatMap((cell, index) => (cell.classList.contains(name) ? [index] : [])), name);

test("Solve replays the search, backs out of dead ends and leaves the solution", async () => {
  const page = await browser.newPage();
  await page.goto(address);
  await page.getByRole("button", { name: "Solve" }).click();
  await page.getByRole("button", { name: "Pause" }).click();
  const paused = await indexesOf(page, "route");
  await page.waitForTimeout(400);
  assert.deepEqual(await indexesOf(page, "route"), paused);
  await page.getByLabel("Speed").selectOption("4");
  await page.getByRole("button", { name: "Go on" }).click();
  await page.getByText(`Solved in ${solution.length - 1} steps`).waitFor();
  const [route, tried] = [await indexesOf(page, "route"), await indexesOf(page, "tried")];
  assert.deepEqual(route, solution.toSorted((a, b) => a - b));
  assert.ok(tried.length > 0);
  assert.equal(route.length + tried.length, JSON.parse(mazewright("solve maze.html --solver dfs --json")).visited);

  const line = page.locator("polyline");
  await page.getByLabel("Thickness").fill("0.5");
  assert.equal(await line.evaluate((line) => getComputedStyle(line).strokeWidth), "12px");
  await page.getByLabel("Shaded cells").check();
  assert.ok(await line.isHidden());
});

test("with scripts off, each wall is a border and each passage has none", async () => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(address);
  const borders = await page.$$eval("td", (all) => all.map((cell) => getComputedStyle(cell)).map((style) => [style.borderRightStyle, style.borderBottomStyle]));
  const isOpen = (a, b) => passages.some((pair) => pair.includes(a) && pair.includes(b));
  const expected = cells.map((_, index) => [1, 12].map((step) => (isOpen(index, index + step) ? "none" : "solid")));
  expected.at(-1)[1] = "none";
  assert.deepEqual(borders, expected);
});

test("a page can restyle one inline SVG and leave another as it is", async () => {
  const page = await browser.newPage();
  await page.setContent(`<style>#a .maze-wall { stroke: blue }</style><p id="a">${read("maze.svg")}<p id="b">${read("maze.svg")}`);
  const wallOf = async (id) => picture(await page.locator(`${id} svg`).screenshot()).at(31, 100);
  assert.deepEqual([await wallOf("#a"), await wallOf("#b")], [[0, 0, 255], [0x1b, 0x22, 0x30]]);
});

test("the page prints on one sheet on its side, counts one step, and is still shaded after Back", async () => {
  mazewright("generate --size 24x30 --seed 1 -o tall.html");
  mazewright("generate --size 2x1 --seed 1 -o short.html");
  const [page, [tall, short]] = [await browser.newPage(), ["tall.html", "short.html"].map((name) => pathToFileURL(join(folder, name)).href)];
  await page.goto(tall);
  await page.pdf({ path: join(folder, "tall.pdf"), format: "a4", landscape: true });
  assert.match(run("pdfinfo", "tall.pdf"), /Pages: +1\n/);
  await page.getByLabel("Shaded cells").check();
  await page.goto(short);
  await page.getByRole("button", { name: "Solve" }).click();
  await page.getByText("Solved in 1 step;").waitFor();
  await page.goBack();
  await page.locator('[data-view="cells"]').waitFor();
});
