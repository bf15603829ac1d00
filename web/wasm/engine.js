// The engine in WebAssembly. On a static host this file takes the place of the server's engine.js.

/** @typedef {{ status: number, kind: string, body: Uint8Array<ArrayBuffer> }} Answer */

/** A worker, and the requests that it has yet to answer, oldest first. */
class Lane {
  /** @type {{ resolve: (answer: Answer) => void, reject: (error: Error) => void }[]} */
  waiting = [];
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

  constructor() {
    this.worker.onmessage = ({ data }) => {
      const request = this.waiting.shift();
      if (data) request?.resolve(data);
      else request?.reject(new Error("The engine could not be loaded."));
    };
  }
}

/** Slow jobs have a worker of their own, so that the maze goes on following the controls. */
const lanes = { quick: new Lane(), slow: /** @type {Lane | undefined} */ (undefined) };

/**
 * @param {string} target A path and a query.
 * @param {Blob} [upload]
 * @returns {Promise<Response>}
 */
export async function send(target, upload) {
  const lane = /^\/api\/book|\.gif\?/.test(target) ? (lanes.slow ??= new Lane()) : lanes.quick;
  const body = new Uint8Array((await upload?.arrayBuffer()) ?? new ArrayBuffer(0));
  /** @type {Answer} */
  const answer = await new Promise((resolve, reject) => {
    lane.waiting.push({ resolve, reject });
    lane.worker.postMessage({ target, body });
  });
  return new Response(answer.body, { status: answer.status, headers: { "Content-Type": answer.kind } });
}
