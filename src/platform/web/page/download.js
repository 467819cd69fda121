import files from "./data.js";
import { Database, resultOf } from "./storage/database.js";

/** Apart from the saves, which are all read at the start. */
const kept = new Database("clew-engines");

/** @typedef {(piece: Uint8Array, offset: number) => void} Take */

const SLICE_BYTES = 1 << 18;

/**
 * Unlike fetch, this tells its progress while the bytes stay out of the page's memory.
 * @param {{path: string, size: number}} file
 * @param {(percent: number) => void} onProgress
 * @returns {Promise<Blob>}
 */
function download({ path, size }, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", new URL(path, import.meta.url));
    request.responseType = "blob";
    request.onprogress = ({ loaded }) => onProgress(Math.min(99, Math.floor((100 * loaded) / size)));
    request.onloadend = () =>
      request.status === 200 ? resolve(request.response) : reject(new Error(`${path}: ${request.status}`));
    request.send();
  });
}

/**
 * Frees a buffer now, by handing it to nobody. A worker makes so little garbage that no collection would come.
 * @param {ArrayBufferLike} buffer
 */
function release(buffer) {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [/** @type {ArrayBuffer} */ (buffer)]);
  port1.close();
}

/**
 * @param {Blob} zipped
 * @param {WritableStreamDefaultWriter} writer
 */
async function feed(zipped, writer) {
  for (let start = 0; start < zipped.size; start += SLICE_BYTES) {
    const slice = await zipped.slice(start, start + SLICE_BYTES).arrayBuffer();
    await writer.write(new Uint8Array(slice));
    release(slice);
  }
  await writer.close();
}

/**
 * @param {Blob} zipped
 * @param {number} size
 * @param {Take} take
 */
async function gunzip(zipped, size, take) {
  let offset = 0;
  const write = (/** @type {Uint8Array} */ piece) => {
    if (offset + piece.length > size) throw new Error("the data is too long");
    take(piece, offset);
    offset += piece.length;
    release(piece.buffer);
  };
  const { readable, writable } = new DecompressionStream("gzip");
  await Promise.all([feed(zipped, writable.getWriter()), readable.pipeTo(new WritableStream({ write }))]);
  if (offset < size) throw new Error("the data is too short");
}

/**
 * The size of the data of a game's engine, once it is unzipped.
 * @param {string} game
 */
export const sizeOf = (game) => files[game]?.unzippedSize ?? 0;

/**
 * Unzips that data. It is downloaded once, where the browser lets it be kept.
 * @param {string} game
 * @param {Take} take
 * @param {(percent: number) => void} onProgress
 */
export async function readData(game, take, onProgress) {
  const file = files[game];
  const stored = await kept
    .read()
    .then((store) => resultOf(store.get(game)))
    .catch(() => undefined);
  if (stored?.path === file.path) return gunzip(new Blob([stored.zipped]), file.unzippedSize, take);
  const zipped = await download(file, onProgress);
  await gunzip(zipped, file.unzippedSize, take);
  kept.change((store) => store.put({ path: file.path, zipped }, game)).catch(() => {});
}
