// The program, a scratch folder and a browser, for the checks that need other software.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pipeline } from "node:stream";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const root = resolve(import.meta.dirname, "../..");
export const folder = mkdtempSync(join(tmpdir(), "mazewright-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const program = process.env.MAZEWRIGHT ?? join(root, "target/debug/mazewright");

/** Runs a command in the scratch folder, and returns its output. */
export function run(command, ...words) {
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
  return execFileSync(command, words, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
}

export const mazewright = (line, ...more) => run(program, ...line.split(" "), ...more);
export const read = (name) => readFileSync(join(folder, name), "utf8");

/** A PNG, from its bytes or its name, with a way to ask for one pixel's red, green and blue. */
export function picture(source) {
  const { width, height, data } = PNG.sync.read(typeof source === "string" ? readFileSync(join(folder, source)) : source);
  const offset = (x, y) => 4 * (Math.floor(y) * width + Math.floor(x));
  return { width, height, at: (x, y) => [...data.subarray(offset(x, y), offset(x, y) + 3)] };
}

export function launchBrowser() {
  const executablePath = process.env.CHROMIUM ?? run("sh", "-c", "command -v chromium").trim();
  return chromium.launch({ executablePath });
}

/** It is reached through a relay, so that the connection can be `cut`. */
export async function startServer() {
  const server = spawn(program, ["serve", "--port", "0", "--timeout", "120"], { stdio: ["ignore", "pipe", "inherit"] });
  const [greeting] = await once(server.stdout, "data");
  const [port, sockets] = [new URL(/http\S+/.exec(greeting)[0]).port, new Set()];
  let isCut = false;
  const relay = createServer((socket) => {
    if (isCut) return socket.destroy();
    sockets.add(socket);
    pipeline(socket, connect(port, "127.0.0.1"), socket, () => sockets.delete(socket));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = (wanted) => (isCut = wanted) && sockets.forEach((socket) => socket.destroy());
  const stop = () => {
    cut(true);
    relay.close();
    server.kill();
  };
  return { address: `http://127.0.0.1:${relay.address().port}/`, stop, cut };
}
