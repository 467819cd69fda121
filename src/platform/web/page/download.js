import files from "./data.js";
import { Database, resultOf } from "./storage/database.js";

/** Apart from the saves, which are all read at the start. */
const kept = new Database("clew-engines");

/**
 * @param {{path: string, size: number}} file
 * @param {(percent: number) => void} onProgress
 */
async function download({ path, size }, onProgress) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      onProgress(Math.min(99, Math.floor((100 * (arrived += chunk.length)) / size)));
      next.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}

/** @param {ReadableStream} zipped */
async function gunzip(zipped) {
  const stream = zipped.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * The data of a game's engine, unzipped. It is downloaded once, where the browser lets it be kept.
 * @param {string} game
 * @param {(percent: number) => void} onProgress
 */
export async function dataOf(game, onProgress) {
  const file = files[game];
  const stored = await kept
    .read()
    .then((store) => resultOf(store.get(game)))
    .catch(() => undefined);
  if (stored?.path === file.path) return gunzip(new Blob([stored.zipped]).stream());
  // It is unzipped as it comes, so that little is left to do after the last byte.
  const [toUse, toKeep] = (await download(file, onProgress)).tee();
  const [data, zipped] = await Promise.all([gunzip(toUse), new Response(toKeep).arrayBuffer()]);
  kept.change((store) => store.put({ path: file.path, zipped }, game)).catch(() => {});
  return data;
}
