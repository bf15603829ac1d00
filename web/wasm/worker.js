// Runs the npm package off the page's thread, one request at a time and in order.

const LEFT_OUT = 501;

/**
 * @param {"page" | "full"} name
 * @param {{ target: string, body: Uint8Array }} request
 * @returns {Promise<{ status: number, kind: string, body: Uint8Array }>}
 */
async function ask(name, { target, body }) {
  const { respond } = await import(`./${name}/index.js`);
  return respond(target, body);
}

let previous = Promise.resolve();

self.onmessage = ({ data }) => {
  previous = previous
    .then(() => ask("page", data))
    .then((answer) => (answer.status === LEFT_OUT ? ask("full", data) : answer))
    .then((answer) => self.postMessage(answer), () => self.postMessage(null));
};
