// Books and sheets, as other PDF software sees them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { mazewright, picture, read, run } from "./tools.js";

const TITLE = "Zoë & Ωμέγα <Лабиринт>: a title that is long enough to need several lines";
const DOTS_AN_INCH = 100;

mazewright("book --count 124 --difficulty 1..7 --shape square,circle,hex,triangle --trim 6x9 --seed 7 --manifest book.json -o book.pdf --title", TITLE);
const manifest = JSON.parse(read("book.json"));

const textOf = (file, page) => run("pdftotext", "-f", `${page}`, "-l", `${page}`, file, "-").replace(/\s+/g, " ").trim();

/** The blank space at the left, right, top and bottom of a page, in inches. */
function marginsOf(file, page) {
  run("pdftoppm", "-r", `${DOTS_AN_INCH}`, "-f", `${page}`, "-l", `${page}`, "-singlefile", "-png", file, "page");
  const { width, height, at } = picture("page.png");
  const margins = [width, width, height, height];
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      if (at(x, y)[0] === 255) continue;
      [x, width - 1 - x, y, height - 1 - y].forEach((space, side) => (margins[side] = Math.min(margins[side], space)));
    }
  }
  return margins.map((dots) => dots / DOTS_AN_INCH);
}

test("the book is sound, with its fonts embedded and nothing that printers refuse", () => {
  assert.match(run("qpdf", "--check", "book.pdf"), /No syntax or stream encoding errors/);
  const fonts = run("pdffonts", "book.pdf").trim().split("\n").slice(2);
  assert.ok(fonts.length >= 3 && fonts.every((font) => /yes +yes +yes/.test(font)), `${fonts}`);
  run("qpdf", "--qdf", "--object-streams=disable", "book.pdf", "plain.pdf");
  const plain = read("plain.pdf");
  assert.doesNotMatch(plain, /\/(Annots|Outlines|Metadata|SMask|Image|ca|CA) /);
  const least = (pattern) => Math.min(...new Set([...plain.matchAll(pattern)].map((match) => Number(match[1]))));
  assert.equal(least(/([\d.]+) w\b/g), 0.9);
  assert.equal(least(/([\d.]+) Tf\b/g), 8);
});

test("the words are as typed, and on the pages that the manifest names", () => {
  assert.equal(textOf("book.pdf", 1), TITLE);
  for (const { number, page, answer_page: answerPage, difficulty } of [manifest[0], manifest[61], manifest[123]]) {
    assert.match(textOf("book.pdf", page), new RegExp(`Maze ${number} .*Level ${difficulty.toFixed(1)}.*START.* ${page}$`));
    assert.ok(textOf("book.pdf", answerPage).includes(`Maze ${number} page ${page} `));
  }
});

test("margins are mirrored, and wide enough for 158 pages", () => {
  assert.match(run("pdfinfo", "book.pdf"), /Pages: +158\n[^]*432 x 648 pts/);
  for (const page of [1, 3, 4, 5, 122, 123, 124, 125, 126, 127, 156, 157]) {
    const [left, right, top, bottom] = marginsOf("book.pdf", page);
    const [inner, outer] = page % 2 ? [left, right] : [right, left];
    assert.ok(inner >= 0.5 && inner > outer && Math.min(outer, top, bottom) >= 0.25, `page ${page}: ${[left, right, top, bottom]}`);
  }
});

test("worksheets of every layout have a name line and keep their margins", () => {
  for (const perPage of [1, 2, 4, 6]) {
    mazewright(`book --count 6 --shape circle,square,hex --paper a4 --per-page ${perPage} --seed 1 -o sheets.pdf`);
    assert.match(textOf("sheets.pdf", 1), /Name.*Date/);
    assert.ok(marginsOf("sheets.pdf", 1).every((margin) => margin > 0.4 && margin < 0.7), `${perPage} to a page`);
  }
});

test("a wide maze turns its paper, and its answer is on a second page", () => {
  mazewright("generate --size 30x12 --solution --paper letter --title Wide -o maze.pdf");
  assert.match(run("pdfinfo", "maze.pdf"), /Pages: +2\n[^]*792 x 612 pts/);
  assert.deepEqual([textOf("maze.pdf", 1), textOf("maze.pdf", 2)], ["Wide", "Wide Solution"]);
});

/** The width and height of a file's first page, in inches. */
const inchesOf = (file) => /([\d.]+) x ([\d.]+) pts/.exec(run("pdfinfo", file)).slice(1).map((points) => points / 72);

test("a themed book is all in its language, and its cover fits it", () => {
  mazewright("book --theme animals --style tubes --count 40 --difficulty 1..4 --language es --trim 8.5x11 --cover cover.pdf --seed 1 -o animals.pdf --title", "Laberintos de animales");
  assert.match(run("pdfinfo", "animals.pdf"), /Pages: +52\n/);
  const [width, height] = inchesOf("cover.pdf");
  assert.ok(Math.abs(width - (17.25 + 52 * 0.002252)) < 0.001 && height === 11.25, `${width}x${height}`);
  assert.match(textOf("cover.pdf", 1), /Laberintos de animales/);
  assert.match(textOf("animals.pdf", 3), /Laberinto 1 .*Nivel 1,\d.*INICIO.*META/);
  const words = run("pdftotext", "animals.pdf", "-") + run("pdftotext", "cover.pdf", "-");
  assert.doesNotMatch(words, /\b(mazes?|level|start|finish|answers|page|the|rights)\b/i);

  run("pdftoppm", "-r", `${DOTS_AN_INCH}`, "-singlefile", "-png", "cover.pdf", "cover");
  const { at } = picture("cover.png");
  assert.notDeepEqual(at(0, 0), [255, 255, 255]);
  for (let y = 969; y < 1086; y += 1) {
    for (let x = 639; x < 836; x += 1) assert.deepEqual(at(x, y), [255, 255, 255], "the barcode's place");
  }
});

test("a thick book on cream has its title on the spine, and large print has no small type", () => {
  mazewright("book --count 48 --difficulty 1..2 --single-sided --large-print --stock cream --title Spine --cover thick.pdf --seed 1 -o large.pdf");
  assert.match(run("pdfinfo", "large.pdf"), /Pages: +122\n/);
  assert.ok(Math.abs(inchesOf("thick.pdf")[0] - (17.25 + 122 * 0.0025)) < 0.001);
  assert.equal(textOf("thick.pdf", 1).match(/Spine/g).length, 2);
  run("qpdf", "--qdf", "--object-streams=disable", "large.pdf", "plain.pdf");
  assert.equal(Math.min(...[...read("plain.pdf").matchAll(/([\d.]+) Tf\b/g)].map((match) => Number(match[1]))), 16);
});

test("labels are changed or hidden, and a title may have lines and run from right to left", () => {
  mazewright("book --count 1 --label maze=Quest --label level= --label start= --seed 1 -o own.pdf --title", "One\\nשלום");
  // The reader puts marks of direction round each run.
  assert.equal(textOf("own.pdf", 1).replace(/[\u202a-\u202e]/g, ""), "One שלום");
  assert.equal(textOf("own.pdf", 3), "Quest 1 FINISH 3");
});

test("a book in colour has bleed, its credit, no transparency, and no title twice", () => {
  mazewright("book --theme animals --age 4-6 --ink color --count 50 --cover cover.pdf --manifest color.json --seed 1 -o color.pdf --title", "My First Mazes");
  assert.deepEqual(inchesOf("color.pdf"), [8.625, 11.25]);
  assert.match(textOf("color.pdf", 2), /Twemoji.*CC BY 4\.0/);
  const pages = JSON.parse(read("color.json")).map(({ page }) => page);
  assert.deepEqual(marginsOf("color.pdf", pages[0]), [0, 0, 0, 0]);
  const titles = pages.map((page) => run("pdftotext", "-f", `${page}`, "-l", `${page}`, "-layout", "color.pdf", "-").trim().split("\n")[0]);
  assert.equal(new Set(titles).size, 50);
  for (const file of ["color.pdf", "cover.pdf"]) {
    run("qpdf", "--qdf", "--object-streams=disable", file, "plain.pdf");
    assert.doesNotMatch(read("plain.pdf"), /\/(SMask|ca|CA) /);
  }
});

test("the pages of a poster are numbered, and each shows the edge of its neighbour", () => {
  mazewright("generate --size 40x56 --paper a2 --poster 8x10in --seed 1 -o poster.pdf");
  assert.match(run("pdfinfo", "poster.pdf"), /Pages: +8\n[^]*720 x 576 pts/);
  assert.equal(textOf("poster.pdf", 3), "3 / 8 (2, 1)");
  // At this resolution a dot is half a millimetre, and a page repeats its neighbour 224 mm on.
  const [left, right] = [3, 4].map((page) => {
    run("pdftoppm", "-r", "50.8", "-f", `${page}`, "-l", `${page}`, "-singlefile", "-png", "poster.pdf", "page");
    return picture("page.png");
  });
  const strip = (page, from) => Array.from({ length: 16 * 300 }, (_, index) => page.at(from + (index % 16), 30 + Math.floor(index / 16))[0] < 128);
  const [own, repeated] = [strip(left, 470), strip(right, 22)];
  assert.ok(own.includes(true) && own.filter((isDark, index) => isDark !== repeated[index]).length < 50);
});
