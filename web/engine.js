// The engine behind `mazewright serve`. A static build has wasm/engine.js in its place.

/**
 * @param {string} target A path and a query.
 * @param {Blob} [upload]
 * @returns {Promise<Response>}
 */
export function send(target, upload) {
  return fetch(`.${target}`, upload && { method: "POST", body: upload });
}
