// Runs the engine off the page's thread, one request at a time and in order.

/** @typedef {(target: string, body: Uint8Array) => { status: number, kind: string, body: Uint8Array, free(): void }} Respond */

const LEFT_OUT = 501;
/** @type {Map<string, Respond>} */
const builds = new Map();

/**
 * @param {"core" | "full"} name
 * @param {{ target: string, body: Uint8Array }} request
 * @returns {Promise<{ status: number, kind: string, body: Uint8Array }>}
 */
async function ask(name, { target, body }) {
  let respond = builds.get(name);
  if (!respond) {
    const module = await import(`./${name}.js`);
    await module.default();
    respond = /** @type {Respond} */ (module.respond);
    builds.set(name, respond);
  }
  const answer = respond(target, body);
  const copy = { status: answer.status, kind: answer.kind, body: answer.body };
  answer.free();
  return copy;
}

let previous = Promise.resolve();

self.onmessage = ({ data }) => {
  previous = previous
    .then(() => ask("core", data))
    .then((answer) => (answer.status === LEFT_OUT ? ask("full", data) : answer))
    .then((answer) => self.postMessage(answer), () => self.postMessage(null));
};
