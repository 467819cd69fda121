// What passes between the page and the engines.

/** @typedef {{id: number, kind: number, game: string, bytes: Uint8Array}} Work */
/** @typedef {Work | {cancel: number}} Order */
/** @typedef {{id: number, bytes: Uint8Array | null, finished: boolean}} Reply */

/** Of ui::WorkRequest::Kind. */
export const DATA = 2;
