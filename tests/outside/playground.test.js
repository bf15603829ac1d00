// The playground, against each of its two back ends.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, describe, test } from "node:test";

import { startStaticHost } from "./static-host.js";
import { folder, launchBrowser, mazewright, run, startServer } from "./tools.js";

const browser = await launchBrowser();
after(() => browser.close());

for (const [backEnd, start] of [["the server", startServer], ["WebAssembly", startStaticHost]]) {
  describe(`the playground on ${backEnd}`, () => {
    let host, page, faults;
    before(async () => (host = await start()));
    after(() => host.stop());
    beforeEach(async () => {
      [page, faults] = [await browser.newPage({ reducedMotion: "reduce" }), []];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => request.url().includes(new URL(host.address).origin) || faults.push(request.url()));
    });
    afterEach(async () => {
      await page.close();
      assert.deepEqual(faults, []);
    });

    const field = (name) => page.locator(`aside [name="${name}"]`);
    const mode = (name) => page.getByRole("radio", { name }).check();
    const press = (name) => page.getByRole("button", { name, exact: true }).click();

    /** Waits for a maze whose ID matches, and returns the ID. */
    async function shown(pattern) {
      await page.locator("#id", { hasText: pattern }).waitFor();
      await page.locator("#stage:not([aria-busy])").waitFor();
      return page.locator("#id").textContent();
    }

    /** Opens the link to a maze that the program made, and returns it as JSON. */
    async function visit(options) {
      const maze = JSON.parse(mazewright(`generate ${options} --solution --format json`));
      await page.goto(`${host.address}#${maze.id}`);
      await shown(maze.id);
      return maze;
    }

    async function download(button) {
      const [file] = await Promise.all([page.waitForEvent("download"), press(button)]);
      await file.saveAs(join(folder, file.suggestedFilename()));
      return file.suggestedFilename();
    }

    test("the maze follows the controls, and the address and Back follow the maze", async () => {
      await page.goto(host.address);
      await shown(/square_24x16/);
      await field("seed").fill("8");
      await field("algorithm").selectOption("eller");
      const first = await shown(/eller_seed8_/);
      await mode("hex");
      const second = await shown(/hex_.*backtracker_seed8_/);
      assert.equal(second, JSON.parse(mazewright("generate --shape hex --seed 8 --format json")).id);
      assert.ok(await page.getByRole("option", { name: "eller" }).isDisabled());
      assert.ok(await field("weave").isDisabled());
      await page.reload();
      await shown(second);
      assert.equal(await field("seed").inputValue(), "8");
      await page.goBack();
      await shown(first);
      assert.equal(await field("algorithm").inputValue(), "eller");
    });

    test("a word, a picture and a difficulty each shape the maze", async () => {
      await visit("--seed 1");
      await field("text").fill("HI");
      await shown(JSON.parse(mazewright("generate --seed 1 --text HI --format json")).id);
      await field("mask").setInputFiles({ name: "c.txt", mimeType: "text/plain", buffer: Buffer.from("####\n#\n####\n") });
      await shown(/_4x3_.*_mask/);
      await press("Remove the silhouette");
      await field("difficulty").selectOption("medium");
      await page.getByText("Level 5.5").waitFor();
    });

    test("an error appears beside its control, and the maze stays", async () => {
      const { id } = await visit("--seed 1");
      await field("text").fill("<b>迷");
      await page.locator('[data-field="text"] + .error', { hasText: "U+8FF7" }).waitFor();
      assert.equal(await shown(/./), id);
    });

    test("a typed size outlasts a change of shape, and the arrows then walk the maze", async () => {
      await visit("--seed 1");
      await field("width").fill("9");
      await mode("hex");
      const id = await shown(/hex_9x16/);
      for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
      assert.notEqual(await page.locator("#steps").textContent(), "0");
      assert.equal(await shown(/./), id);
    });

    test("a weave is played to the end with the keys", async () => {
      const { cells, solution } = await visit("--size 7 --weave 1 --seed 3");
      const keys = { "1,0": "ArrowRight", "0,1": "s", "-1,0": "a", "0,-1": "ArrowUp" };
      const route = solution.slice(1).map((cell, index) => keys[cells[cell].map((at, axis) => at - cells[solution[index]][axis])]);
      for (const key of [route[0], "u", ...route]) await page.keyboard.press(key);
      await page.getByText(`You made it in ${route.length + 2} steps`).waitFor();
    });

    for (const shape of ["hex", "triangle", "circle"]) {
      test(`a ${shape} maze is played to the end by dragging`, async () => {
        const { cells, solution } = await visit(`--shape ${shape} --size 5 --seed 2`);
        const box = await page.locator("#stage svg").boundingBox();
        const scale = box.width / Number(await page.locator("#stage svg").getAttribute("width"));
        for (const [index, [x, y]] of solution.map((cell) => cells[cell]).entries()) {
          await page.mouse.move(box.x + (31 + 24 * x) * scale, box.y + (31 + 24 * y) * scale);
          if (index === 0) await page.mouse.down();
        }
        await page.getByText("That is the shortest way").waitFor();
      });
    }

    test("the making and solving can be stepped and scrubbed, and solvers compared", async () => {
      const { id } = await visit("--size 8 --seed 1");
      await mode("Watch");
      await page.locator(".maze-film").waitFor();
      await press("Step forward");
      assert.equal(await page.getByLabel("Position").inputValue(), "1");
      const isRouteShown = () => page.locator(".maze-solution").last().evaluate((route) => getComputedStyle(route).visibility === "visible");
      assert.ok(!(await isRouteShown()));
      await page.getByLabel("Position").press("End");
      assert.ok(await isRouteShown());
      await page.getByLabel("Walls").fill("#000080");
      await shown(id);
      assert.ok(await isRouteShown(), "a new colour keeps the position");
      await mode("Compare");
      const { visited } = JSON.parse(mazewright(`solve ${id} --solver astar --json`));
      await page.getByRole("row", { name: new RegExp(`astar ${visited} `) }).waitFor();
    });

    test("pictures and a book are downloaded", async () => {
      const { id } = await visit("--shape hex --seed 1");
      await field("solution").check();
      await page.locator(".maze-solution").waitFor();
      await mode("Download");
      for (const format of ["SVG", "PNG"]) assert.equal(JSON.parse(mazewright(`analyze ${await download(format)} --json`)).id, id);
      assert.match(run("pdfinfo", await download("PDF")), /Pages: +2\n/);
      await page.getByLabel("Puzzles").fill("");
      await press("Make the PDF");
      await page.getByText("give a number from 1 to 200").waitFor();
      await page.getByLabel("Puzzles").fill("3");
      await page.getByLabel("Title").fill("Ours & <theirs>");
      assert.match(run("pdftotext", await download("Make the PDF"), "-"), /Ours & <theirs>[^]*Maze 3[^]*Answers/);
    });
  });
}
